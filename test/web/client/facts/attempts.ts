import fc from 'fast-check';
import { readFact } from '../../../../src/arithmetic/fact-links.ts';
import { answerTo } from '../../../../src/arithmetic/sum.ts';
import { NO_PROGRESS } from '../../../../src/web/client/facts/child.ts';
import { admit } from '../../../../src/web/client/facts/merge.ts';

let made = 0;

/** An attempt at `7x8` or `56+27`, later than the one before, and at a question of its own unless told otherwise. */
export function attempt(fact, right = true, more = {}) {
  const sum = readFact(fact);
  const answer = answerTo(sum) + (right ? 0 : 1);
  const id = `attempt-${++made}`;
  return { id, player: 'p', question: id, sum, typed: `${answer}`, answer, help: 'none', hints: 0, at: made, ...more };
}

export const newCounter = () => (++made).toString(16).padStart(16, '0');

/** A device that knows these children, each of whose id is their name. */
export function deviceWith(...names) {
  const child = (name) => ({ id: name, name, animal: 'fox', ...NO_PROGRESS });
  return admit([], names.map(child), newCounter).players;
}

const upTo = (max) => fc.integer({ min: 1, max });
export const anyFact = fc.oneof(
  fc.tuple(upTo(12), upTo(12)).map(([a, b]) => `${a}x${b}`),
  fc.tuple(upTo(12), upTo(12)).map(([a, b]) => `${a * b}/${b}`),
  fc.tuple(upTo(90), upTo(10)).map(([a, b]) => `${a + b}-${b}`),
  fc.tuple(upTo(100), upTo(121)).map(([a, b]) => `${a}+${b}`),
);
