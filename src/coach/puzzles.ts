import { type Card, DECK, type Pair } from '../rules/cards.ts';
import { distinctReadings, type Reading } from '../rules/readings.ts';
import { TARGET } from '../rules/round.ts';
import { type Random, seededRandom, takePair } from './seeds.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/** Pairs to be read so that they total exactly 100. */
export interface Puzzle {
  pairs: Pair[];
  /** Every way to make 100, each a reading for each pair. Readings of equal value count once. */
  solutions: Reading[][];
}

/** Changing any of these numbers changes the puzzle behind every shared link. */
const RECIPES: Record<Grade, { pairs: number; leastEffort: number; mostEffort: number }> = {
  easy: { pairs: 2, leastEffort: 3, mostEffort: 5 },
  medium: { pairs: 3, leastEffort: 7, mostEffort: 15 },
  hard: { pairs: 4, leastEffort: 20, mostEffort: 70 },
};

/** The same puzzle for the same seed and grade, in every release. */
export function makePuzzle(seed: string, grade: Grade): Puzzle {
  const random = seededRandom(`make-100 ${grade} ${seed}`);
  const recipe = RECIPES[grade];
  for (;;) {
    const pairs = drawPairs(recipe.pairs, random);
    const solutions = waysToRead(pairs).filter((way) => totalOf(way) === TARGET);
    const effort = effortOf({ pairs, solutions });
    if (solutions.length > 0 && effort >= recipe.leastEffort && effort <= recipe.mostEffort) {
      return { pairs, solutions };
    }
  }
}

/** How many pairs someone works out, on average, who tries the ways in no order and never the same way twice. */
export function effortOf({ pairs, solutions }: Puzzle): number {
  const tries = (waysToRead(pairs).length + 1) / (solutions.length + 1);
  return tries * pairs.length;
}

function waysToRead(pairs: readonly Pair[]): Reading[][] {
  return pairs
    .map(distinctReadings)
    .reduce<Reading[][]>((ways, readings) => ways.flatMap((way) => readings.map((next) => [...way, next])), [[]]);
}

function totalOf(readings: readonly Reading[]): number {
  return readings.reduce((total, { value }) => total + value, 0);
}

function drawPairs(count: number, random: Random): Pair[] {
  const deck: Card[] = [...DECK];
  return Array.from({ length: count }, () => takePair(deck, random));
}
