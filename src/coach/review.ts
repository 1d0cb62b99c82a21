import type { Deal } from '../rules/cards.ts';
import { type Game, gameOf, isOver } from '../rules/games.ts';
import { outcome } from '../rules/outcome.ts';
import { type Move, play, seatToAct, startRound } from '../rules/play.ts';
import type { Reading } from '../rules/readings.ts';
import { totalOf } from '../rules/readings.ts';
import { type Hand, type Round, type Seat, unscoredPair } from '../rules/round.ts';
import { compare, type Lead } from './figures.ts';
import { closestWay } from './hindsight.ts';
import { bestOf, type Option, overCount, totalAfter, weigh } from './odds.ts';
import { type Choice, choicesIn, type Position } from './position.ts';
import { exceeds } from './turns.ts';

export const MARKS = ['good', 'close', 'costly'] as const;
export type Mark = (typeof MARKS)[number];

/** One move of a round, where there was something to choose between. */
export interface ChoicePoint {
  seat: Seat;
  before: Position;
  move: Move;
}

/** A choice, judged only by the cards that were face up. */
export interface Verdict {
  made: Option;
  best: Option;
  options: Option[];
  mark: Mark;
  /** How far the best was ahead of the one made. */
  lead: Lead;
  /** A reading that would have landed exactly on the pier's end, when another was taken. */
  missedEnd: Reading | undefined;
}

export type ReviewedChoice = ChoicePoint & Verdict;

/** Every choice made so far, found by playing the round again from its cards and readings. Forced moves are left out. */
export function choicePointsOf({ round, aim, levels }: Position): ChoicePoint[] {
  const first = (seat: Seat) => round.hands[seat].pairs[0]?.cards as Deal;
  const points: ChoicePoint[] = [];
  let before = startRound([first('player1'), first('player2'), first('dealer')], round.rules, gameOf(round));
  for (let move = nextMove(before, round); move; move = nextMove(before, round)) {
    if (offersChoice(before)) points.push({ seat: move.seat, before: { round: before, aim, levels }, move });
    before = play(before, move);
  }
  return points;
}

/** Whether the seat to act has a say in anything. Readings that are all over come to the same thing. */
function offersChoice(round: Round): boolean {
  const { total } = round.hands[seatToAct(round)];
  const choices = choicesIn(round);
  return choices.length > 1 && choices.some((choice) => !isOver(gameOf(round), totalAfter(choice, total)));
}

/** `options` is for a caller who has already weighed the position. */
export function judgeChoice(before: Position, choice: Choice, options = weigh(before)): Verdict {
  const game = gameOf(before.round);
  const made = optionFor(choice, options);
  const best = bestOf(game, options);
  const missedEnd = made.total === game.pier.end ? undefined : readingOnEnd(game, options);
  const lead = compare(before, best, made);
  const mark = !exceeds(best.worth, made.worth) ? 'good' : lead === 'clear' ? 'costly' : 'close';
  return { made, best, options, mark, lead, missedEnd };
}

/** The reading, if any, that lands exactly on the pier's end. */
export function readingOnEnd({ pier }: Game, options: readonly Option[]): Reading | undefined {
  const choice = options.find(({ total }) => total === pier.end)?.choice;
  return choice?.type === 'score' ? choice.reading : undefined;
}

/** The choice that cost most. If none was costly, the one that gained most over the next best. */
export function whatMatteredMost<Each extends Verdict>(choices: readonly Each[]): Each | undefined {
  const costly = choices.filter(({ mark }) => mark === 'costly');
  const swing = ({ made, options }: Verdict) =>
    Math.abs(made.worth - Math.max(...options.filter((option) => option !== made).map(({ worth }) => worth)));
  return [...(costly.length > 0 ? costly : choices)].sort((a, b) => swing(b) - swing(a))[0];
}

/**
 * What to add where the way a choice turned out would teach the wrong lesson.
 * Luck is named only for the less likely result, so never for a certain one.
 */
export function luckOf({ seat, before: { round, aim }, move, mark, made }: ReviewedChoice, finished: Round) {
  if (move.type === 'stay' && aim === 'win') {
    const won = outcome(finished)?.winners.includes(seat);
    if (won) return mark === 'costly' && made.worth < 0.5 ? 'lucky-stay' : undefined;
    if (seat === 'dealer') return 'beaten-stay';
    return mark !== 'costly' && made.worth > 0.5 ? 'unlucky-stay' : undefined;
  }
  if (move.type !== 'hit') return undefined;
  const game = gameOf(round);
  const { over, of } = overCount(round);
  const wentOver = game.readings(move.cards).every(({ value }) => isOver(game, round.hands[seat].total + value));
  if (!wentOver) return mark === 'costly' && over > of / 2 ? 'lucky-hit' : undefined;
  if (over === of) return 'doomed-hit';
  if (mark === 'costly') return undefined;
  return over < of / 2 ? 'unlucky-hit' : 'risky-hit';
}

/** With hindsight: readings of a hand's first few deals that land exactly on the end, unless the hand did anyway. */
export function hiddenEnd(game: Game, { pairs, total }: Hand): Reading[] | undefined {
  const way = closestWay(
    game,
    pairs.flatMap(({ cards, reading }) => (reading ? [cards] : [])),
  );
  const best = totalOf(way);
  return best === game.pier.end && total !== best ? way : undefined;
}

function optionFor(choice: Choice, options: readonly Option[]): Option {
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
