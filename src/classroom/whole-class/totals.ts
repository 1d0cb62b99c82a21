import type { Risk } from '../../coach/kinds.ts';
import type { Pair } from '../../rules/cards.ts';
import { CLASSIC, choicesOf, isOver } from '../../rules/games.ts';
import type { Reading } from '../../rules/readings.ts';

/** A reading of each pair that a child took, in order. */
export type Way = readonly Reading[];

/** A total that a child could honestly hold. */
export interface PossibleTotal {
  total: number;
  /** Whether a child on it may take another pair: it is not over, and it can come from every pair dealt. */
  standing: boolean;
  /** Shortest first. Readings of equal value count once. */
  ways: Way[];
}

export function totalOf(way: Way): number {
  return way.reduce((total, { value }) => total + value, 0);
}

/** Lowest first, with those of children who sat down earlier and those who went over. */
export function possibleTotals(pairs: readonly Pair[]): PossibleTotal[] {
  const found = new Map<number, PossibleTotal>();
  let standing: Way[] = [[]];
  for (const pair of pairs) {
    const readings = choicesOf(CLASSIC, pair);
    const ways = standing.flatMap((way) => readings.map((reading) => [...way, reading]));
    for (const way of ways) {
      const total = totalOf(way);
      const possible = found.get(total) ?? { total, standing: false, ways: [] };
      possible.ways.push(way);
      possible.standing = way.length === pairs.length && !isOver(CLASSIC, total);
      found.set(total, possible);
    }
    standing = ways.filter((way) => !isOver(CLASSIC, totalOf(way)));
  }
  return [...found.values()].sort((a, b) => a.total - b.total);
}

export function standingTotals(pairs: readonly Pair[]): number[] {
  return possibleTotals(pairs).flatMap(({ total, standing }) => (standing ? [total] : []));
}

/** To the nearest tenth, but 0 only for "never" and 10 only for "always": what would round to those is 0.5 or 9.5. */
export function inTen({ over, of }: Risk): number {
  if (over === 0 || over === of) return (10 * over) / of;
  return Math.min(9.5, Math.max(0.5, Math.round((10 * over) / of)));
}
