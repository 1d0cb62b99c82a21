import * as v from 'valibot';
import { AttemptSchema } from '../../arithmetic/attempt.ts';
import { IdSchema } from '../../arithmetic/fields.ts';
import { type Homework, HomeworkSchema } from '../../classroom/homework/homework.ts';
import { PracticeSchema } from '../../learning/practice.ts';
import { liveCollection, readRows } from '../platform/live-rows.ts';
import { askToKeepStorage } from '../platform/persistence.ts';
import { moveSource, ownerOf, sourceIn, storedSource } from './players.ts';
import { LocalGameSchema } from './saved-game.ts';

export const AssignmentSchema = v.object({
  id: IdSchema,
  /** The player who began it. Its source says whose it is now. */
  player: IdSchema,
  homework: HomeworkSchema,
});

/** One child's go at one homework. */
export type Assignment = v.InferOutput<typeof AssignmentSchema>;

export const assignmentRows = liveCollection('assignments', AssignmentSchema, ({ id }) => ['', id]);

export const PartsSchema = v.object({
  id: IdSchema,
  game: v.optional(LocalGameSchema),
  practice: v.optional(PracticeSchema),
  /** The puzzle's own screen reads it. */
  working: v.optional(v.unknown()),
});

/** How far each part of a homework has got. It is read only when that homework is open, as are its attempts. */
export type SavedParts = v.InferOutput<typeof PartsSchema>;

export const partsRows = liveCollection('homework-parts', PartsSchema, ({ id }) => [id, '']);

/** Every try, for the hand-in. `place` orders them, since a clock can be put back. */
export const homeworkAttemptRows = liveCollection(
  'homework-attempts',
  v.object({ assignment: IdSchema, place: v.number(), attempt: AttemptSchema }),
  ({ assignment, attempt }) => [assignment, attempt.id],
);

export const homeworkSource = ({ id, player }: Assignment) => sourceIn(id, player);

/** Whichever was begun or taken up last comes first. They are `undefined` until they have been read. */
export function assignments(): Assignment[] | undefined {
  const at = (assignment: Assignment) => storedSource(homeworkSource(assignment))?.at ?? 0;
  return assignmentRows
    .watch()
    .value?.slice()
    .sort((a, b) => at(b) - at(a));
}

export function homeworkOf(player: string): Assignment[] {
  return assignments()?.filter((each) => ownerOf(homeworkSource(each))?.id === player) ?? [];
}

/** A player's own go at a homework, if they have begun one. */
export function assignmentOf(homework: Homework, player: string): Assignment | undefined {
  const wanted = JSON.stringify(homework);
  return homeworkOf(player).find((each) => JSON.stringify(each.homework) === wanted);
}

export function beginHomework(homework: Homework, player: string): void {
  // Only its first eight characters go in a hand-in. In hex, two in a large class's year would now and then be alike.
  const id = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(18)))).replace(/\W/g, '_');
  const assignment = { id, player, homework };
  moveSource(homeworkSource(assignment), player);
  assignmentRows.put(assignment);
  askToKeepStorage();
}

/** What a hand-in calls this go. It is the same however often the homework is handed in, and whoever's it is. */
export const workIdOf = ({ id }: Pick<Assignment, 'id'>) => id.slice(0, 8);

/** The homework that a hand-in's `work` belongs to, if it was done on this device. */
export async function ownHomework(work: string): Promise<Homework | undefined> {
  const begun = assignmentRows.watch();
  await readRows();
  return begun.value?.find((assignment) => workIdOf(assignment) === work)?.homework;
}
