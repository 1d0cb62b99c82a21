import * as v from 'valibot';
import { IdSchema, list, wholeNumber } from '../arithmetic/fields.ts';
import { HomeworkSchema } from '../classroom/homework/homework.ts';
import { DoneSchema } from '../learning/sources.ts';

// Homework that a server sets for a class. It needs no link: the class knows each child's game and facts.

export const HOMEWORKS_KEPT = 12;
export const MOST_DAYS_DUE = 365;

const ClassHomeworkSchema = v.object({
  ...v.omit(HomeworkSchema, ['class', 'game', 'readAloud', 'own']).entries,
  id: v.pipe(v.string(), v.regex(/^[a-z\d]{1,32}$/)),
  /** The last day for it, by the teacher's calendar. Late work still counts. */
  due: wholeNumber(100_000),
});
export type ClassHomework = v.InferOutput<typeof ClassHomeworkSchema>;

export const NewHomeworkSchema = v.pipe(
  ClassHomeworkSchema,
  v.check(({ setOn, due }) => due >= setOn && due <= setOn + MOST_DAYS_DUE),
  v.check(({ rounds, facts, puzzle }) => rounds + facts > 0 || puzzle !== 'none'),
);

/** How far it has got is noted by sign-in, so that it changes hands with that sign-in's answers. */
export const StoredHomeworkSchema = v.object({
  ...ClassHomeworkSchema.entries,
  begun: list(v.object({ source: v.string(), done: DoneSchema })),
});
export type StoredHomework = v.InferOutput<typeof StoredHomeworkSchema>;

export const TeachersHomeworkSchema = v.object({
  ...ClassHomeworkSchema.entries,
  begun: list(v.object({ child: v.string(), done: DoneSchema })),
});
export type TeachersHomework = v.InferOutput<typeof TeachersHomeworkSchema>;

/** `done` is on any device, and is left out until they have begun. */
export const PupilsHomeworkSchema = v.object({ ...ClassHomeworkSchema.entries, done: v.optional(DoneSchema) });
export type PupilsHomework = v.InferOutput<typeof PupilsHomeworkSchema>;

/** How far a pupil has got with one homework, by their device's word. */
export const ProgressSchema = v.object({ homework: IdSchema, done: DoneSchema });
export type Progress = v.InferOutput<typeof ProgressSchema>;
