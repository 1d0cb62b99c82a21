// Choose, work out, add on: how one pair joins a total, at a table, in the whole-class game and in a puzzle.

import { isSameSum, type Sum, stepIn } from '../arithmetic/sum.ts';
import type { Game } from '../rules/games.ts';
import { CLASSIC, gameOf, isOver } from '../rules/games.ts';
import { OPERATION } from '../rules/operations.ts';
import type { Reading } from '../rules/readings.ts';
import type { Round, Seat } from '../rules/round.ts';
import { hitsLeft } from '../rules/round.ts';

export interface Turn {
  game: Game;
  choices: Reading[];
  /** The total before this pair. */
  before: number;
  /** Whether this deal's reading has been changed already. */
  changed?: boolean;
}

/** The sums that a child has worked out, or `all` if the game does them. */
export type Solved = readonly Sum[] | 'all';

export interface TurnSum {
  part: 'bracket' | 'pair' | 'total';
  sum: Sum;
}

/** What a turn needs next. Going over is `avoidable` if another reading would not, and may still be taken. */
export type Stage =
  | { type: 'choose' }
  | ({ type: 'answer'; reading: Reading } & TurnSum)
  | { type: 'over'; reading: Reading; total: number; avoidable: boolean }
  | { type: 'decide'; reading: Reading; total: number };

export function stageOf(turn: Turn, chosen: Reading | null | undefined, solved: Solved): Stage {
  const { game, choices, before } = turn;
  const reading = chosen ?? (choices.length === 1 ? choices[0] : undefined);
  if (!reading) return { type: 'choose' };
  const [next] = sumsLeft(reading, before, solved);
  if (next) return { type: 'answer', reading, ...next };

  const total = before + reading.value;
  if (!isOver(game, total)) return { type: 'decide', reading, total };
  const avoidable = mayChange(turn, 'over') && choices.some(({ value }) => !isOver(game, before + value));
  return { type: 'over', reading, total, avoidable };
}

/**
 * On the sheet a reading can be changed until its owner hits or stays. In our own games the choice is the point, and
 * must not be found by trying each reading in turn, so it can be changed once, and only after going over.
 */
export function mayChange({ game, choices, changed }: Turn, stage: Stage['type']): boolean {
  if (stage === 'choose' || choices.length === 1) return false;
  return game === CLASSIC || (stage === 'over' && !changed);
}

/** In the order that they are asked. Nobody is asked to add to nothing. */
export function sumsLeft(reading: Reading, before: number, solved: Solved): TurnSum[] {
  const { bracket } = reading;
  const sums: TurnSum[] = bracket
    ? [
        { part: 'bracket', sum: stepIn(bracket) },
        { part: 'pair', sum: { ...stepIn(reading), bracket } },
      ]
    : [{ part: 'pair', sum: stepIn(reading) }];
  if (before > 0) sums.push({ part: 'total', sum: addingOn(before, reading) });
  return solved === 'all' ? [] : sums.filter(({ sum }) => !solved.some((done) => isSameSum(done, sum)));
}

export function addingOn(before: number, { op, value }: Reading): Sum {
  return { left: before, op: OPERATION[op].tenths === 'none' ? 'add' : 'add-tenths', right: value };
}

/** Whether a finished turn ended on its sums, with no Hit or Stay after them. */
export function endedUnasked(round: Round, seat: Seat): boolean {
  return isOver(gameOf(round), round.hands[seat].total) || hitsLeft(round, seat) === 0;
}
