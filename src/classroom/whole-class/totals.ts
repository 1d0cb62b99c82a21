import type { Risk } from '../../coach/kinds.ts';
import type { Deal } from '../../rules/cards.ts';
import { choicesOf, type Game, isOver } from '../../rules/games.ts';
import type { Reading } from '../../rules/readings.ts';

/** A reading of each deal that a child took, in order. */
export type Way = readonly Reading[];

/** A total that a child could honestly hold. */
export interface PossibleTotal {
  total: number;
  /** Whether a child on it is still in the hand: it is not over, and it can come from every deal. */
  standing: boolean;
  /** How many ways make it. Readings of equal value count once. */
  ways: number;
}

/** One deal's readings, and how many ways make each total once it is added. */
interface Layer {
  readings: Reading[];
  ways: Map<number, number>;
}

/** Ways multiply with each deal, and totals do not, so ways are counted and never listed. */
function layersOf(game: Game, deals: readonly Deal[]): Layer[] {
  let before = new Map([[0, 1]]);
  return deals.map((cards) => {
    const readings = choicesOf(game, cards);
    const ways = new Map<number, number>();
    for (const [total, count] of before) {
      if (isOver(game, total)) continue;
      for (const { value } of readings) ways.set(total + value, (ways.get(total + value) ?? 0) + count);
    }
    before = ways;
    return { readings, ways };
  });
}

/** Lowest first, with those of children who sat down earlier and those who went over. */
export function possibleTotals(game: Game, deals: readonly Deal[]): PossibleTotal[] {
  const found = new Map<number, PossibleTotal>();
  for (const [index, { ways }] of layersOf(game, deals).entries()) {
    for (const [total, count] of ways) {
      const standing = index === deals.length - 1 && !isOver(game, total);
      found.set(total, { total, standing, ways: (found.get(total)?.ways ?? 0) + count });
    }
  }
  return [...found.values()].sort((a, b) => a.total - b.total);
}

export function standingTotals(game: Game, deals: readonly Deal[]): number[] {
  return possibleTotals(game, deals).flatMap(({ total, standing }) => (standing ? [total] : []));
}

/** The first `most` ways to make a total, shortest first. */
export function waysTo(game: Game, deals: readonly Deal[], total: number, most: number): Way[] {
  const layers = layersOf(game, deals);
  const found: Way[] = [];
  function walkBack(index: number, left: number, later: Way): void {
    const layer = layers[index];
    if (found.length >= most) return;
    if (!layer && left === 0) found.push(later);
    if (!layer?.ways.has(left)) return;
    for (const reading of layer.readings) {
      const before = left - reading.value;
      if (!isOver(game, before)) walkBack(index - 1, before, [reading, ...later]);
    }
  }
  for (const index of layers.keys()) walkBack(index, total, []);
  return found;
}

/** To the nearest tenth, but 0 only for "never" and 10 only for "always": what would round to those is 0.5 or 9.5. */
export function inTen({ over, of }: Risk): number {
  if (over === 0 || over === of) return (10 * over) / of;
  return Math.min(9.5, Math.max(0.5, Math.round((10 * over) / of)));
}
