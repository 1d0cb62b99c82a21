import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PlayerView } from '../../../protocol/views.ts';
import { CHAIRS, type Player } from '../../../table/players.ts';
import { type Who, WhoFields } from '../../board/players/WhoFields.tsx';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Invite } from '../../teacher/Invite.tsx';
import { Button } from '../../ui/Button.tsx';
import { Grid, Notice, Panel, Stack } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';
import { CodeForm } from './CodeForm.tsx';
import css from './online.module.css';
import { People } from './People.tsx';
import { TableSettings } from './TableSettings.tsx';
import type { Act } from './use-act.ts';
import { WaysBack } from './WaysBack.tsx';

const TYPING_PAUSE_MS = 400;

/** A table of friends, before its first game. */
export function Lobby({ view, act, notices }: { view: PlayerView; act: Act; notices: ComponentChildren }) {
  const { code, people, me } = view;
  const host = people.find(({ player }) => player.id === view.host)?.player;
  const hosting = host?.id === me.id;
  const alone = people.length === 1;
  const { who, setWho, sendWho } = useWho(me, act);

  function start() {
    sendWho();
    act({ type: 'start' });
  }

  return (
    <Page title={t(hosting ? 'lobby.yours' : 'lobby.in')} width="wide">
      {notices}
      {alone && <WaysBack except={code} />}
      <Grid column="22rem" class={css.lobby}>
        <Panel as="section" aria-label={t('lobby.invite')}>
          <h2>{t('lobby.invite')}</h2>
          <Invite code={code} />
        </Panel>
        <Panel as="section" aria-label={t('people')}>
          <h2>{t('people')}</h2>
          <People view={view} act={act} />
          {hosting ? (
            <Button look="primary" big onClick={start}>
              {t('lobby.start')}
            </Button>
          ) : (
            <Notice>{host ? t('lobby.waitingFor', { name: nameOf(host) }) : t('lobby.waiting')}</Notice>
          )}
          {hosting && people.length < CHAIRS.length && <Soft>{t('lobby.computers')}</Soft>}
          <TableSettings title={t('lobby.settings')} view={view} act={act} />
        </Panel>
        <Stack>
          {alone && <CodeForm />}
          <Panel as="section" aria-label={t('lobby.you')}>
            <WhoFields who={who} onChange={setWho} />
            {!alone && (
              <Button look="quiet" onClick={async () => (await act({ type: 'leave' })) && go(routes.home())}>
                {t('leave')}
              </Button>
            )}
          </Panel>
        </Stack>
      </Grid>
    </Page>
  );
}

/** One's own animal and name, sent to the table whenever the typing pauses. */
function useWho(me: Player, act: Act) {
  const [who, setWho] = useState<Who>({ animal: me.animal, name: me.name ?? '' });
  const sent = useRef(who);

  function sendWho() {
    if (sent.current === who) return;
    sent.current = who;
    act({ type: 'who', ...who });
  }

  useEffect(() => {
    const pause = setTimeout(sendWho, TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [who]);

  return { who, setWho, sendWho };
}
