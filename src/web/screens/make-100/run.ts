import * as v from 'valibot';
import { AttemptSchema } from '../../../arithmetic/attempt.ts';
import { IdSchema } from '../../../arithmetic/fields.ts';
import { deviceLearner, ownerOf, sourceIn } from '../../client/players.ts';
import { groupOf, type PuzzleName, PuzzleRunSchema, puzzleRows } from '../../client/saved-puzzles.ts';
import { stored } from '../../platform/storage.ts';
import { NO_WORKING, PuzzleWorkingSchema } from '../../practice/puzzle/working.ts';

/** This child's own go at a puzzle, or else a new one with this `id`. It is `undefined` until the rows have been read. */
export function runOf(name: PuzzleName, child: string, id: string) {
  const runs = puzzleRows.watch(groupOf(name)).value;
  if (!runs) return undefined;
  const begun = runs.find((run) => ownerOf(sourceIn(run.id, run.player))?.id === child);
  const working = v.is(PuzzleWorkingSchema, begun?.working) ? begun.working : NO_WORKING;
  return { id, player: child, ...name, ...begun, working };
}

/** What earlier releases kept in the tab. Version 1 named no player, and held answers back until a child claimed them. */
const inTab = stored('make-100', {
  schema: v.array(
    v.object({
      ...PuzzleRunSchema.entries,
      player: v.optional(IdSchema),
      grade: v.string(),
      attempts: v.optional(v.array(AttemptSchema)),
    }),
  ),
  migrations: { 1: (run) => [run] },
});

/** A run of a retired level can never be opened, so only its answers are kept. */
export function upgradeRuns(child: string): void {
  const runs = inTab.read();
  if (!runs) return;
  for (const { attempts = [], player = child, ...rest } of runs) {
    for (const attempt of attempts) deviceLearner(sourceIn(rest.id, player)).record(attempt);
    const run = { ...rest, player };
    if (v.is(PuzzleRunSchema, run)) puzzleRows.put(run);
  }
  inTab.write(undefined);
}
