// Choose, work out, add on: how one pair joins a total, at a table, in the whole-class game and in a puzzle.
import { isSameSum, type Sum } from '../arithmetic/sum.ts';
import type { Reading } from '../rules/readings.ts';
import { isOver } from '../rules/round.ts';

export interface Turn {
  choices: Reading[];
  /** The total before this pair. */
  before: number;
}

/** The sums that a child has worked out, or `all` if the game does them. */
export type Solved = readonly Sum[] | 'all';

export interface TurnSum {
  part: 'pair' | 'total';
  sum: Sum;
}

/** What a turn needs next. Going over is `avoidable` if another reading would not. */
export type Stage =
  | { type: 'choose' }
  | ({ type: 'answer'; reading: Reading } & TurnSum)
  | { type: 'over'; reading: Reading; total: number; avoidable: boolean }
  | { type: 'decide'; reading: Reading; total: number };

export function stageOf({ choices, before }: Turn, chosen: Reading | null | undefined, solved: Solved): Stage {
  const reading = choices.length === 1 ? choices[0] : chosen;
  if (!reading) return { type: 'choose' };
  const [next] = sumsLeft(reading, before, solved);
  if (next) return { type: 'answer', reading, ...next };

  const total = before + reading.value;
  if (!isOver(total)) return { type: 'decide', reading, total };
  return { type: 'over', reading, total, avoidable: choices.some(({ value }) => !isOver(before + value)) };
}

/** In the order that they are asked. Nobody is asked to add to nothing. */
export function sumsLeft({ left, op, right, value }: Reading, before: number, solved: Solved): TurnSum[] {
  const sums: TurnSum[] = [{ part: 'pair', sum: { left, op, right } }];
  if (before > 0) sums.push({ part: 'total', sum: { left: before, op: 'add', right: value } });
  return solved === 'all' ? [] : sums.filter(({ sum }) => !solved.some((done) => isSameSum(done, sum)));
}
