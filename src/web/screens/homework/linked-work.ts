import type { Attempt } from '../../../arithmetic/attempt.ts';
import { homeworkFor } from '../../../classroom/homework/homework.ts';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';
import type { Assignment } from '../../client/assignments.ts';
import { homeworkAttemptRows, homeworkSource } from '../../client/assignments.ts';
import type { DevicePlayer } from '../../client/facts/child.ts';
import type { DeviceSource } from '../../client/players.ts';
import { asSeated, deviceLearner } from '../../client/players.ts';
import type { OpenWork } from '../../practice/homework/open-work.ts';
import { openWork } from '../../practice/homework/open-work.ts';

/** A link's homework, which keeps its own answers until they are handed in. */
export interface LinkedWork extends OpenWork {
  /** From every part. It only grows, so that a later hand-in holds an earlier one. */
  attempts: readonly Attempt[];
  source: DeviceSource;
}

/** It is `undefined` until its rows have been read. */
export function linkedWork(assignment: Assignment, child: DevicePlayer): LinkedWork | undefined {
  const { id } = assignment;
  const homework = homeworkFor(assignment.homework, child.name ?? '');
  const tries = homeworkAttemptRows.watch(id).value;
  const source = homeworkSource(assignment);
  const learner = deviceLearner(source);

  function record(attempt: Attempt) {
    const made = homeworkAttemptRows.watch(id).peek() ?? [];
    if (made.some((row) => row.attempt.id === attempt.id)) return;
    homeworkAttemptRows.put({ assignment: id, place: made.length, attempt });
    learner.record(attempt);
  }

  const work = openWork({
    id,
    homework,
    rules: { ...DEFAULT_SETTINGS, game: homework.game },
    // Whose it is now, under the id that it was begun with.
    seat: { ...asSeated(child), id: assignment.player },
    learner: { ...learner, id: child.id, record },
  });
  const attempts = tries && [...tries].sort((a, b) => a.place - b.place).map(({ attempt }) => attempt);
  return work && attempts && { ...work, attempts, source };
}
