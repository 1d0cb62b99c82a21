import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Attempt } from '../../../arithmetic/attempt.ts';
import type { GameSnapshot } from '../../../protocol/news.ts';
import type { PlayerView } from '../../../protocol/views.ts';
import { openingState } from '../../../table/apply.ts';
import { Board } from '../../board/Board.tsx';
import SavedFor from '../../board/players/SavedFor.tsx';
import { recording } from '../../client/learner.ts';
import {
  addPlayer,
  choosePlayer,
  currentPlayer,
  deviceLearner,
  ownerOf,
  sourceIn,
  storedSource,
  unfoldedSources,
} from '../../client/players.ts';
import { socketConnection } from '../../client/socket/connection.ts';
import { t } from '../../messages/online.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { newId } from '../../platform/random.ts';
import { WARM_UPS } from '../../practice/warm-ups.tsx';
import { Invite } from '../../teacher/Invite.tsx';
import { Stack } from '../../ui/Layout.tsx';
import { CheerButton, LatestCheer } from './Cheers.tsx';
import { keepingLateAnswers, partnersConnection } from './class-connection.ts';
import { Leaving } from './Leaving.tsx';
import { People } from './People.tsx';
import { SeatOffer } from './SeatOffer.tsx';
import { TableSettings } from './TableSettings.tsx';
import type { Act } from './use-act.ts';
import type { Membership } from './use-membership.ts';

/** About as long as a reload takes on a slow network. */
const BLIP_MS = 3500;

interface Props {
  place: Membership;
  /** A second pupil at this device and this table. */
  partner: Membership | undefined;
  view: PlayerView;
  game: GameSnapshot;
  /** The server's clock. */
  now: number;
  act: Act;
  notices: ComponentChildren;
  notMe: ComponentChildren;
}

/** The board, with what only an online table needs around it. */
export function OnlineTable({ place, partner, view, game, now, act, notices, notMe }: Props) {
  const { channel } = place;
  const friends = view.kind === 'table';
  const connection = useMemo(() => {
    const table = partner ? partnersConnection(connectionOf(place), connectionOf(partner)) : connectionOf(place);
    // A class records its own tables' attempts.
    return friends ? recording(table, recordAtTable, recordIfMissed) : table;
  }, [channel, partner?.channel]);
  const { game: gameId } = openingState(game.log[0]);
  const source = sourceAtTable(gameId, view.me.id);

  // A device's first visit may be to a friend's table.
  useLayoutEffect(() => {
    if (friends && !ownerOf(source)) choosePlayer(addPlayer({ ...view.me, id: newId() }).id);
  }, [source.id]);

  function learnerOf(player: string) {
    if (friends) return deviceLearner(sourceAtTable(gameId, player));
    return (partner && player !== view.me.id ? partner : place).work.learner;
  }

  const [leaving, setLeaving] = useState(false);
  const watching = view.people.some(({ player, place }) => player.id === view.me.id && place === 'watching');
  // Time spent listening to the teacher is not time spent keeping the table waiting.
  const pausedUntil = useRef(0);
  if (view.paused) pausedUntil.current = now;
  const quietFor = now - Math.max(game.log.at(-1)?.at ?? now, pausedUntil.current);
  const gone = useGone(view);

  const menu = (
    <Stack as="section">
      <h3>{view.table === null ? t('people') : t('pupil.table', { number: view.table })}</h3>
      <People view={view} act={act} />
      {friends && (
        <div>
          <details>
            <summary>{t('lobby.invite')}</summary>
            <Invite code={view.code} />
          </details>
          <TableSettings title={t('settings.next')} view={view} act={act} />
        </div>
      )}
      {notMe}
    </Stack>
  );

  return (
    <>
      <Board
        key={game.id}
        connection={connection}
        learnerOf={learnerOf}
        interlude={WARM_UPS}
        savedFor={friends && <SavedFor sources={[source]} />}
        everyPair={view.settings.everyPair ?? true}
        onPlayAgain={watching ? undefined : () => act({ type: 'again', game: game.id })}
        onLeave={friends ? () => setLeaving(true) : undefined}
        tools={view.people.length > 1 && <CheerButton channel={channel} />}
        menu={menu}
        banner={
          <>
            {notices}
            <LatestCheer channel={channel} />
          </>
        }
        aside={({ state }, caughtUp) => <SeatOffer {...{ view, caughtUp, quietFor, gone, act }} table={state} />}
      />
      {leaving && <Leaving act={act} onClose={() => setLeaving(false)} />}
    </>
  );
}

/** A friends' table is saved for this tab's child. */
const sourceAtTable = (game: string, seat: string) => sourceIn(game, seat, currentPlayer()?.id);

function recordAtTable(attempt: Attempt, game: string): void {
  deviceLearner(sourceAtTable(game, attempt.player)).record(attempt);
}

/** A repeat is known for one only while its source's sums are rows of their own. */
function recordIfMissed(attempt: Attempt, game: string): void {
  const source = sourceAtTable(game, attempt.player);
  if (!storedSource(source) || unfoldedSources().has(source.id)) recordAtTable(attempt, game);
}

function connectionOf({ channel, state, work }: Membership) {
  const connection = socketConnection(channel, wordRefusal);
  const view = state.snapshot?.view;
  return view?.role === 'player' && view.kind === 'class'
    ? keepingLateAnswers(connection, channel, work.learner.record)
    : connection;
}

function useGone({ people }: PlayerView): string[] {
  const away = people.filter((person) => person.away).map(({ player }) => player.id);
  const [awayBefore, setAwayBefore] = useState<string[]>([]);
  useEffect(() => {
    const blip = setTimeout(() => setAwayBefore(away), BLIP_MS);
    return () => clearTimeout(blip);
  }, [away.join()]);
  return away.filter((id) => awayBefore.includes(id));
}
