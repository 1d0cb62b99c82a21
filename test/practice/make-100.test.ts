import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeExpression, writeSum } from '../../src/arithmetic/sum.ts';
import { GRADES, makePuzzle } from '../../src/coach/puzzles.ts';
import {
  afterAskingForClue,
  afterChoosing,
  afterOpening,
  afterSolving,
  afterTotal,
  NO_WORKING,
  slotsOf,
  taskOf,
} from '../../src/web/screens/make-100/working.ts';

/** Does every sum rightly and takes `choose(task)` at each choice, up to the next ending. */
function workThrough(puzzle, from, choose) {
  for (let working = from; ; ) {
    const task = taskOf(puzzle, working);
    if (task.type === 'missed' || task.type === 'made') return working;
    if (task.type === 'choose') working = afterChoosing(working, task.pair, choose(task));
    else working = task.sum ? afterSolving(working, task.sum) : afterTotal(working, task.way, task.total);
  }
}

test('from any first try, clues lead to 100 with at most one change to each pair', () => {
  fc.assert(
    fc.property(fc.constantFrom(...GRADES), fc.nat(), fc.nat(), (grade, seed, whim) => {
      const puzzle = makePuzzle(`${seed}`, grade);
      let working = workThrough(
        puzzle,
        NO_WORKING,
        ({ slot, pair }) => slot.choices[(whim >> (3 * pair)) % slot.choices.length],
      );
      for (const _ of puzzle.pairs) {
        if (taskOf(puzzle, working).type === 'made') break;
        working = workThrough(puzzle, afterAskingForClue(puzzle, working), ({ clue }) => clue.reading);
      }
      expect(taskOf(puzzle, working)).toMatchObject({ type: 'made', total: 100 });
    }),
    { numRuns: 40 },
  );
});

// Q 8, J 9, J 6 and 3 A.
const HARD = makePuzzle('1', 'hard');
const firstWay = () => workThrough(HARD, NO_WORKING, ({ slot }) => slot.choices[0]);

test('a value is not shown until the child has worked it out', () => {
  const chosen = afterChoosing(NO_WORKING, 1, slotsOf(HARD, NO_WORKING)[1].choices[1]);
  const task = taskOf(HARD, chosen);
  expect([task.type, writeSum(task.sum), task.slot.solved]).toEqual(['pair', '10 × 9', false]);
  expect(slotsOf(HARD, afterSolving(chosen, task.sum)).map(({ solved }) => solved)).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

test('typing 100 for a way that is not 100 solves nothing, and twice brings the total a step at a time', () => {
  let working = { ...firstWay(), tried: [] };
  const { way } = taskOf(HARD, working);
  expect(writeExpression(way)).toBe('(10 + 8) + (10 + 9) + (10 + 6) + (3 + 1)');
  working = afterTotal(working, way, 100);
  expect(taskOf(HARD, working).type).toBe('total');

  working = afterTotal(working, way, 100);
  const steps = [];
  for (let task = taskOf(HARD, working); task.type === 'step'; task = taskOf(HARD, working)) {
    steps.push(writeSum(task.sum));
    working = afterSolving(working, task.sum);
  }
  expect(steps).toEqual(['18 + 19', '37 + 16', '53 + 4']);
  expect(taskOf(HARD, afterTotal(working, way, 57))).toMatchObject({ type: 'missed', total: 57 });
});

test('going back to a way already tried asks nothing again', () => {
  const opened = afterOpening(firstWay(), 0);
  expect(taskOf(HARD, afterChoosing(opened, 0, taskOf(HARD, opened).slot.choices[0])).type).toBe('missed');
});

test('the first clue keeps the reading back, and the second names it', () => {
  const once = afterAskingForClue(HARD, firstWay());
  expect(taskOf(HARD, once).clue).toMatchObject({ reading: { value: 60 }, named: false });
  expect(taskOf(HARD, afterAskingForClue(HARD, once)).clue).toMatchObject({ reading: { value: 60 }, named: true });
});
