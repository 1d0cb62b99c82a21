import { makePuzzle, type Puzzle, type PuzzleLevel } from '../../../coach/puzzles.ts';

/** Schools may still have numbered sheets, which these keys do not fit. So these have letters, but not I or O. */
export const PUZZLE_SETS = [...'ABCDEFGHJKLMNPQRSTUV'];

const PAGE: readonly PuzzleLevel[] = ['easier', 'easier', 'easier', 'easier', 'harder', 'harder'];

export interface NumberedPuzzle extends Puzzle {
  number: number;
  level: PuzzleLevel;
}

/** A set never changes, so a key printed next year fits a sheet copied today. */
export function puzzleSet(set: string): NumberedPuzzle[] {
  return PAGE.map((level, index) => ({ number: index + 1, level, ...makePuzzle(`sheet-${set}-${index + 1}`, level) }));
}
