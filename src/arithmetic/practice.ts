import { type Attempt, isRight, isRightFirstTime } from './attempt.ts';
import type { Sum } from './sum.ts';

const QUESTIONS_BETWEEN = 2;

export interface Practice {
  questions: { sum: Sum; again?: boolean; first?: 'right' | 'missed' }[];
  /** How many have been answered, which is also the index of the one being asked. */
  done: number;
}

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
