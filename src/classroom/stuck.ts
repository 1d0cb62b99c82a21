import * as v from 'valibot';
import type { Attempt } from '../arithmetic/attempt.ts';
import { SumSchema } from '../arithmetic/sum.ts';
import type { TableState } from '../table/state.ts';
import { stepOf } from '../table/step.ts';

// One slip is ordinary. By the second the game has already offered its own help.
const WRONG_TRIES_WHEN_STUCK = 2;

/** For the teacher's eyes only. */
export const StuckSchema = v.object({
  player: v.string(),
  sum: SumSchema,
  /** Their latest wrong answers to it, oldest first. */
  typed: v.array(v.string()),
});
export type Stuck = v.InferOutput<typeof StuckSchema>;

/** The child who keeps missing the sum that a table is waiting for. `attempts` are that game's, in order. */
export function whoIsStuck(state: TableState, attempts: readonly Attempt[]): Stuck | undefined {
  const step = stepOf(state);
  if (step.type !== 'answer') return undefined;
  const player = state.players[step.chair].id;
  // A right answer would have ended the question, so these are all wrong.
  const tries = attempts.filter((attempt) => attempt.player === player && attempt.question === step.question);
  if (tries.length < WRONG_TRIES_WHEN_STUCK) return undefined;
  return { player, sum: step.sum, typed: tries.slice(-3).map(({ typed }) => typed) };
}
