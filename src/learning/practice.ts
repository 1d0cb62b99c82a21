import * as v from 'valibot';
import { type Attempt, isRight, isRightFirstTime } from '../arithmetic/attempt.ts';
import { wholeNumber } from '../arithmetic/fields.ts';
import { type Sum, SumSchema } from '../arithmetic/sum.ts';

const QUESTIONS_BETWEEN = 2;

export const PracticeSchema = v.object({
  questions: v.array(
    v.object({ sum: SumSchema, again: v.optional(v.boolean()), first: v.optional(v.picklist(['right', 'missed'])) }),
  ),
  /** How many have been answered, which is also the index of the one being asked. */
  done: wholeNumber(999),
});
export type Practice = v.InferOutput<typeof PracticeSchema>;

export function startPractice(facts: readonly Sum[]): Practice {
  return { questions: facts.map((sum) => ({ sum })), done: 0 };
}

/** A right answer moves on. A missed fact is asked once more, unless that would be straight away. */
export function afterAttempt(practice: Practice, attempt: Pick<Attempt, 'sum' | 'answer' | 'help'>): Practice {
  const { done } = practice;
  const questions = [...practice.questions];
  const asked = questions[done];
  if (!asked) return practice;
  if (!asked.first) {
    const first = isRightFirstTime(attempt) ? 'right' : 'missed';
    questions[done] = { ...asked, first };
    if (first === 'missed' && !asked.again && done < questions.length - 1) {
      questions.splice(done + 1 + QUESTIONS_BETWEEN, 0, { sum: asked.sum, again: true });
    }
  }
  return { questions, done: done + Number(isRight(attempt)) };
}
