import { type Card, DECK, type Pair, rankOf } from '../rules/cards.ts';
import { CLASSIC, choicesOf } from '../rules/games.ts';
import type { Reading } from '../rules/readings.ts';
import { totalOf } from '../rules/readings.ts';
import type { Random } from './random.ts';
import { takeDeal } from './random.ts';
import { seededRandom } from './seeds.ts';

/** Today's puzzle comes in these two forms, and so does every new one. */
export const PUZZLE_LEVELS = ['easier', 'harder'] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

/** Pairs to be read so that they total exactly 100. */
export interface Puzzle {
  pairs: Pair[];
  /** Every way to make 100, each a reading for each pair. Readings of equal value count once. */
  solutions: Reading[][];
}

interface Recipe {
  pairs: number;
  leastEffort: number;
  mostEffort: number;
  /** One pair is two number cards from this up to 9. */
  leastFactor: number;
  leastSolutions: number;
}

/** Changing any of this changes the puzzle behind every shared link. */
const RECIPES: Record<PuzzleLevel, Recipe> = {
  easier: { pairs: 3, leastEffort: 7, mostEffort: 14, leastFactor: 3, leastSolutions: 1 },
  harder: { pairs: 4, leastEffort: 20, mostEffort: 70, leastFactor: 6, leastSolutions: 2 },
};

/** The same puzzle for the same seed and level, in every release. */
export function makePuzzle(seed: string, level: PuzzleLevel): Puzzle {
  const random = seededRandom(`make-100 ${level} ${seed}`);
  const { pairs: count, leastEffort, mostEffort, leastFactor, leastSolutions } = RECIPES[level];
  for (;;) {
    const pairs = drawPairs(count, random);
    if (!pairs.some((pair) => pair.every((card) => isFactorFrom(leastFactor, card)))) continue;
    const puzzle = { pairs, solutions: waysToRead(pairs).filter((way) => totalOf(way) === CLASSIC.pier.end) };
    if (puzzle.solutions.length < leastSolutions) continue;
    const effort = effortOf(puzzle);
    if (effort < leastEffort || effort > mostEffort) continue;
    if (needsChoice(puzzle) && puzzle.solutions.every(isVaried)) return puzzle;
  }
}

/** `2026-03-09`. It goes by the calendar on the wall, so that a puzzle never changes in the middle of a school day. */
export function seedOfDay(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}

/** No habit solves it: always adding, always multiplying, or always taking the most or the least. */
function needsChoice({ pairs, solutions }: Puzzle): boolean {
  const totals = waysToRead(pairs).map(totalOf);
  if (Math.min(...totals) === CLASSIC.pier.end || Math.max(...totals) === CLASSIC.pier.end) return false;
  const open = pairs.map((pair) => choicesOf(CLASSIC, pair).length > 1);
  return solutions.every((way) => new Set(way.filter((_, pair) => open[pair]).map(({ op }) => op)).size > 1);
}

/** At most one product by 1 or 10, and no value twice. */
function isVaried(way: readonly Reading[]): boolean {
  const easy = way.filter(({ left, op, right }) => op === 'multiply' && [left, right].some((n) => n === 1 || n === 10));
  return easy.length <= 1 && new Set(way.map(({ value }) => value)).size === way.length;
}

function isFactorFrom(least: number, card: Card): boolean {
  const number = Number(rankOf(card));
  return number >= least && number <= 9;
}

/** How many pairs someone works out, on average, who tries the ways in no order and never the same way twice. */
export function effortOf({ pairs, solutions }: Puzzle): number {
  const tries = (waysToRead(pairs).length + 1) / (solutions.length + 1);
  return tries * pairs.length;
}

function waysToRead(pairs: readonly Pair[]): Reading[][] {
  return pairs
    .map((pair) => choicesOf(CLASSIC, pair))
    .reduce<Reading[][]>((ways, readings) => ways.flatMap((way) => readings.map((next) => [...way, next])), [[]]);
}

function drawPairs(count: number, random: Random): Pair[] {
  const deck: Card[] = [...DECK];
  return Array.from({ length: count }, () => takeDeal(CLASSIC, deck, random) as Pair);
}
