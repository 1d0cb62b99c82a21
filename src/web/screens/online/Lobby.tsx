import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PlayerView } from '../../../protocol/views.ts';
import { CHAIRS, type Player } from '../../../table/players.ts';
import { type Who, WhoFields } from '../../game/players/WhoFields.tsx';
import { Invite } from '../../game/room/Invite.tsx';
import { t } from '../../game/room/words.ts';
import { nameOf } from '../../messages/common.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Page } from '../../ui/Page.tsx';
import { CodeForm } from './CodeForm.tsx';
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
      {alone && <WaysBack />}
      <div class="online-lobby">
        <section class="panel stack" aria-label={t('lobby.invite')}>
          <h2>{t('lobby.invite')}</h2>
          <Invite code={code} />
        </section>
        <section class="panel stack" aria-label={t('people')}>
          <h2>{t('people')}</h2>
          <People view={view} act={act} />
          {hosting ? (
            <button type="button" class="primary big" onClick={start}>
              {t('lobby.start')}
            </button>
          ) : (
            <p class="notice">{host ? t('lobby.waitingFor', { name: nameOf(host) }) : t('lobby.waiting')}</p>
          )}
          {hosting && people.length < CHAIRS.length && <p class="soft">{t('lobby.computers')}</p>}
        </section>
        <div class="stack">
          {alone && <CodeForm />}
          <section class="panel stack" aria-label={t('lobby.you')}>
            <WhoFields who={who} onChange={setWho} />
            <TableSettings title={t('lobby.settings')} view={view} act={act} />
            {!alone && (
              <button
                type="button"
                class="quiet"
                onClick={async () => (await act({ type: 'leave' })) && go(routes.home())}
              >
                {t('leave')}
              </button>
            )}
          </section>
        </div>
      </div>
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
