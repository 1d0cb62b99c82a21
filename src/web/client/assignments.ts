import * as v from 'valibot';
import { type Attempt, AttemptSchema } from '../../arithmetic/attempt.ts';
import { IdSchema, list } from '../../arithmetic/fields.ts';
import { HomeworkSchema } from '../../classroom/homework/homework.ts';
import { PracticeSchema } from '../../learning/practice.ts';
import { stored } from '../platform/storage.ts';
import { PuzzleWorkingSchema } from '../practice/puzzle/working.ts';
import { LocalGameSchema } from './saved-game.ts';

const AssignmentSchema = v.object({
  id: IdSchema,
  /** One of this device's players. */
  player: IdSchema,
  homework: HomeworkSchema,
  game: v.optional(LocalGameSchema),
  practice: v.optional(PracticeSchema),
  working: PuzzleWorkingSchema,
  /** From every part. It only grows, so that a later hand-in holds an earlier one. */
  attempts: list(AttemptSchema),
  handedIn: v.optional(v.boolean()),
});
/** One child's work on one homework. */
export type Assignment = v.InferOutput<typeof AssignmentSchema>;

/** The newest first. */
export const assignments = stored('homework', { schema: v.array(AssignmentSchema) });
/** Enough for a class that shares one computer. */
const MOST_KEPT = 40;

export function addAssignment(assignment: Assignment): void {
  const kept = [...(assignments.read() ?? [])];
  // The oldest that has been handed in makes room, or else the oldest of all.
  if (kept.length >= MOST_KEPT) kept.splice(kept.map(({ handedIn }) => handedIn).lastIndexOf(true), 1);
  assignments.write([assignment, ...kept]);
}

export function changeAssignment(id: string, change: Partial<Assignment>, made: readonly Attempt[] = []): void {
  assignments.write(
    assignments.read()?.map((before) => {
      if (before.id !== id) return before;
      const added = made.filter((attempt) => before.attempts.every((other) => other.id !== attempt.id));
      return { ...before, ...change, attempts: [...before.attempts, ...added] };
    }),
  );
}

export function forgetHomeworkOf(child: string): void {
  const rest = assignments.read()?.filter(({ player }) => player !== child);
  assignments.write(rest?.length ? rest : undefined);
}
