import * as v from 'valibot';
import { AttemptSchema } from '../../../arithmetic/attempt.ts';
import { IdSchema } from '../../../arithmetic/fields.ts';
import { PUZZLE_LEVELS, type PuzzleLevel } from '../../../coach/puzzles.ts';
import { ownerOf } from '../../client/players.ts';
import { stored } from '../../platform/storage.ts';
import { PuzzleWorkingSchema } from '../../practice/puzzle/working.ts';
import { RETIRED_LEVELS } from './link.ts';

const RunSchema = v.object({
  /** Also the start of its questions' names. */
  id: IdSchema,
  /** Who began it. The first release did not ask. */
  player: v.optional(IdSchema),
  grade: v.picklist([...PUZZLE_LEVELS, ...RETIRED_LEVELS.keys()]),
  seed: v.string(),
  working: PuzzleWorkingSchema,
  /** Version 1 held answers back until a child claimed them. */
  attempts: v.optional(v.array(AttemptSchema)),
});
/** One child's work on one puzzle. */
export type Run = v.InferOutput<typeof RunSchema>;
export type PuzzleName = { grade: PuzzleLevel; seed: string };

/** Kept so that a reload, or a look at another puzzle, loses nothing. */
const runs = stored('make-100', {
  schema: v.array(RunSchema),
  migrations: { 1: (run) => [run] },
});
const RUNS_KEPT = 8;

/** This child's own, so that the next child to sit down starts afresh. */
export function runOf({ grade, seed }: PuzzleName, child: string): Run | undefined {
  const isTheirs = ({ id, player }: Run) => !player || ownerOf({ activity: id, player })?.id === child;
  return runs.current.value?.find((run) => run.grade === grade && run.seed === seed && isTheirs(run));
}

/** Whatever their puzzle, since one of a retired level can never be opened. */
export function runsHoldingAnswers(): Run[] {
  return runs.read()?.filter(({ attempts }) => attempts) ?? [];
}

export function keepRun(run: Run): void {
  runs.write([run, ...(runs.read() ?? []).filter(({ id }) => id !== run.id)].slice(0, RUNS_KEPT));
}
