import { type Card, isFace, type Pair, RANKS, rankOf } from '../rules/cards.ts';
import { distinctReadings } from '../rules/readings.ts';
import { isOver } from '../rules/round.ts';

/** Suits never matter and face cards all score alike, so cards fall into 11 groups, and pairs into 66 kinds. */
const GROUPS = RANKS.filter((rank) => rank === 'J' || !isFace(rank));

export interface Kind {
  /** The groups of its two cards. */
  first: number;
  second: number;
  /** Summed over some pairs, it names the cards in them: a digit in base 5 for each group, with the face cards on top. */
  key: number;
  /** What it can be read as, lowest first. */
  values: readonly number[];
  lowest: number;
}

/** How many cards of each group. */
export type Counts = readonly number[];

/** Lowest first, so a search can stop at the first kind that is over. */
export const KINDS: readonly Kind[] = GROUPS.flatMap((a, first) =>
  GROUPS.slice(first).map((b, step) => {
    const values = valuesOf([`${a}S`, `${b}H`]);
    const second = first + step;
    return { first, second, key: 5 ** first + 5 ** second, values, lowest: Math.min(...values) };
  }),
).sort((a, b) => a.lowest - b.lowest);

export function valuesOf(pair: Pair): number[] {
  return distinctReadings(pair)
    .map(({ value }) => value)
    .sort((a, b) => a - b);
}

export function countGroups(cards: readonly Card[]): number[] {
  const groups = cards.map(rankOf).map((rank) => (isFace(rank) ? 'J' : rank));
  return GROUPS.map((group) => groups.filter((found) => found === group).length);
}

/** How many unordered pairs of this kind the cards can make. */
export function pairsOfKind(counts: Counts, { first, second }: Kind): number {
  const count = counts[first] ?? 0;
  return first === second ? pairsAmong(count) : count * (counts[second] ?? 0);
}

/** How many unordered pairs of the cards take `total` over 100 however they are read. */
export function pairsOver(counts: Counts, total: number): number {
  return KINDS.reduce((sum, kind) => sum + (isOver(total + kind.lowest) ? pairsOfKind(counts, kind) : 0), 0);
}

export function pairsAmong(cards: number): number {
  return (cards * (cards - 1)) / 2;
}
