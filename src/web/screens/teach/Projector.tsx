import './projector.css';
import type { ComponentChildren } from 'preact';
import { writeCode } from '../../../protocol/codes.ts';
import type { ProjectorView } from '../../../protocol/views.ts';
import { useChannel } from '../../client/socket/use-channel.ts';
import { Invite } from '../../game/room/Invite.tsx';
import { LinkNotice } from '../../game/room/LinkNotice.tsx';
import { useTitle } from '../../platform/location.ts';
import { LanguageSwitch } from '../../ui/LanguageSwitch.tsx';
import { Logo } from '../../ui/Page.tsx';
import { FirstDeal } from './FirstDeal.tsx';
import { Named } from './Named.tsx';
import { SharedTotals } from './SharedTotals.tsx';
import { Unopened } from './Unopened.tsx';
import { t } from './words.ts';

/** With more children than this, their names need most of the screen. */
const CROWD = 45;

interface Props {
  code: string;
  projectorKey: string;
  /** Controls, on a device that has the teacher's secret. */
  children?: ComponentChildren;
}

/** What the whole room sees. It has a channel of its own, on which the server says nothing private. */
export function Projector({ code, projectorKey, children }: Props) {
  const state = useChannel({ as: 'projector', code, key: projectorKey });
  const view = state.snapshot?.view;
  if (view?.role !== 'projector') return <Unopened state={state} gone={t('gone')} />;

  return (
    <div class={view.pupils.length > CROWD ? 'projector crowded' : 'projector'}>
      <header class="top-bar">
        <Logo />
        <LanguageSwitch />
        {children}
      </header>
      <LinkNotice {...state} />
      <main class={`projector-${view.phase}`}>
        <Heading {...view} />
        {view.phase === 'lobby' && <Arrivals {...view} />}
        {view.phase === 'playing' &&
          (view.paused && view.firstDeal ? <FirstDeal pairs={view.firstDeal} /> : <Tables {...view} />)}
        {view.phase !== 'lobby' && <SharedTotals totals={view.totals} />}
      </main>
    </div>
  );
}

function Heading({ code, phase, paused }: ProjectorView) {
  useTitle(t('class', { code: writeCode(code) }));
  return (
    <h1 class={paused ? 'projector-paused' : undefined} aria-live="polite">
      {t(paused ? 'room.paused' : `room.${phase}`)}
    </h1>
  );
}

function Arrivals({ code, locked, pupils }: ProjectorView) {
  return (
    <>
      <div class="panel stack projector-invite">
        <Invite code={code} />
        {locked && <p class="notice">{t('room.locked')}</p>}
      </div>
      <section class="stack">
        <h2 aria-live="polite">{t('joined', { count: pupils.length })}</h2>
        <ul class="teach-list projector-arrivals" style={{ '--crowd': pupils.length }}>
          {pupils.map((player) => (
            <li key={player.id}>
              <Named player={player} />
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

function Tables({ code, locked, tables }: ProjectorView) {
  return (
    <>
      <ul class="teach-list projector-tables" style={{ '--crowd': tables.length }}>
        {tables.map(({ number, round, rounds, finished, players, waiting }) => (
          <li key={number} class="panel">
            <h2>{t('table', { number })}</h2>
            <p class="soft">{finished ? t('finished') : t('round', { round, rounds })}</p>
            {[...players.filter((player) => !player.computer), ...waiting].map((player) => (
              <Named key={player.id} player={player} />
            ))}
          </li>
        ))}
      </ul>
      {!locked && (
        <div class="panel projector-late">
          <Invite code={code} />
        </div>
      )}
    </>
  );
}
