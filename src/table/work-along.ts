import { readAnswer } from '../arithmetic/answer.ts';
import { type Attempt, isRight, tryIn } from '../arithmetic/attempt.ts';
import type { Command, Refusal } from './commands.ts';
import type { Chair } from './players.ts';
import type { TableState } from './state.ts';
import { stepOf } from './step.ts';

/** More tell a teacher nothing new, and must not use up a game's room for its players' own moves. */
export const WRONG_TRIES_KEPT = 8;

/**
 * A bystander's try at a sum that the table has put to another chair, now or earlier in the game. It is `undefined`
 * if there is nothing new to record. `earlier` include all attempts at that sum so far.
 */
export function attemptAlong(
  state: TableState,
  chair: Chair,
  command: Extract<Command, { type: 'work-along' }>,
  earlier: readonly Attempt[],
  { id, at }: Pick<Attempt, 'id' | 'at'>,
): Attempt | Refusal | undefined {
  const { question, typed } = command;
  const step = stepOf(state);
  const asked =
    step.type === 'answer' && step.question === question
      ? step
      : state.asked.find((each) => each.question === question);
  if (!asked || asked.chair === chair) return 'not-now';
  const answer = readAnswer(typed);
  if (answer === undefined) return 'not-a-number';

  const player = state.players[chair].id;
  const attempt = { id, player, question, sum: asked.sum, answer, at, ...tryIn(command) };
  const tries = earlier.filter((each) => each.player === player && each.question === question);
  const spent = tries.some(isRight) || (tries.length >= WRONG_TRIES_KEPT && !isRight(attempt));
  return spent ? undefined : attempt;
}
