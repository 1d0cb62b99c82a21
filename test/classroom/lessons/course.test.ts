import { expect, test } from 'vitest';
import { nextLesson, paperPlanks } from '../../../src/classroom/lessons/course.ts';
import { memoryClass } from '../../support/class.ts';

const taught = (...lessons) => lessons.map((lesson, week) => ({ lesson, day: 7 * week, planks: 0 }));

test.each([
  [[], 1],
  [[1, 2], 3],
  [[1, 3], 4],
  [[1, 2, 3, 1], 4],
  [[1, 3, 4, 5, 6], 2],
  [[1, 2, 3, 4, 5, 6], undefined],
])('after lessons %j, the next is %s', (lessons, next) => {
  expect(nextLesson(taught(...lessons))).toBe(next);
});

test('a lesson that was only looked at can be taken back, but no plank goes with it', () => {
  const kept = memoryClass();
  kept.change({ type: 'taught', lesson: 1, day: 0, planks: 500 });
  kept.change({ type: 'taught', lesson: 2, day: 7, planks: 0 });
  for (const lesson of [1, 2]) kept.change({ type: 'untaught', lesson });
  expect([nextLesson(kept.record.course), paperPlanks(kept.record.course)]).toEqual([2, 500]);
});
