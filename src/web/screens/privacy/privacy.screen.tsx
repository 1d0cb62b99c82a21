import { useEffect } from 'preact/hooks';
import notices from '../../../../CREDITS.md?raw';
import licence from '../../../../LICENSE?raw';
import { aboutServer, hasServer } from '../../client/server.ts';
import { page } from '../../messages/page.ts';
import type { Route } from '../../platform/location.ts';
import { offlineCopy } from '../../platform/offline/keep-offline.ts';
import { routes } from '../../routes.ts';
import { Notice, Panel } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { DeleteEverything } from './DeleteEverything.tsx';
import css from './privacy.module.css';
import { SetAsideData } from './SetAsideData.tsx';
import { t } from './words.ts';

const ON_DEVICE = ['game', 'facts', 'homework', 'classes', 'choices', 'keys', 'copy'] as const;

export default function Privacy({ route }: { route: Route }) {
  const deleted = route.query.has('deleted');
  return (
    <Page title={t('title')}>
      {deleted ? <Deleted /> : <p>{t('lead')}</p>}
      <SetAsideData />
      <OnThisDevice />
      <OnTheServer />
      <Credits />
    </Page>
  );
}

function Deleted() {
  // Going back to this page later must not say so again.
  useEffect(() => history.replaceState(null, '', routes.privacy()), []);
  return <Notice role="alert">{t('deleted')}</Notice>;
}

function OnThisDevice() {
  return (
    <Panel as="section">
      <h2>{t('device')}</h2>
      <ul>
        {ON_DEVICE.map((thing) => (
          <li key={thing}>{t(`device.${thing}`)}</li>
        ))}
      </ul>
      <p role="status">{page(`offline.${offlineCopy.value}`)}</p>
      <p>
        {t('device.oneChild')} <a href={routes.facts()}>{t('device.myFacts')}</a>.
      </p>
      <DeleteEverything />
    </Panel>
  );
}

function OnTheServer() {
  const days = aboutServer.value?.keepDays;
  return (
    <Panel as="section">
      <h2>{t('server')}</h2>
      <p>{t(hasServer.value === false ? 'server.none' : 'server.when')}</p>
      <ul>
        <li>{t('server.what')}</li>
        <li>{t('server.list')}</li>
        <li>{t('server.who')}</li>
        <li>
          {days ? t('server.days', { table: days.table, lessons: days.class }) : t('server.usualDays')}{' '}
          {t('server.delete')}
        </li>
        <li>{t('server.address')}</li>
      </ul>
    </Panel>
  );
}

// Bundled, so that the notices go wherever a copy of the game goes, the single file too.

function Credits() {
  return (
    <Panel as="section">
      <h2>{t('credits')}</h2>
      <p>{t('credits.about')}</p>
      <details>
        <summary>{t('credits.licences')}</summary>
        <pre class={css.licences} lang="en">{`${licence}\n${notices}`}</pre>
      </details>
    </Panel>
  );
}
