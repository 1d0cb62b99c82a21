import { type Attempt, isRight, isRightFirstTime } from './attempt.ts';
import { factKey, PRODUCTS } from './facts.ts';
import { owedFacts, type Progress } from './progress.ts';
import type { Sum } from './sum.ts';

export const PRACTICE_LENGTH = 8;
// The rest are other facts, so that no practice is nothing but hard ones.
const MOST_OWED = 6;
const QUESTIONS_BETWEEN = 2;

export interface Practice {
  questions: { sum: Sum; again?: boolean; first?: 'right' | 'missed' }[];
  /** How many have been answered, which is also the index of the one being asked. */
  done: number;
}

/** Missed facts, then products never tried, then those not seen for longest, mixed up. `random(n)` gives 0 to n − 1. */
export function factsToPractise(progress: Progress, random: (count: number) => number): Sum[] {
  const owed = owedFacts(progress).slice(0, MOST_OWED);
  // Times 1 waits behind every other new fact.
  const lastSeen = (fact: Sum) => progress.standings[factKey(fact)]?.[1] ?? (fact.left === 1 ? 0 : -1);
  const others = shuffled(PRODUCTS, random)
    .filter((fact) => !progress.standings[factKey(fact)]?.[0])
    .sort((a, b) => lastSeen(a) - lastSeen(b));
  const spare = owedFacts(progress).slice(MOST_OWED);
  return shuffled([...owed, ...others, ...spare].slice(0, PRACTICE_LENGTH), random).map((fact) =>
    fact.op === 'multiply' && random(2) ? { ...fact, left: fact.right, right: fact.left } : fact,
  );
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

function shuffled<Item>(items: readonly Item[], random: (count: number) => number): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}
