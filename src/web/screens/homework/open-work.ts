import * as v from 'valibot';
import type { Attempt } from '../../../arithmetic/attempt.ts';
import type { Player } from '../../../table/players.ts';
import {
  type Assignment,
  homeworkAttemptRows,
  homeworkSource,
  partsRows,
  type SavedParts,
} from '../../client/assignments.ts';
import type { DevicePlayer } from '../../client/facts/child.ts';
import type { Learner } from '../../client/learner.ts';
import { asSeated, deviceLearner } from '../../client/players.ts';
import { NO_WORKING, type PuzzleWorking, PuzzleWorkingSchema } from '../../practice/puzzle/working.ts';

/** The homework on the screen: whose it is, and how far it has got. */
export interface OpenWork extends Assignment, SavedParts {
  working: PuzzleWorking;
  /** From every part. It only grows, so that a later hand-in holds an earlier one. */
  attempts: readonly Attempt[];
  /** Whose it is now, under the id that it was begun with. */
  seat: Player;
  learner: Learner;
}

/** It is `undefined` until its rows have been read. */
export function openWork(assignment: Assignment, child: DevicePlayer): OpenWork | undefined {
  const { id, homework } = assignment;
  const [saved, tries] = [partsRows.watch(id).value, homeworkAttemptRows.watch(id).value];
  if (!saved || !tries) return undefined;
  const { knowledge, settings, record } = deviceLearner(homeworkSource(assignment));
  const working = saved[0]?.working;

  return {
    ...assignment,
    ...saved[0],
    working: v.is(PuzzleWorkingSchema, working) ? working : NO_WORKING,
    attempts: [...tries].sort((a, b) => a.place - b.place).map(({ attempt }) => attempt),
    seat: { ...asSeated(child), id: assignment.player },
    learner: {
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
