import './privacy.css';
import { useEffect, useState } from 'preact/hooks';
import type { About } from '../../protocol/about.ts';
import { AreYouSure } from '../parts/AreYouSure.tsx';
import { Page } from '../parts/Page.tsx';
import type { Route } from '../shell/route.ts';
import { hasServer } from '../shell/server.ts';
import { Credits } from './Credits.tsx';
import { deleteEverything } from './on-device.ts';
import { SetAsideData } from './SetAsideData.tsx';
import { t } from './words.ts';

const ON_DEVICE = ['game', 'facts', 'choices', 'keys', 'copy'] as const;

export default function Privacy({ route }: { route: Route }) {
  const deleted = route.query.has('deleted');
  return (
    <Page title={t('title')}>
      {deleted ? <Deleted /> : <p class="privacy-lead">{t('lead')}</p>}
      <SetAsideData />
      <OnThisDevice />
      <OnTheServer />
      <Credits />
    </Page>
  );
}

function Deleted() {
  // Going back to this page later must not say so again.
  useEffect(() => history.replaceState(null, '', '#/privacy'), []);
  return (
    <p class="notice" role="alert">
      {t('deleted')}
    </p>
  );
}

function OnThisDevice() {
  const [asking, setAsking] = useState(false);

  async function wipe() {
    await deleteEverything();
    // The page still holds what it had read, and would write it back.
    history.replaceState(null, '', '#/privacy?deleted');
    location.reload();
  }

  return (
    <section class="panel stack privacy-part">
      <h2>{t('device')}</h2>
      <ul>
        {ON_DEVICE.map((thing) => (
          <li key={thing}>{t(`device.${thing}`)}</li>
        ))}
      </ul>
      <p>
        {t('device.oneChild')} <a href="#/facts">{t('device.myFacts')}</a>.
      </p>
      <button type="button" class="danger" onClick={() => setAsking(true)}>
        {t('delete')}
      </button>
      {asking && (
        <AreYouSure
          title={t('delete.ask')}
          warning={t('delete.warning')}
          yes={t('delete.yes')}
          action={wipe}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}

function OnTheServer() {
  const [days, setDays] = useState<About['keepDays']>();
  useEffect(() => {
    if (!hasServer.value) return;
    fetch('api/server')
      .then((response) => response.json())
      .then(({ keepDays }: About) => setDays(keepDays))
      // The page then gives the usual numbers, and says that they are only that.
      .catch(() => {});
  }, [hasServer.value]);

  return (
    <section class="panel stack privacy-part">
      <h2>{t('server')}</h2>
      <p>{t(hasServer.value === false ? 'server.none' : 'server.when')}</p>
      <ul>
        <li>{t('server.what')}</li>
        <li>{t('server.who')}</li>
        <li>
          {days ? t('server.days', { table: days.table, lessons: days.class }) : t('server.usualDays')}{' '}
          {t('server.delete')}
        </li>
        <li>{t('server.address')}</li>
      </ul>
    </section>
  );
}
