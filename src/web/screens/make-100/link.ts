import { PUZZLE_LEVELS, type PuzzleLevel } from '../../../coach/puzzles.ts';

/** Levels that links can name but that have no puzzles, each with the nearest that has. */
const RETIRED_LEVELS = new Map<string, PuzzleLevel>([
  ['easy', 'easier'],
  ['medium', 'easier'],
  ['hard', 'harder'],
]);

interface PuzzleLink {
  grade: PuzzleLevel;
  /** Missing from a link that asks only for a level. */
  seed?: string;
  /** The link's own level is retired, and `grade` is the one to use. */
  retired?: true;
}

/** What follows `#/make-100/` in a link. */
export function readPuzzleLink(rest: readonly string[]): PuzzleLink | undefined {
  const [, named = '', seed] = /^(\w+)(?:\/([\w-]{1,40}))?$/.exec(rest.join('/')) ?? [];
  const nearest = RETIRED_LEVELS.get(named.toLowerCase());
  if (nearest) return { grade: nearest, retired: true };
  const grade = PUZZLE_LEVELS.find((known) => known === named.toLowerCase());
  return grade && { grade, seed };
}
