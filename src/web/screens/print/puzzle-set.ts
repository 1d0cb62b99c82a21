import { type Grade, makePuzzle, type Puzzle } from '../../../coach/puzzles.ts';

export const PUZZLE_SETS = Array.from({ length: 20 }, (_, index) => index + 1);

const PAGE: readonly Grade[] = ['easy', 'easy', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'];

export interface NumberedPuzzle extends Puzzle {
  number: number;
  grade: Grade;
}

/** A set never changes, so a key printed next year fits a sheet copied today. */
export function puzzleSet(set: number): NumberedPuzzle[] {
  return PAGE.map((grade, index) => ({ number: index + 1, grade, ...makePuzzle(`sheet-${set}-${index + 1}`, grade) }));
}
