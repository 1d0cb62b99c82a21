import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeSum } from '../../../src/arithmetic/sum.ts';
import { makePuzzle, PUZZLE_LEVELS } from '../../../src/coach/puzzles.ts';
import { CLASSIC, choicesOf } from '../../../src/rules/games.ts';
import {
  afterAskingForClue,
  afterChoosing,
  afterOpening,
  afterSolving,
  NO_WORKING,
  otherSolutions,
  progressOf,
} from '../../../src/web/practice/puzzle/working.ts';

const taskOf = (puzzle, working) => progressOf(puzzle, working).task;

/** Does every sum rightly and takes `choose(task)` at each choice, up to the next ending. */
function workThrough(puzzle, from, choose, asked = []) {
  for (let working = from; ; ) {
    const task = taskOf(puzzle, working);
    if (task.type === 'missed' || task.type === 'made') return working;
    if (task.sum) asked.push(writeSum(task.sum));
    working = task.sum ? afterSolving(working, task.sum) : afterChoosing(working, task.slot.pair, choose(task));
  }
}

test('from any first try, clues lead to 100 with at most one clue to each pair, and the other ways are the rest', () => {
  fc.assert(
    fc.property(fc.constantFrom(...PUZZLE_LEVELS), fc.nat(), fc.nat(), (level, seed, whim) => {
      const puzzle = makePuzzle(`${seed}`, level);
      const choose = ({ slot, clue }) => clue?.reading ?? slot.choices[(whim >> (3 * slot.pair)) % slot.choices.length];
      let working = workThrough(puzzle, NO_WORKING, choose);
      for (const _ of puzzle.pairs) {
        if (taskOf(puzzle, working).type === 'made') break;
        working = workThrough(puzzle, afterAskingForClue(puzzle, working), choose);
      }
      const { task, total, slots } = progressOf(puzzle, working);
      expect([task.type, total]).toEqual(['made', 100]);
      expect(otherSolutions(puzzle, slots)).toHaveLength(puzzle.solutions.length - 1);
    }),
    { numRuns: 40 },
  );
});

const PAIRS = [
  ['QD', '8H'],
  ['JH', '9S'],
  ['JS', '6H'],
  ['3C', 'AC'],
];
const worth = (values) => PAIRS.map((pair, at) => choicesOf(CLASSIC, pair).find(({ value }) => value === values[at]));
const HARD = { pairs: PAIRS, solutions: [worth([18, 19, 60, 3])] };
const adding = ({ slot }) => slot.choices[0];
const firstWay = () => workThrough(HARD, NO_WORKING, adding);

test('each pair is worked out and then added on, and the total moves only after that', () => {
  const asked = [];
  workThrough(HARD, NO_WORKING, adding, asked);
  expect(asked).toEqual(['10 + 8', '10 + 9', '18 + 19', '10 + 6', '37 + 16', '3 + 1', '53 + 4']);

  const { chosen, solved } = firstWay();
  const shown = (count) => {
    const { slots, total } = progressOf(HARD, { chosen, solved: solved.slice(0, count) });
    return [slots.filter((slot) => slot.solved).length, total];
  };
  expect([0, 1, 2, 3].flatMap(shown)).toEqual([0, 0, 1, 18, 2, 18, 2, 37]);
});

test('going over 100 ends a try at once', () => {
  const working = workThrough(HARD, NO_WORKING, ({ slot }) => slot.choices[1]);
  expect(progressOf(HARD, working)).toMatchObject({ total: 170, task: { type: 'missed' } });
});

test('when the game does the sums, only the choices are asked', () => {
  expect(progressOf(HARD, { chosen: [18, 19], solved: [] }, true)).toMatchObject({
    total: 37,
    task: { type: 'choose' },
  });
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
