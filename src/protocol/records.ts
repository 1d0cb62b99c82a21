import type { Attempt } from '../arithmetic/attempt.ts';

// Both take `Authorization: Bearer SECRET`, and `?lesson=N` for one lesson instead of all.

/** Answers with the classroom's `Report`. Marking choices is most of the work, and `?choices=skip` leaves it out. */
export const REPORT_PATH = 'api/class/report';
/** Answers with an `AnswersPage`. */
export const ANSWERS_PATH = 'api/class/answers';

export interface AnswersPage {
  /** In the order they were made. */
  answers: (Attempt & { lesson: number })[];
  /** Pass this as `?after=` for the next page. `null` on the last. */
  next: number | null;
}
