import type { Homework } from '../../../classroom/homework/homework.ts';
import { makePuzzle } from '../../../coach/puzzles.ts';
import type { Done } from '../../../learning/sources.ts';
import { replay } from '../../../table/apply.ts';
import { stepOf } from '../../../table/step.ts';
import { amountOf, type HomeworkPart, partsOf } from '../../messages/homework.ts';
import { progressOf } from '../../practice/puzzle/working.ts';
import type { OpenWork } from './open-work.ts';

/** The whole class gets the same puzzle, so that they can talk about it. */
export function puzzleOf({ setOn, puzzle }: Homework) {
  return { seed: `homework-${setOn}`, grade: puzzle === 'none' ? 'easier' : puzzle };
}

export function doneOf({ homework, game, practice, working }: OpenWork): Done {
  const state = game && replay(game.log);
  const isBetweenRounds = state && ['round-over', 'game-over'].includes(stepOf(state).type);
  const { seed, grade } = puzzleOf(homework);
  const waiting = practice?.questions.slice(practice.done).filter(({ again }) => !again).length ?? homework.facts;
  const isAsking = practice !== undefined && practice.done < practice.questions.length;
  return {
    rounds: state ? state.earlier.length + Number(isBetweenRounds) : 0,
    // A missed fact comes once more, and the last is not done until it has.
    facts: homework.facts - Math.max(waiting, Number(isAsking)),
    puzzle: working.solved.length > 0 && progressOf(makePuzzle(seed, grade), working).task.type === 'made',
  };
}

export function partsLeft(homework: Homework, done: Done): HomeworkPart[] {
  return partsOf(homework).filter((part) => Number(done[part]) < amountOf(homework, part));
}
