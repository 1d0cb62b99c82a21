import type { Pair } from '../rules/cards.ts';
import { type Move, play, seatToAct, startRound } from '../rules/play.ts';
import type { Reading } from '../rules/readings.ts';
import { type Round, type Seat, TARGET, unscoredPair } from '../rules/round.ts';
import { bestOf, type Choice, choicesIn, type Option, weigh } from './odds.ts';
import { exceeds } from './turns.ts';

export const MARKS = ['good', 'close', 'costly'] as const;
export type Mark = (typeof MARKS)[number];

/** Chances less than this far apart are a close call. */
export const CLOSE_CALL = 0.03;

/** One move of a round, where there was something to choose between. */
export interface Moment {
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

export type ReviewedChoice = Moment & Verdict;

/** Every choice made in a round, in order, or only those of one seat. */
export function reviewRound(round: Round, seat?: Seat): ReviewedChoice[] {
  return momentsOf(round)
    .filter((moment) => seat === undefined || moment.seat === seat)
    .map((moment) => ({ ...moment, ...judgeChoice(moment.before, moment.move) }));
}

/** Plays the round again from its cards and readings. Forced moves are left out. */
export function momentsOf(round: Round): Moment[] {
  const first = (seat: Seat) => round.hands[seat].pairs[0]?.cards as Pair;
  const moments: Moment[] = [];
  let before = startRound([first('player1'), first('player2'), first('dealer')], round.rules);
  for (let move = nextMove(before, round); move; move = nextMove(before, round)) {
    if (choicesIn(before).length > 1) moments.push({ seat: move.seat, before, move });
    before = play(before, move);
  }
  return moments;
}

export function judgeChoice(before: Round, choice: Choice): Verdict {
  const { total } = before.hands[seatToAct(before)];
  const options = weigh(before);
  const made = options.find((option) => isSameChoice(option.choice, choice));
  if (!made) throw new RangeError('choice must be one that the seat to act can make');
  const best = bestOf(options, total);
  const hundred = options
    .flatMap((option) => (option !== made && option.choice.type === 'score' ? [option.choice.reading] : []))
    .find(({ value }) => total + value === TARGET);
  return { made, best, options, mark: markOf(best.chance - made.chance), missedHundred: hundred };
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
