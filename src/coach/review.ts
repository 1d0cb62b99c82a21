import type { Pair } from '../rules/cards.ts';
import { outcome } from '../rules/outcome.ts';
import { type Move, play, seatToAct, startRound } from '../rules/play.ts';
import { distinctReadings, type Reading } from '../rules/readings.ts';
import { type Hand, isOver, type Round, type Seat, TARGET, unscoredPair } from '../rules/round.ts';
import { compare, type Lead } from './figures.ts';
import {
  bestOf,
  type Choice,
  choicesIn,
  type Option,
  overCount,
  type RangedOption,
  weigh,
  weighWithRanges,
} from './odds.ts';
import { exceeds } from './turns.ts';

export const MARKS = ['good', 'close', 'costly'] as const;
export type Mark = (typeof MARKS)[number];

/** One move of a round, where there was something to choose between. */
export interface ChoicePoint {
  seat: Seat;
  before: Round;
  move: Move;
}

/** A choice, judged only by the cards that were face up. */
export interface Verdict {
  made: RangedOption;
  best: RangedOption;
  options: RangedOption[];
  mark: Mark;
  /** How far the best was ahead of the one made. */
  lead: Lead;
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
function offersChoice(round: Round): boolean {
  const { total } = round.hands[seatToAct(round)];
  const choices = choicesIn(round);
  return (
    choices.length > 1 && choices.some((choice) => choice.type !== 'score' || !isOver(total + choice.reading.value))
  );
}

/** `options` is for a caller who has already weighed the position. */
export function judgeChoice(before: Round, choice: Choice, options = weighWithRanges(before)): Verdict {
  const { total } = before.hands[seatToAct(before)];
  const made = optionFor(choice, options);
  const best = bestOf(options, total);
  const hundred = options
    .flatMap((option) => (option !== made && option.choice.type === 'score' ? [option.choice.reading] : []))
    .find(({ value }) => total + value === TARGET);
  const lead = compare(best, made);
  const mark = !exceeds(best.chance, made.chance) ? 'good' : lead === 'clear' ? 'costly' : 'close';
  return { made, best, options, mark, lead, missedHundred: hundred };
}

/** The mark alone. Most choices are good, and those need no ranges, which take three times as long again. */
export function markChoice(before: Round, choice: Choice): Mark {
  const options = weigh(before);
  const made = optionFor(choice, options);
  if (!options.some(({ chance }) => exceeds(chance, made.chance))) return 'good';
  return judgeChoice(before, choice, weighWithRanges(before, options)).mark;
}

/**
 * What to add where the way a choice turned out would teach the wrong lesson.
 * Luck is named only for the less likely result, so never for a certain one.
 */
export function luckOf({ seat, before, move, mark, made }: ReviewedChoice, finished: Round) {
  if (move.type === 'stay') {
    const won = outcome(finished)?.winners.includes(seat);
    if (won) return mark === 'costly' && made.high < 0.5 ? 'lucky-stay' : undefined;
    if (seat === 'dealer') return 'beaten-stay';
    return mark !== 'costly' && made.low > 0.5 && made.high < 1 ? 'unlucky-stay' : undefined;
  }
  if (move.type !== 'hit') return undefined;
  const { over, of } = overCount(before);
  const wentOver = distinctReadings(move.cards).every(({ value }) => isOver(before.hands[seat].total + value));
  if (!wentOver) return mark === 'costly' && over > of / 2 ? 'lucky-hit' : undefined;
  if (over === of) return 'doomed-hit';
  if (mark === 'costly') return undefined;
  return over < of / 2 ? 'unlucky-hit' : 'risky-hit';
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

function optionFor<Weighed extends Option>(choice: Choice, options: readonly Weighed[]): Weighed {
  const option = options.find((each) => isSameChoice(each.choice, choice));
  if (!option) throw new RangeError('choice must be one that the seat to act can make');
  return option;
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
