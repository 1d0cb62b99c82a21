import { type Attempt, isRightFirstTime } from './attempt.ts';
import { factKey, readFact } from './facts.ts';
import type { Sum } from './sum.ts';

export type Tally = [rightFirstTime: number, tried: number];
/** `owed` is how many more times a fact must be right first time before practice lets it go. */
type Standing = [owed: number, at: number];

/** All that is kept of one child's attempts. Its size does not depend on how many there were. */
export interface Progress {
  /**
   * By source, then by fact. A source is one device's copy of a child, and only that copy adds to its
   * tallies. So of two tallies from one source the larger holds the smaller, and merging is exact.
   */
  tallies: Record<string, Record<string, Tally>>;
  /** By fact: every product that was tried, and the latest additions that were missed. */
  standings: Record<string, Standing>;
}

export const NO_PROGRESS: Progress = { tallies: {}, standings: {} };
/** There are thousands of additions, so they share one tally. */
export const ADDING = 'add';
export const OWED_AFTER_A_MISS = 2;
const ADDITIONS_KEPT = 24;

/** Progress after the first attempt at a question. */
export function countFirstAttempt(
  progress: Progress,
  source: string,
  first: Pick<Attempt, 'sum' | 'answer' | 'help' | 'at'>,
): Progress {
  const right = isRightFirstTime(first);
  const fact = factKey(first.sum);
  const counted = first.sum.op === 'add' ? ADDING : fact;
  const [rightBefore, tried] = progress.tallies[source]?.[counted] ?? [0, 0];
  const tally: Tally = [rightBefore + Number(right), tried + 1];
  const tallies = { ...progress.tallies, [source]: { ...progress.tallies[source], [counted]: tally } };

  const before = progress.standings[fact];
  if (counted === ADDING && right && !before) return { ...progress, tallies };
  const [owed, at] = before ?? [0, 0];
  // Always later than the standing it replaces, even on a device whose clock is behind.
  const standing: Standing = [right ? Math.max(0, owed - 1) : OWED_AFTER_A_MISS, Math.max(first.at, at + 1)];
  return { tallies, standings: trimmed({ ...progress.standings, [fact]: standing }) };
}

/** Everything in either, once. Neither order nor repetition matters. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  const larger = (x: Tally, y: Tally): Tally => [Math.max(x[0], y[0]), Math.max(x[1], y[1])];
  const later = (x: Standing, y: Standing) => ((x[1] - y[1] || x[0] - y[0]) > 0 ? x : y);
  return {
    tallies: union(a.tallies, b.tallies, (x, y) => union(x, y, larger)),
    standings: trimmed(union(a.standings, b.standings, later)),
  };
}

/** The tally of a product's key, or of `ADDING`, from every source. */
export function tallyOf({ tallies }: Progress, key: string): Tally {
  return total(Object.values(tallies).flatMap((source) => (source[key] ? [source[key]] : [])));
}

export function wholeTally({ tallies }: Progress): Tally {
  return total(Object.values(tallies).flatMap((source) => Object.values(source)));
}

export function isOwed({ standings }: Progress, fact: Sum): boolean {
  return (standings[factKey(fact)]?.[0] ?? 0) > 0;
}

/** The facts that practice should bring back, those that have waited longest first. */
export function owedFacts({ standings }: Progress): Sum[] {
  return Object.entries(standings)
    .filter(([, [owed]]) => owed > 0)
    .sort(([, a], [, b]) => a[1] - b[1])
    .flatMap(([key]) => readFact(key) ?? []);
}

function total(tallies: Tally[]): Tally {
  return tallies.reduce((sum, tally) => [sum[0] + tally[0], sum[1] + tally[1]], [0, 0]);
}

function trimmed(standings: Progress['standings']): Progress['standings'] {
  const entries = Object.entries(standings);
  const dropped = entries
    .filter(([key]) => key.includes('+'))
    .sort(([aKey, a], [bKey, b]) => b[1] - a[1] || (aKey < bKey ? -1 : 1))
    .slice(ADDITIONS_KEPT);
  return Object.fromEntries(entries.filter((entry) => !dropped.includes(entry)));
}

function union<Value>(a: Record<string, Value>, b: Record<string, Value>, both: (a: Value, b: Value) => Value) {
  const merged = { ...a };
  for (const [key, value] of Object.entries(b)) merged[key] = a[key] ? both(a[key], value) : value;
  return merged;
}
