import * as v from 'valibot';
import { wholeNumber } from '../../../arithmetic/fields.ts';
import { answerTo, isSameSum, type Sum, SumSchema } from '../../../arithmetic/sum.ts';
import type { Puzzle } from '../../../coach/puzzles.ts';
import type { Pair } from '../../../rules/cards.ts';
import { distinctReadings, type Reading } from '../../../rules/readings.ts';
import { TARGET } from '../../../rules/round.ts';

export const WorkingSchema = v.object({
  /** The value of the reading chosen for each pair. */
  chosen: v.array(v.nullable(wholeNumber(999))),
  /** Nobody is asked the same sum twice in one puzzle. */
  solved: v.array(SumSchema),
  /** The ways whose totals have been worked out, oldest first. */
  tried: v.array(v.array(wholeNumber(999))),
  /** The pair that the child has asked to change, and how many clues they have had about it. */
  open: v.optional(v.object({ pair: wholeNumber(9), clues: wholeNumber(2) })),
  /** The help given so far with the total. */
  help: v.optional(v.object({ rung: v.picklist(['try-again', 'steps']), wrong: v.optional(v.number()) })),
});
/** How far a child has got with a puzzle. */
export type Working = v.InferOutput<typeof WorkingSchema>;

export const NO_WORKING: Working = { chosen: [], solved: [], tried: [] };

export interface Slot {
  cards: Pair;
  choices: Reading[];
  reading: Reading | undefined;
  /** Whether the child has worked out its value, so that it may be shown. */
  solved: boolean;
}

/** The one thing that the puzzle is waiting for. */
export type Task =
  | { type: 'choose'; pair: number; slot: Slot; clue?: { reading: Reading; named: boolean } }
  | { type: 'pair'; pair: number; slot: Slot; sum: Sum }
  | { type: 'step'; sum: Sum }
  | { type: 'total' | 'missed' | 'made'; way: Reading[]; total: number };

export function slotsOf({ pairs }: Puzzle, { chosen, solved }: Working): Slot[] {
  return pairs.map((cards, pair) => {
    const choices = distinctReadings(cards);
    const reading = choices.find(({ value }) => choices.length === 1 || value === chosen[pair]);
    return { cards, choices, reading, solved: reading !== undefined && solved.some((sum) => isSameSum(sum, reading)) };
  });
}

export function taskOf(puzzle: Puzzle, working: Working): Task {
  const slots = slotsOf(puzzle, working);
  const { open, help } = working;
  const opened = open && slots[open.pair];
  if (open && opened) {
    const reading = open.clues > 0 && nearestSolution(puzzle, slots)[open.pair];
    return {
      type: 'choose',
      pair: open.pair,
      slot: opened,
      clue: reading ? { reading, named: open.clues > 1 } : undefined,
    };
  }

  // Pairs with no choice come first, so that every choice is made knowing what they are worth.
  for (const [pair, slot] of slots.entries()) {
    if (slot.reading && !slot.solved) return { type: 'pair', pair, slot, sum: sumOf(slot.reading) };
  }
  for (const [pair, slot] of slots.entries()) if (!slot.reading) return { type: 'choose', pair, slot };

  const way = slots.flatMap(({ reading }) => reading ?? []);
  const values = way.map(({ value }) => value);
  const total = totalOf(values);
  if (working.tried.some((tried) => `${tried}` === `${values}`)) {
    return { type: total === TARGET ? 'made' : 'missed', way, total };
  }
  const step =
    help?.rung === 'steps' && stepsOf(way).find((sum) => !working.solved.some((done) => isSameSum(done, sum)));
  return step ? { type: 'step', sum: step } : { type: 'total', way, total };
}

export function afterOpening(working: Working, pair: number): Working {
  return { ...working, open: { pair, clues: 0 } };
}

export function afterChoosing({ chosen, solved, tried }: Working, pair: number, { value }: Reading): Working {
  const length = Math.max(chosen.length, pair + 1);
  return { chosen: Array.from({ length }, (_, at) => (at === pair ? value : (chosen[at] ?? null))), solved, tried };
}

export function afterSolving(working: Working, sum: Sum): Working {
  return { ...working, solved: [...working.solved, sum] };
}

/** A first wrong total earns another try, and a second has it taken a step at a time. */
export function afterTotal({ help, ...working }: Working, way: readonly Reading[], answer: number): Working {
  const values = way.map(({ value }) => value);
  if (answer === totalOf(values)) return { ...working, tried: [...working.tried, values] };
  return { ...working, help: { rung: help ? 'steps' : 'try-again', wrong: answer } };
}

export function afterAskingForSteps(working: Working): Working {
  return { ...working, help: { rung: 'steps' } };
}

/** The first clue says what a pair should be worth, and the second how to read it. */
export function afterAskingForClue(puzzle: Puzzle, working: Working): Working {
  const { open } = working;
  if (open?.clues) return { ...working, open: { ...open, clues: 2 } };
  const slots = slotsOf(puzzle, working);
  const solution = nearestSolution(puzzle, slots);
  const wrong = slots.flatMap(({ reading }, pair) => (reading?.value === solution[pair]?.value ? [] : [pair]));
  const pair = open && (wrong.includes(open.pair) || wrong.length === 0) ? open.pair : (wrong[0] ?? 0);
  return { ...working, open: { pair, clues: 1 } };
}

/** The running additions that lead to a way's total: 56 + 40, then 96 + 4. */
export function stepsOf(way: readonly Reading[]): Sum[] {
  const values = way.map(answerTo);
  return values.slice(1).map((right, before) => ({ left: totalOf(values.slice(0, before + 1)), op: 'add', right }));
}

export function totalOf(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function sumOf({ left, op, right }: Reading): Sum {
  return { left, op, right };
}

/** The solution that keeps most of what the child has chosen. */
function nearestSolution({ solutions }: Puzzle, slots: readonly Slot[]): Reading[] {
  const kept = (way: Reading[]) => way.filter(({ value }, pair) => slots[pair]?.reading?.value === value).length;
  return solutions.reduce((best, way) => (kept(way) > kept(best) ? way : best));
}
