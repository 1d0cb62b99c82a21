import * as v from 'valibot';
import { wholeNumber } from '../../../arithmetic/fields.ts';
import { type Sum, SumSchema } from '../../../arithmetic/sum.ts';
import type { Puzzle } from '../../../coach/puzzles.ts';
import type { Pair } from '../../../rules/cards.ts';
import { CLASSIC, choicesOf, isOver } from '../../../rules/games.ts';
import type { Reading } from '../../../rules/readings.ts';
import { stageOf } from '../../../table/turn.ts';

export const PuzzleWorkingSchema = v.object({
  /** The value of the reading chosen for each pair. */
  chosen: v.array(v.nullable(wholeNumber(999))),
  /** Nobody is asked the same sum twice in one puzzle. */
  solved: v.array(SumSchema),
  /** The pair that the child has asked to change, and how many clues they have had about it. */
  open: v.optional(v.object({ pair: wholeNumber(9), clues: wholeNumber(2) })),
});
/** How far a child has got with a puzzle. */
export type PuzzleWorking = v.InferOutput<typeof PuzzleWorkingSchema>;

export const NO_WORKING: PuzzleWorking = { chosen: [], solved: [] };

export interface Slot {
  /** Its place in the puzzle. */
  pair: number;
  cards: Pair;
  choices: Reading[];
  reading: Reading | undefined;
  /** Whether the child has worked out its value, so that it may be shown. */
  solved: boolean;
  /** Whether they have added it to the total too, so that it lies on the pier. */
  laid: boolean;
}

/** The one thing that the puzzle is waiting for. */
export type Task =
  | { type: 'choose'; slot: Slot; clue?: { reading: Reading; named: boolean } }
  | { type: 'pair' | 'total'; slot: Slot; sum: Sum }
  | { type: 'missed' | 'made' };

export interface Progress {
  /** In the order that they are laid. */
  slots: Slot[];
  total: number;
  task: Task;
}

/** A puzzle goes as a turn does: read a pair, work it out, add it on. With `gameAdds`, only the choices are left. */
export function progressOf(puzzle: Puzzle, { chosen, solved, open }: PuzzleWorking, gameAdds = false): Progress {
  const done = gameAdds ? 'all' : solved;
  const slots = puzzle.pairs
    .map((cards, pair): Slot => {
      const choices = choicesOf(CLASSIC, cards);
      const picked = choices.find(({ value }) => value === chosen[pair]);
      const alone = stageOf({ game: CLASSIC, choices, before: 0 }, picked, done);
      const reading = alone.type === 'choose' ? undefined : alone.reading;
      return { pair, cards, choices, reading, solved: 'total' in alone, laid: false };
    })
    // Pairs with no choice come first, so that every choice is made knowing what they are worth.
    .sort((a, b) => Number(a.choices.length > 1) - Number(b.choices.length > 1));

  let total = 0;
  let task: Task | undefined;
  for (const slot of slots) {
    const stage = stageOf({ game: CLASSIC, choices: slot.choices, before: total }, slot.reading, done);
    if (isOver(CLASSIC, total)) task = { type: 'missed' };
    else if (stage.type === 'choose') task = { type: 'choose', slot };
    else if (stage.type === 'answer') task = { type: stage.part === 'total' ? 'total' : 'pair', slot, sum: stage.sum };
    else total = stage.total;
    if (task) break;
    slot.laid = true;
  }

  const slot = slots.find(({ pair }) => pair === open?.pair);
  if (open && slot) {
    const reading = open.clues > 0 && nearestSolution(puzzle, slots)[slot.pair];
    task = { type: 'choose', slot, clue: reading ? { reading, named: open.clues > 1 } : undefined };
  }
  return { slots, total, task: task ?? { type: total === CLASSIC.pier.end ? 'made' : 'missed' } };
}

export function isHalfDone(puzzle: Puzzle, working: PuzzleWorking, gameAdds: boolean): boolean {
  const isBegun = working.chosen.length + working.solved.length > 0;
  return isBegun && progressOf(puzzle, working, gameAdds).task.type !== 'made';
}

export function afterOpening(working: PuzzleWorking, pair: number): PuzzleWorking {
  return { ...working, open: { pair, clues: 0 } };
}

export function afterChoosing({ chosen, solved }: PuzzleWorking, pair: number, { value }: Reading): PuzzleWorking {
  const length = Math.max(chosen.length, pair + 1);
  return { chosen: Array.from({ length }, (_, at) => (at === pair ? value : (chosen[at] ?? null))), solved };
}

export function afterSolving(working: PuzzleWorking, sum: Sum): PuzzleWorking {
  return { ...working, solved: [...working.solved, sum] };
}

/** The first clue says what a pair should be worth, and the second how to read it. */
export function afterAskingForClue(puzzle: Puzzle, working: PuzzleWorking): PuzzleWorking {
  const { open } = working;
  if (open?.clues) return { ...working, open: { ...open, clues: 2 } };
  const { slots } = progressOf(puzzle, working);
  const solution = nearestSolution(puzzle, slots);
  const wrong = slots.filter(({ reading, pair }) => reading?.value !== solution[pair]?.value).map(({ pair }) => pair);
  const pair = open && (wrong.includes(open.pair) || wrong.length === 0) ? open.pair : (wrong[0] ?? 0);
  return { ...working, open: { pair, clues: 1 } };
}

/** The solutions that the child has not taken, with their pairs in the order of `slots`. */
export function otherSolutions({ solutions }: Puzzle, slots: readonly Slot[]): { cards: Pair; reading: Reading }[][] {
  return solutions
    .filter((way) => keptBy(way, slots) < slots.length)
    .map((way) => slots.map(({ cards, pair }) => ({ cards, reading: way[pair] as Reading })));
}

/** The solution that keeps most of what the child has chosen. */
function nearestSolution({ solutions }: Puzzle, slots: readonly Slot[]): Reading[] {
  return solutions.reduce((best, way) => (keptBy(way, slots) > keptBy(best, slots) ? way : best));
}

function keptBy(way: readonly Reading[], slots: readonly Slot[]): number {
  return slots.filter(({ pair, reading }) => reading?.value === way[pair]?.value).length;
}
