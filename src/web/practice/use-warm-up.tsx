import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Attempt } from '../../arithmetic/attempt.ts';
import type { Knowledge } from '../../learning/knowledge.ts';
import type { HelpLevel } from '../../learning/settings.ts';
import { SEATS } from '../../rules/round.ts';
import { CHAIRS, type Chair } from '../../table/players.ts';
import { isComputerIn, roundNumber, type TableState } from '../../table/state.ts';
import { awaitedChairs, stepOf } from '../../table/step.ts';
import type { Scenery } from '../board/pier/Seaside.tsx';
import { t } from '../board/words.ts';
import { playerIn, saveForSeat } from '../client/players.ts';
import { warmUps } from '../client/warm-up.ts';
import { Button } from '../ui/Button.tsx';
import { Stack } from '../ui/Layout.tsx';
import { Loading } from '../ui/Text.tsx';

/** What a class knows of a pupil, on whatever device they use. */
export interface PupilFacts {
  id: string;
  help: HelpLevel;
  knowledge: Knowledge;
  tables: readonly number[];
  onWarmUp(attempt: Attempt): void;
}

interface Table {
  /** What the board is showing, and what the table has come to. */
  shown: TableState;
  latest: TableState;
  mine: readonly string[];
  helpFor(player: string): HelpLevel;
  pupils?: readonly PupilFacts[];
  scenery?: Scenery;
}

/** Fetched at the first result. If it cannot be, the game goes on without. */
const loaded = signal<typeof import('./WarmUp.tsx') | 'failed' | undefined>(undefined);

const roundOf = (state: TableState) => `${state.game}/${roundNumber(state)}`;
const isOver = (state: TableState) => ['round-over', 'game-over'].includes(stepOf(state).type);

/** The screen to show in place of the board between two rounds, if any. */
export function useWarmUp({ shown, latest, mine, helpFor, pupils, scenery }: Table): VNode | undefined {
  const ended = isOver(shown) && roundOf(shown);
  useLayoutEffect(() => {
    if (ended) warmUps.write({ after: ended, players: mine.filter((id) => helpFor(id) !== 'game') });
    if (!warmUps.read()?.players.length) return;
    import('./WarmUp.tsx')
      .catch(() => 'failed' as const)
      .then((module) => {
        loaded.value = module;
      });
  }, [ended]);

  const { after = '', players = [], inHand } = warmUps.current.value ?? {};
  const seat = latest.players.find(({ id }) => players.includes(id) && mine.includes(id));
  const hasMovedOn = roundOf(shown) !== after && roundOf(shown) === roundOf(latest);
  if (loaded.value === 'failed' || !seat || !hasMovedOn || !hasTimeFor(latest, mine)) return undefined;

  const finish = () => warmUps.write({ after, players: players.filter((id) => id !== seat.id) });
  // On poor Wi-Fi it holds its place, or it would arrive in the middle of a child's turn.
  if (!loaded.value) {
    return (
      <Stack as="main" centred style={{ flex: 1 }} aria-busy>
        <Loading />
        <Loading>
          <Button onClick={finish}>{t('skip')}</Button>
        </Loading>
      </Stack>
    );
  }

  const { WarmUp } = loaded.value;
  const pupil = pupils?.find(({ id }) => id === seat.id);
  const child = playerIn(latest.game, seat);
  return (
    <WarmUp
      key={seat.id}
      player={seat}
      named={mine.length > 1}
      knowledge={pupil?.knowledge ?? child?.knowledge ?? {}}
      tables={pupil?.tables ?? child?.tables}
      help={helpFor(seat.id)}
      scenery={scenery}
      onAttempt={(attempt) => {
        saveForSeat(latest.game, seat, attempt);
        pupil?.onWarmUp(attempt);
      }}
      resume={inHand?.player === seat.id ? inHand.run : undefined}
      onProgress={(run) => warmUps.write({ after, players, inHand: { player: seat.id, run } })}
      onDone={finish}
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
  return !isOver(state) && state.order.findIndex(isMine) > playing;
}
