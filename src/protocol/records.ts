import * as v from 'valibot';
import { AttemptSchema } from '../arithmetic/attempt.ts';

// Both take `Authorization: Bearer SECRET`, and `?lesson=N` for one lesson instead of all.

/** Answers with the classroom's `ReportSchema`. Marking choices is most of the work, and `?choices=skip` leaves it out. */
export const REPORT_PATH = 'api/class/report';
/** Answers with an `AnswersPage`. */
export const ANSWERS_PATH = 'api/class/answers';

export const AnswersPageSchema = v.object({
  /** In the order they were made. */
  answers: v.array(v.object({ ...AttemptSchema.entries, lesson: v.number() })),
  /** Pass this as `?after=` for the next page. `null` on the last. */
  next: v.nullable(v.number()),
});
export type AnswersPage = v.InferOutput<typeof AnswersPageSchema>;
