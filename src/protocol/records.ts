import * as v from 'valibot';
import { AttemptSchema } from '../arithmetic/attempt.ts';
import { ReceiptSchema } from '../classroom/class.ts';
import { CourseSchema } from '../classroom/lessons/course.ts';
import { ReportSchema, ScoreSchema } from '../learning/report.ts';
import { SourceSchema } from '../learning/sources.ts';

// A class's HTTP routes. Each takes `Authorization: Bearer SECRET`. The report and the answers are of everything,
// unless they are given `?lesson=N` or `?week=MONDAY`.

/** Answers with a `ClassReport`. */
export const REPORT_PATH = 'api/class/report';
/** Answers with an `AnswersPage`. Given a report's `?until=` and `?credit=`, it has just what that counted, or is 409. */
export const ANSWERS_PATH = 'api/class/answers';

export const ClassReportSchema = v.object({
  ...ReportSchema.entries,
  /** The last revision that it read. */
  until: v.number(),
  /** Changes when a hand-in comes, or a source changes hands or goes. */
  credit: v.string(),
});
export type ClassReport = v.InferOutput<typeof ClassReportSchema>;

export const AnswersPageSchema = v.object({
  /** In the order they were stored. `player` is who is credited now, and outside a lesson `lesson` is 0. */
  answers: v.array(v.object({ ...AttemptSchema.entries, lesson: v.number() })),
  /** Pass this as `?after=` for the next page. `null` on the last. */
  next: v.nullable(v.number()),
});
export type AnswersPage = v.InferOutput<typeof AnswersPageSchema>;

/** `POST` a `ClassChange` as JSON. It answers with a `ChangedSchema`, once that is stored and the teacher's pages are told. */
export const CHANGES_PATH = 'api/class/changes';
export const MAX_CHANGE_BYTES = 1_000_000;
export const ChangedSchema = v.object({ ok: v.literal(true), ...ReceiptSchema.entries });

/** Answers with a `SourcesSchema`: every hand-in, or with `?child=ID` all of that child's sources and their scores. */
export const SOURCES_PATH = 'api/class/sources';
export const SourcesSchema = v.object({
  sources: v.array(v.object({ ...SourceSchema.entries, score: v.optional(ScoreSchema) })),
});

/** Answers with a `CourseReplySchema`: the lessons that the class has had, and all the planks in its bridge. */
export const COURSE_PATH = 'api/class/course';
export const CourseReplySchema = v.object({ course: CourseSchema, planks: v.number() });
