import type { VNode } from 'preact';
import { SEATS } from '../../rules/round.ts';
import { CHAIRS, type Chair } from '../../table/players.ts';
import { isComputerIn, roundNumber, type TableState } from '../../table/state.ts';
import { awaitedChairs, stepOf } from '../../table/step.ts';
import { endedUnasked } from '../../table/turn.ts';
import type { Interlude, Moment } from '../board/Board.tsx';
import { t } from '../board/words.ts';
import { keepWarmUp, warmUpOf } from '../client/warm-up.ts';
import { Button } from '../ui/Button.tsx';
import { Stack } from '../ui/Layout.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Loading } from '../ui/Text.tsx';

/** Fetched at the first result. If it cannot be, the game goes on without. */
const WarmUp = lazy(() => import('./WarmUp.tsx'), {
  // On poor Wi-Fi it holds its place, or it would arrive in the middle of a child's turn.
  meanwhile: ({ onDone }) => (
    <Stack as="main" centred style={{ flex: 1 }} aria-busy>
      <Loading />
      <Loading>
        <Button onClick={onDone}>{t('skip')}</Button>
      </Loading>
    </Stack>
  ),
});

const roundOf = (state: TableState) => `${state.game}/${roundNumber(state)}`;
export const hasRoundEnded = (state: TableState) => ['round-over', 'game-over'].includes(stepOf(state).type);

/** A warm-up for each child here, between two rounds. */
export const WARM_UPS: Interlude = { prepare, screenAt };

function prepare({ shown, mine, learnerOf }: Moment): void {
  const players = mine.filter((id) => learnerOf(id).settings.help !== 'game');
  if (hasRoundEnded(shown)) for (const id of players) keepWarmUp(id, { after: roundOf(shown) });
  if (mine.some(warmUpOf)) WarmUp.preload();
}

function screenAt({ shown, latest, mine, learnerOf, scenery }: Moment): VNode | undefined {
  const seat = latest.players.find(({ id }) => mine.includes(id) && warmUpOf(id));
  const { after = '', run } = warmUpOf(seat?.id ?? '') ?? {};
  const hasMovedOn = roundOf(shown) !== after && roundOf(shown) === roundOf(latest);
  if (WarmUp.failed.value || !seat || !hasMovedOn || !hasTimeFor(latest, mine)) return undefined;

  return (
    <WarmUp
      key={seat.id}
      player={seat}
      hasJustTyped={hasJustTyped(latest, seat.id)}
      named={mine.length > 1}
      learner={learnerOf(seat.id)}
      scenery={scenery}
      resume={run}
      onProgress={(next) => keepWarmUp(seat.id, { after, run: next })}
      onDone={() => keepWarmUp(seat.id)}
    />
  );
}

/** People on other devices are never kept waiting: with them, a warm-up fits only in the turns before one's own. */
function hasTimeFor(state: TableState, mine: readonly string[]): boolean {
  const isMine = (chair: Chair) => mine.includes(state.players[chair].id);
  if (CHAIRS.every((chair) => isMine(chair) || isComputerIn(state, chair))) return true;
  const step = stepOf(state);
  if (!state.order || awaitedChairs(step).some(isMine)) return false;
  const playing = 'seat' in step ? SEATS.indexOf(step.seat) : 0;
  return !hasRoundEnded(state) && state.order.findIndex(isMine) > playing;
}

/** Whether their last turn ended on its sums. */
function hasJustTyped(state: TableState, player: string): boolean {
  const last = state.earlier.at(-1);
  const seat = last && SEATS[last.order.findIndex((chair) => state.players[chair].id === player)];
  return seat !== undefined && last !== undefined && endedUnasked(last.round, seat);
}
