import * as v from 'valibot';
import { AttemptSchema } from '../../../arithmetic/attempt.ts';
import { IdSchema, wholeNumber } from '../../../arithmetic/fields.ts';
import { GRADES, type Grade } from '../../../coach/puzzles.ts';
import { WorkingSchema } from './working.ts';

/** One child's run of puzzles, kept so that a reload loses nothing. */
export const RunSchema = v.object({
  /** New for each puzzle, and the start of its questions' names. */
  id: IdSchema,
  grade: v.picklist(GRADES),
  seed: v.string(),
  working: WorkingSchema,
  /** From every puzzle of the run, until someone claims them. */
  attempts: v.array(AttemptSchema),
  made: wholeNumber(1e6),
});
export type Run = v.InferOutput<typeof RunSchema>;

/** The id that whoever is at a puzzle plays under. */
export const PUZZLER = 'puzzler';

export interface PuzzleName {
  grade: Grade;
  seed: string;
}

/** What follows `#/make-100/` in a link. The seed is missing from a link that asks only for a grade. */
export function readPuzzleLink(rest: readonly string[]): { grade: Grade; seed?: string } | undefined {
  // A link at the end of a sentence is often copied with its full stop.
  const [, named, seed] = /^(\w+)(?:\/([\w-]{1,40}))?[.,)]?$/.exec(rest.join('/')) ?? [];
  const grade = GRADES.find((known) => known === named?.toLowerCase());
  return grade && { grade, seed };
}
