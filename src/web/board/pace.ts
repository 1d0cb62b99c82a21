import { type Attempt, isRight } from '../../arithmetic/attempt.ts';
import type { Sum } from '../../arithmetic/sum.ts';
import type { Seat } from '../../rules/round.ts';
import { hasScored, SEATS } from '../../rules/round.ts';
import { BY_STAND_IN, BY_TABLE, type Log, type TableEvent } from '../../table/events.ts';
import type { Chair } from '../../table/players.ts';
import { chairIn, chairOf, isComputerIn, roundNumber, type TableState } from '../../table/state.ts';
import { awaitedChairs, type Step, stepOf } from '../../table/step.ts';
import { endedUnasked } from '../../table/turn.ts';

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
  /** Whether they are learning a fact, or it is due. */
  needs(fact: Sum): boolean;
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
  seated: 600,
  dealt: 400,
  hit: 450,
  stayed: 450,
  'went-over': 650,
  'next-round': 6000,
};

/** For a computer's cards to land, before its working appears. */
const TO_SEE_CARDS = 200;

/** Someone with no seat has nothing to get back to, and needs time to read each step. */
const BEFORE_WHEN_WATCHING: typeof BEFORE = { ...BEFORE, chose: 600, solved: 1000, hit: 1000, stayed: 1000 };

/** How long to show the table after `shown` events, before showing the next. */
export function pauseAfter({ log, states, mine }: Showing, shown: number): number {
  const next = log[shown];
  const last = log[shown - 1]?.type;
  if (!next) return 0;
  const toSeeCards = last === 'drew' && isByComputer(next, states[shown] as TableState) ? TO_SEE_CARDS : 0;
  return (last === 'tied' ? 1000 : toSeeCards) + ((mine.length > 0 ? BEFORE : BEFORE_WHEN_WATCHING)[next.type] ?? 0);
}

export function isByComputer({ by }: TableEvent, { players }: TableState): boolean {
  return by === BY_STAND_IN || players.some(({ id, computer }) => id === by && computer);
}

/** The other seat's sum that the bystander has yet to get at this moment of the game. */
export function sumLeftAt(showing: Showing, shown: number): AnswerStep | undefined {
  const { states, attempts, bystander, skipped } = showing;
  const [state, latest] = [states[shown - 1], states.at(-1)];
  if (!state || !latest || bystander === undefined) return undefined;
  const step = stepOf(state);
  const chair = chairOf(latest, bystander);
  if (step.type !== 'answer' || step.question === skipped) return undefined;
  if (chair === undefined || chair === step.chair || latest.standIns[chair]) return undefined;
  // A computer adds up at once. A person takes a while, which the others spend on the same total.
  if (step.part === 'total' && isComputerIn(state, step.chair)) return undefined;
  const tries = attempts.filter(({ question }) => question === step.question);
  if (tries.some(isRight)) return undefined;
  return tries.length > 0 || !isAlone(showing) || isWorthAsking(showing, state, step, chair) ? step : undefined;
}

function isAlone({ states, mine }: Showing): boolean {
  return states.at(-1)?.players.every(({ id, computer }) => computer || mine.includes(id)) ?? true;
}

/**
 * With only computers there is no wait to fill, so a child is asked just the products that they need. Those must leave
 * room for a warm-up, since nobody is to type more than five sums between two moves of their own.
 */
function isWorthAsking({ attempts, needs }: Showing, state: TableState, step: AnswerStep, own: Chair): boolean {
  if (step.sum.op !== 'multiply' || !needs(step.sum)) return false;
  const seat = SEATS[state.order?.indexOf(own) ?? 0] as Seat;
  // Rolling and dealing are moves, and so come between a warm-up and these sums.
  const beforeTurn = seat === 'dealer' || roundNumber(state) === 1 ? 2 : 0;
  const most = !hasScored(step.round.hands[seat]) ? beforeTurn : endedUnasked(step.round, seat) ? 0 : 1;

  const thisRound = `${state.game}/${roundNumber(state)}/`;
  const tried = state.asked.filter(
    ({ chair, question }) =>
      chair !== own && question.startsWith(thisRound) && attempts.some((made) => made.question === question),
  );
  return tried.length < most;
}

/**
 * Whether the screen stops for a Dealer who plays here, to ask a computer or to hand a person their cards. The table
 * has gone on already, so it holds up nobody on another device, and their next move ends it.
 */
export function isDealersTask(showing: Showing, shown: number): boolean {
  const { log, states, mine } = showing;
  const state = states[shown - 1];
  if (!state?.order || state.settings.realCards) return false;
  const step = stepOf(state);
  if (!('seat' in step) || step.seat === 'dealer') return false;
  const dealer = chairIn(state.order, 'dealer');
  if (!mine.includes(state.players[dealer].id) || isComputerIn(state, dealer) || shown === log.length) return false;
  const isAsking = step.type === 'decide' && step.mayHit;
  if (isComputerIn(state, step.chair) ? !isAsking : step.type !== 'draw') return false;
  return lastMoveByPerson(showing) <= shown && !keepsOthersWaiting(showing);
}

/** How many events there are, up to the latest that a person made. */
function lastMoveByPerson({ log, states }: Showing): number {
  const moved = log.map((event, index) => event.by !== BY_TABLE && !isByComputer(event, states[index] as TableState));
  return moved.lastIndexOf(true) + 1;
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
  const { log, mine } = showing;
  const ownMove = log.map(({ by }) => mine.includes(by)).lastIndexOf(true) + 1;
  const lastMove = lastMoveByPerson(showing);
  // Someone else's "Next round" should not snatch the result away from a child who is still reading it.
  const stillReading = lastMove > ownMove && log[lastMove - 1]?.type === 'next-round';

  let shown = Math.max(1, ownMove, Math.min(reached, log.length));
  // A Dealer who is behind with the sums catches up, and leaves the cards to the table.
  const handsOver = isDealersTask(showing, lastMove) && !latestPairLeft(showing, shown, lastMove);
  const due = stillReading ? lastMove - 1 : lastMove + Number(log[lastMove]?.type === 'drew' && !handsOver);
  if (shown < due && !sumAskedAt(showing, shown)) shown = latestPairLeft(showing, shown, due) ?? due;
  const stopsAt = (place: number) => sumAskedAt(showing, place) || isDealersTask(showing, place);
  while (shown < log.length && !stopsAt(shown) && pauseAfter(showing, shown) === 0) shown++;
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
