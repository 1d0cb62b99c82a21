import fc from 'fast-check';
import { expect, test } from 'vitest';
import { effortOf, makePuzzle, PUZZLE_LEVELS, seedOfDay } from '../../src/coach/puzzles.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { pairReadings } from '../../src/index.ts';

const written = ({ pairs }) => pairs.map((pair) => pair.join(' ')).join(', ');

function countWays([pair, ...rest], wanted) {
  if (!pair) return wanted === 0 ? 1 : 0;
  const values = new Set(pairReadings(...pair).map(({ value }) => value));
  return [...values].reduce((ways, value) => ways + countWays(rest, wanted - value), 0);
}

test('any seed gives three or four pairs from one deck, with every way to make 100', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.constantFrom(...PUZZLE_LEVELS), (seed, grade) => {
      const { pairs, solutions } = makePuzzle(seed, grade);
      expect([3, 4]).toContain(pairs.length);
      expect(new Set(pairs.flat()).size).toBe(pairs.length * 2);
      expect(solutions.length).toBeGreaterThan(0);
      expect(solutions).toHaveLength(countWays(pairs, 100));
      for (const solution of solutions) {
        for (const [index, pair] of pairs.entries()) expect(pairReadings(...pair)).toContainEqual(solution[index]);
        expect(solution.reduce((total, { value }) => total + value, 0)).toBe(100);
      }
    }),
  );
});

test('every harder puzzle takes more work than any easier one', () => {
  const [easier, harder] = PUZZLE_LEVELS.map((level) =>
    Array.from({ length: 30 }, (_, seed) => effortOf(makePuzzle(String(seed), level))),
  );
  expect(Math.max(...easier)).toBeLessThan(Math.min(...harder));
});

// Shared links rely on these. If one fails, mend the code and leave the expectation alone.
test('a seed keeps its puzzles', () => {
  const puzzles = ['1', 'room 12', 'ñandú'].flatMap((seed) =>
    PUZZLE_LEVELS.map((level) => written(makePuzzle(seed, level))),
  );
  expect(puzzles).toMatchInlineSnapshot(`
    [
      "9H 4S, 3C AS, QS 5D",
      "KC 3S, AD QH, 6H 6D, 3C QC",
      "3C 9C, 5H AH, QS 8H",
      "AS 4D, 3S JS, AH 10S, 8S 9D",
      "8H 3S, 5H AD, 6C QS",
      "QS 3C, QC AD, AH 4D, 9H 8D",
    ]
  `);
});

test('a seed keeps its picks', () => {
  const random = seededRandom('room 12');
  expect(Array.from({ length: 8 }, () => random(52)).join(' ')).toMatchInlineSnapshot(`"22 27 9 34 46 29 47 35"`);
});

test.each(PUZZLE_LEVELS)('a month of %s puzzles all need a real choice, and bring varied facts', (level) => {
  const month = Array.from({ length: 30 }, (_, day) => makePuzzle(seedOfDay(new Date(2027, 3, day + 1)), level));
  const products = (way) => way.filter(({ op }) => op === 'multiply');
  for (const { pairs, solutions } of month) {
    const values = pairs.map((pair) => pairReadings(...pair).map(({ value }) => value));
    expect(values.filter((each) => new Set(each).size > 1).length).toBeGreaterThan(1);
    for (const pick of [Math.min, Math.max]) expect(values.reduce((sum, each) => sum + pick(...each), 0)).not.toBe(100);
    for (const way of solutions)
      expect(products(way).filter(({ left, right }) => left === 10 || right === 10).length).toBeLessThan(2);
  }
  const met = month.flatMap(({ solutions }) => products(solutions[0]).map(({ value }) => value));
  expect(new Set(met).size).toBeGreaterThan(15);
});

test('a date keeps its two puzzles, from midnight to midnight', () => {
  const [early, late] = [new Date(2027, 2, 9, 0, 0), new Date(2027, 2, 9, 23, 59)].map(seedOfDay);
  expect([early, late]).toEqual(['2027-03-09', '2027-03-09']);
  expect(PUZZLE_LEVELS.map((level) => written(makePuzzle(early, level)))).toMatchInlineSnapshot(`
    [
      "5S 7H, 6S JS, AS 4C",
      "JS 4H, 7C 6H, AS 5D, AH AD",
    ]
  `);
});
