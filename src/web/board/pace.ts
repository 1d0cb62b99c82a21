import { type Attempt, isRight } from '../../arithmetic/attempt.ts';
import { BY_STAND_IN, BY_TABLE, type Log, type TableEvent } from '../../table/events.ts';
import { chairOf, isComputerIn, type TableState } from '../../table/state.ts';
import { awaitedChairs, type Step, stepOf } from '../../table/step.ts';

export type AnswerStep = Extract<Step, { type: 'answer' }>;

/** A game, and who is looking at it. */
export interface Showing {
  log: Log;
  /** The table after each event. */
  states: readonly TableState[];
  mine: readonly string[];
  attempts: readonly Attempt[];
  /** The person here who works out the other seats' pairs, if anyone does. */
  bystander: string | undefined;
  /** The question that they last skipped. */
  skipped?: string | undefined;
}

/**
 * Milliseconds for taking in the table, by what it is about to do. They are short because the piers go on moving,
 * and what was said stays up, while the next question is asked.
 */
const BEFORE: Partial<Record<TableEvent['type'], number>> = {
  rolled: 200,
  tied: 800,
  seated: 800,
  dealt: 600,
  hit: 650,
  stayed: 650,
  'went-over': 1000,
  'next-round': 6000,
};

/** A child who only watches needs time to read each step. */
const BEFORE_WHEN_WATCHING: typeof BEFORE = { ...BEFORE, chose: 600, solved: 1000, hit: 1000, stayed: 1000 };

/** How long to show the table after `shown` events, before showing the next. */
export function pauseAfter({ log, bystander }: Showing, shown: number): number {
  const next = log[shown];
  const toReadOfTie = log[shown - 1]?.type === 'tied' ? 1000 : 0;
  return toReadOfTie + ((next && (bystander ? BEFORE : BEFORE_WHEN_WATCHING)[next.type]) ?? 0);
}

export function isByComputer({ by }: TableEvent, { players }: TableState): boolean {
  return by === BY_STAND_IN || players.some(({ id, computer }) => id === by && computer);
}

/** The other seat's sum that the bystander has yet to get at this moment of the game. */
export function sumLeftAt({ states, attempts, bystander, skipped }: Showing, shown: number): AnswerStep | undefined {
  const [state, latest] = [states[shown - 1], states.at(-1)];
  if (!state || !latest || bystander === undefined) return undefined;
  const step = stepOf(state);
  const chair = chairOf(latest, bystander);
  if (step.type !== 'answer' || step.question === skipped) return undefined;
  if (chair === undefined || chair === step.chair || latest.standIns[chair]) return undefined;
  // A computer adds up at once. A person takes a while, which the others spend on the same total.
  if (step.part === 'total' && isComputerIn(state, step.chair)) return undefined;
  return attempts.some((made) => made.question === step.question && isRight(made)) ? undefined : step;
}

/** Whether people on other devices are waiting for this one. They must never wait for a bystander's sum. */
export function keepsOthersWaiting({ states, mine }: Showing): boolean {
  const latest = states.at(-1);
  if (!latest?.players.some(({ id, computer }) => !computer && !mine.includes(id))) return false;
  return awaitedChairs(stepOf(latest)).some((chair) => mine.includes(latest.players[chair].id));
}

/** The sum that the screen stops for at this moment of the game. */
export function sumAskedAt(showing: Showing, shown: number): AnswerStep | undefined {
  return keepsOthersWaiting(showing) ? undefined : sumLeftAt(showing, shown);
}

/** How many events to show now, having got as far as `reached`. It lags behind a person's move only for a sum. */
export function placeToShow(showing: Showing, reached: number): number {
  const { log, states, mine } = showing;
  const moved = log.map((event, index) => event.by !== BY_TABLE && !isByComputer(event, states[index] as TableState));
  const ownMove = log.map(({ by }) => mine.includes(by)).lastIndexOf(true) + 1;
  const lastMove = moved.lastIndexOf(true) + 1;
  // Someone else's "Next round" should not snatch the result away from a child who is still reading it.
  const stillReading = lastMove > ownMove && log[lastMove - 1]?.type === 'next-round';
  const due = stillReading ? lastMove - 1 : log[lastMove]?.type === 'drew' ? lastMove + 1 : lastMove;

  let shown = Math.max(1, ownMove, Math.min(reached, log.length));
  if (shown < due && !sumAskedAt(showing, shown)) shown = latestPairLeft(showing, shown, due) ?? due;
  while (shown < log.length && !sumAskedAt(showing, shown) && pauseAfter(showing, shown) === 0) shown++;
  return shown;
}

/** A bystander who has fallen behind gets the table's latest pair, and so is never more than one behind. */
function latestPairLeft(showing: Showing, from: number, to: number): number | undefined {
  for (let shown = to; shown > from; shown--) {
    const step = stepOf(showing.states[shown - 1] as TableState);
    if (step.type === 'deal') break;
    if (step.type === 'answer' && step.part === 'pair') return sumAskedAt(showing, shown) && shown;
  }
  return undefined;
}
