import * as v from 'valibot';
import { IdSchema, kind, list, wholeNumber } from '../arithmetic/fields.ts';
import { ClassHandSchema, TeacherMoveSchema } from '../classroom/whole-class/hand.ts';
import { PairNameSchema, PupilCommandSchema, WorkingSchema } from '../classroom/whole-class/pupil.ts';
import { GAME_IDS } from '../rules/games.ts';

// The whole-class game with devices.

const number = v.number();
/** `game` changes with each deal. `step` counts the teacher's moves, so that a late or second press does nothing. */
const shared = { game: IdSchema, step: number, hand: ClassHandSchema };

export const WHOLE_CLASS_ORDERS = [
  /** Begins a lesson, or takes the place of the tables during one. */
  kind('start-whole-class', { game: v.optional(v.picklist(GAME_IDS)) }),
  kind('whole-class', { step: wholeNumber(1e9), move: TeacherMoveSchema }),
] as const;

/** A pupil's move. `pair` is from their step, or from the extra sum that they are answering. */
export const HandMoveSchema = v.object({
  id: IdSchema,
  game: IdSchema,
  pair: PairNameSchema,
  command: PupilCommandSchema,
});

/** In the roster. Each pupil's workings are entries, from the revision `after`. */
export const StoredWholeClassSchema = v.object({ ...shared, after: number, dealtIn: list(IdSchema), activeAt: number });
export type StoredWholeClass = v.InferOutput<typeof StoredWholeClassSchema>;

/** What the column `entries.working` holds. */
export const StoredWorkingSchema = v.object({ player: IdSchema, ...WorkingSchema.entries });
export type StoredWorking = v.InferOutput<typeof StoredWorkingSchema>;

export const PupilsHandSchema = v.object({
  ...shared,
  workings: list(WorkingSchema),
  dealtIn: v.boolean(),
  spared: v.boolean(),
});
export type PupilsHand = v.InferOutput<typeof PupilsHandSchema>;

/** It names nobody. `totals` are lowest first, and empty until the teacher shows them. */
export const RoomsHandSchema = v.object({ ...shared, ready: number, of: number, totals: list(number) });
export type RoomsHand = v.InferOutput<typeof RoomsHandSchema>;

/** `working` are the ids of the pupils who are not ready. */
export const TeachersHandSchema = v.object({ ...RoomsHandSchema.entries, working: list(IdSchema) });
export type TeachersHand = v.InferOutput<typeof TeachersHandSchema>;
