import { SettingsFields } from '../../../board/settings/SettingsFields.tsx';
import { aboutServer, reachable } from '../../../client/server.ts';
import { useSharedSettings } from '../../../client/use-shared-settings.ts';
import { routes } from '../../../routes.ts';
import { Confirm } from '../../../teacher/Confirm.tsx';
import { keptUntil, type Teaching } from '../../../teacher/teaching.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Choices, Switch } from '../../../ui/Choices.tsx';
import { CopyLink } from '../../../ui/CopyLink.tsx';
import { Panel } from '../../../ui/Layout.tsx';
import { Soft } from '../../../ui/Text.tsx';
import { t } from './words.ts';

/** The settings that only a server's class has. */
export function ClassSettings({ view, give, now, onDelete }: Teaching & { onDelete(): void }) {
  const [settings, changeSettings] = useSharedSettings(view.settings, (next) =>
    give({ type: 'settings', settings: next }),
  );
  const about = aboutServer.value;

  return (
    <>
      <Panel as="section">
        <Choices
          legend={t('names')}
          options={['typed', 'animals'] as const}
          value={view.namesAllowed ? 'typed' : 'animals'}
          label={(names) => t(`names.${names}`)}
          onChange={(names) => give({ type: 'names', allowed: names === 'typed' })}
        />
        {!view.namesAllowed && <Soft>{t('names.given')}</Soft>}
      </Panel>
      <Panel as="section" gap={2}>
        <h2>{t('cards')}</h2>
        <Soft>{t('cards.why')}</Soft>
        <LinkButton href={routes.teach(view.code, 'cards')}>{t('cards.print')}</LinkButton>
        <Switch label={t('cards.on')} on={view.cards} onChange={(on) => give({ type: 'cards', on })} />
        {!view.cards && <Soft>{t('cards.listShown')}</Soft>}
      </Panel>
      <Panel spread as="section">
        <div>
          <h2>{t('key')}</h2>
          <Soft>{t('link.why')}</Soft>
        </div>
        <LinkButton href={routes.teach(view.code, 'key')}>{t('key.show')}</LinkButton>
      </Panel>
      <Panel as="section">
        <h2>{t('otherProjector')}</h2>
        <CopyLink label={t('otherProjector.link')} link={reachable(routes.projector(view.code, view.projectorKey))} />
      </Panel>
      <Panel as="section">
        <h2>{t('game')}</h2>
        {view.phase === 'playing' && <Soft>{t('game.next')}</Soft>}
        <SettingsFields settings={settings} onChange={changeSettings} />
      </Panel>
      <Panel spread as="section">
        <p>
          {about && t('kept', { date: keptUntil(now, about.keepDays.class), days: about.restoreDays })}{' '}
          <a href={routes.privacy()}>{t('privacy')}</a>
        </p>
        <Confirm look="danger" action={t('delete')} warning={t('delete.warning')} onConfirm={onDelete} />
      </Panel>
    </>
  );
}
