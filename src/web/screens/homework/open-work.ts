import * as v from 'valibot';
import type { Attempt } from '../../../arithmetic/attempt.ts';
import type { Homework } from '../../../classroom/homework/homework.ts';
import { makePuzzle } from '../../../coach/puzzles.ts';
import type { Done } from '../../../learning/sources.ts';
import { replay } from '../../../table/apply.ts';
import type { Player } from '../../../table/players.ts';
import { stepOf } from '../../../table/step.ts';
import {
  type Assignment,
  homeworkAttemptRows,
  homeworkSource,
  partsRows,
  type SavedParts,
} from '../../client/assignments.ts';
import type { DevicePlayer } from '../../client/facts/child.ts';
import type { Learner } from '../../client/learner.ts';
import { asSeated, type DeviceSource, deviceLearner } from '../../client/players.ts';
import { amountOf, type HomeworkPart, partsOf } from '../../messages/homework.ts';
import { NO_WORKING, type PuzzleWorking, PuzzleWorkingSchema, progressOf } from '../../practice/puzzle/working.ts';

/** The homework on the screen: whose it is, and how far it has got. */
export interface OpenWork extends Assignment, SavedParts {
  working: PuzzleWorking;
  /** From every part. It only grows, so that a later hand-in holds an earlier one. */
  attempts: readonly Attempt[];
  /** Whose it is now, under the id that it was begun with. */
  seat: Player;
  learner: Learner;
  source: DeviceSource;
  done: Done;
  left: HomeworkPart[];
}

/** It is `undefined` until its rows have been read. */
export function openWork(assignment: Assignment, child: DevicePlayer): OpenWork | undefined {
  const { id, homework } = assignment;
  const [saved, tries] = [partsRows.watch(id).value, homeworkAttemptRows.watch(id).value];
  if (!saved || !tries) return undefined;
  const [parts = { id }] = saved;
  const source = homeworkSource(assignment);
  const { knowledge, settings, record } = deviceLearner(source);
  const working = v.is(PuzzleWorkingSchema, parts.working) ? parts.working : NO_WORKING;
  const done = doneOf(homework, parts, working);

  return {
    ...assignment,
    ...parts,
    source,
    working,
    done,
    left: partsOf(homework).filter((part) => Number(done[part]) < amountOf(homework, part)),
    attempts: [...tries].sort((a, b) => a.place - b.place).map(({ attempt }) => attempt),
    seat: { ...asSeated(child), id: assignment.player },
    learner: {
      id: child.id,
      knowledge,
      settings: {
        ...settings,
        // Homework in which the game did the sums would hand in nothing.
        help: settings.help === 'game' ? 'picture' : settings.help,
        tables: homework.tables.length > 0 ? homework.tables : settings.tables,
      },
      record(attempt) {
        const made = homeworkAttemptRows.watch(id).peek() ?? [];
        if (made.some((row) => row.attempt.id === attempt.id)) return;
        homeworkAttemptRows.put({ assignment: id, place: made.length, attempt });
        record(attempt);
      },
    },
  };
}

export function saveParts(id: string, changes: Partial<SavedParts>): void {
  partsRows.put({ ...partsRows.watch(id).peek()?.[0], ...changes, id });
}

/** The whole class gets the same puzzle, so that they can talk about it. */
export function puzzleOf({ setOn, puzzle }: Homework) {
  return { seed: `homework-${setOn}`, grade: puzzle === 'none' ? 'easier' : puzzle };
}

function doneOf(homework: Homework, { game, practice }: SavedParts, working: PuzzleWorking): Done {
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
