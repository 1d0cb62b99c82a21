import { GRADES, PUZZLE_LEVELS } from '../../../coach/puzzles.ts';

export const LEVELS = [...PUZZLE_LEVELS, ...GRADES];

/** What follows `#/make-100/` in a link. The seed is missing from a link that asks only for a level. */
export function readPuzzleLink(rest: readonly string[]): { grade: (typeof LEVELS)[number]; seed?: string } | undefined {
  // A link at the end of a sentence is often copied with its full stop.
  const [, named, seed] = /^(\w+)(?:\/([\w-]{1,40}))?[.,)]?$/.exec(rest.join('/')) ?? [];
  const grade = LEVELS.find((known) => known === named?.toLowerCase());
  return grade && { grade, seed };
}
