import type { Pair } from '../rules/cards.ts';
import { type Move, play, seatToAct, startRound } from '../rules/play.ts';
import { distinctReadings, type Reading } from '../rules/readings.ts';
import { type Hand, isOver, type Round, type Seat, TARGET, unscoredPair } from '../rules/round.ts';
import { bestOf, type Choice, choicesIn, type Option, weigh } from './odds.ts';
import { exceeds } from './turns.ts';

export const MARKS = ['good', 'close', 'costly'] as const;
export type Mark = (typeof MARKS)[number];

/** Chances less than this far apart are a close call. */
export const CLOSE_CALL = 0.03;

/** One move of a round, where there was something to choose between. */
export interface ChoicePoint {
  seat: Seat;
  before: Round;
  move: Move;
}

/** A choice, judged only by the cards that were face up. */
export interface Verdict {
  made: Option;
  best: Option;
  options: Option[];
  mark: Mark;
  /** A reading that would have made exactly 100, when another was taken. */
  missedHundred: Reading | undefined;
}

export type ReviewedChoice = ChoicePoint & Verdict;

/** Every choice made so far, found by playing the round again from its cards and readings. Forced moves are left out. */
export function choicePointsOf(round: Round): ChoicePoint[] {
  const first = (seat: Seat) => round.hands[seat].pairs[0]?.cards as Pair;
  const points: ChoicePoint[] = [];
  let before = startRound([first('player1'), first('player2'), first('dealer')], round.rules);
  for (let move = nextMove(before, round); move; move = nextMove(before, round)) {
    if (offersChoice(before)) points.push({ seat: move.seat, before, move });
    before = play(before, move);
  }
  return points;
}

/** Whether the seat to act has a say in anything. Readings that are all over 100 come to the same thing. */
export function offersChoice(round: Round): boolean {
  const { total } = round.hands[seatToAct(round)];
  const choices = choicesIn(round);
  return (
    choices.length > 1 && choices.some((choice) => choice.type !== 'score' || !isOver(total + choice.reading.value))
  );
}

/** `options` is for a caller who has already weighed the position. */
export function judgeChoice(before: Round, choice: Choice, options = weigh(before)): Verdict {
  const { total } = before.hands[seatToAct(before)];
  const made = options.find((option) => isSameChoice(option.choice, choice));
  if (!made) throw new RangeError('choice must be one that the seat to act can make');
  const best = bestOf(options, total);
  const hundred = options
    .flatMap((option) => (option !== made && option.choice.type === 'score' ? [option.choice.reading] : []))
    .find(({ value }) => total + value === TARGET);
  return { made, best, options, mark: markOf(best.chance - made.chance), missedHundred: hundred };
}

/** With hindsight: readings of a hand's first few pairs that total exactly 100, unless the hand made 100 anyway. */
export function hiddenHundred({ pairs, total }: Hand): Reading[] | undefined {
  if (total === TARGET) return undefined;
  let ways = new Map<number, Reading[]>([[0, []]]);
  for (const { cards } of pairs.filter(({ reading }) => reading)) {
    const longer = [...ways].flatMap(([made, way]) =>
      distinctReadings(cards).map((next): [number, Reading[]] => [made + next.value, [...way, next]]),
    );
    ways = new Map(longer);
    if (ways.has(TARGET)) break;
  }
  return ways.get(TARGET);
}

function markOf(loss: number): Mark {
  if (!exceeds(loss, 0)) return 'good';
  return loss < CLOSE_CALL ? 'close' : 'costly';
}

/** Readings of equal value are the same choice. */
function isSameChoice(a: Choice, b: Choice): boolean {
  return a.type === 'score' && b.type === 'score' ? a.reading.value === b.reading.value : a.type === b.type;
}

/** The move that took `before` towards `after`, if it has any further to go. */
function nextMove(before: Round, after: Round): Move | undefined {
  const seat = before.turn;
  if (!seat) return undefined;
  const held = before.hands[seat].pairs.length;
  const { pairs } = after.hands[seat];
  if (unscoredPair(before.hands[seat])) {
    const reading = pairs[held - 1]?.reading;
    return reading ? { type: 'score', seat, reading } : undefined;
  }
  const drawn = pairs[held];
  if (drawn) return { type: 'hit', seat, cards: drawn.cards };
  return after.turn === seat ? undefined : { type: 'stay', seat };
}
