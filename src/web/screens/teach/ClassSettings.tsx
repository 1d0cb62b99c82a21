import { HELP_LEVELS } from '../../../arithmetic/attempt.ts';
import { forgetClass } from '../../client/classes.ts';
import { useReachable } from '../../client/invitation.ts';
import { useSharedSettings } from '../../client/use-shared-settings.ts';
import { SettingsFields } from '../../game/settings/SettingsFields.tsx';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Choices } from '../../ui/Choices.tsx';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Grid, Panel, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { Confirm } from './Confirm.tsx';
import { TeachersLink } from './TeachersLink.tsx';
import type { Teaching } from './teaching.ts';
import { useOrders } from './use-orders.tsx';
import { t } from './words.ts';

export function ClassSettings(teaching: Teaching) {
  const { view, channel } = teaching;
  const { give, refusal } = useOrders(channel);
  const [settings, changeSettings] = useSharedSettings(view.settings, (next) =>
    give({ type: 'settings', settings: next }),
  );
  const reachable = useReachable(view.code);

  async function deleteClass() {
    if (!(await give({ type: 'delete' }))) return;
    go(routes.teach(), { replace: true });
    forgetClass(view.code);
  }

  return (
    <>
      {refusal}
      <Grid column="28rem">
        <Stack>
          <Panel as="section">
            <h2>{t('children')}</h2>
            <Choices
              legend={t('names')}
              options={['typed', 'animals'] as const}
              value={view.namesAllowed ? 'typed' : 'animals'}
              label={(names) => t(`names.${names}`)}
              onChange={(names) => give({ type: 'names', allowed: names === 'typed' })}
            />
            {!view.namesAllowed && <Soft>{t('names.given')}</Soft>}
            <Choices
              legend={t('help.all')}
              options={HELP_LEVELS}
              value={view.help}
              label={(level) => t(`help.${level}`)}
              onChange={(level) => give({ type: 'help', level })}
            />
            <Soft>{t('help.one')}</Soft>
          </Panel>
          <TeachersLink {...teaching} />
          <Panel as="section">
            <h2>{t('otherProjector')}</h2>
            <CopyLink
              label={t('otherProjector.link')}
              link={reachable(routes.projector(view.code, view.projectorKey))}
            />
          </Panel>
        </Stack>
        <Stack>
          <Panel as="section">
            <h2>{t('game')}</h2>
            {view.phase === 'playing' && <Soft>{t('game.next')}</Soft>}
            <SettingsFields settings={settings} onChange={changeSettings} />
          </Panel>
          <Panel spread as="section">
            <p>
              {t('kept')} <a href={routes.privacy()}>{t('privacy')}</a>
            </p>
            <Confirm look="danger" action={t('delete')} warning={t('delete.warning')} onConfirm={deleteClass} />
          </Panel>
        </Stack>
      </Grid>
    </>
  );
}
