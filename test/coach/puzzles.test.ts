import fc from 'fast-check';
import { expect, test } from 'vitest';
import { effortOf, GRADES, makePuzzle, PUZZLE_LEVELS, seedOfDay } from '../../src/coach/puzzles.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { pairReadings } from '../../src/index.ts';

const written = ({ pairs }) => pairs.map((pair) => pair.join(' ')).join(', ');

function countWays([pair, ...rest], wanted) {
  if (!pair) return wanted === 0 ? 1 : 0;
  const values = new Set(pairReadings(...pair).map(({ value }) => value));
  return [...values].reduce((ways, value) => ways + countWays(rest, wanted - value), 0);
}

test('any seed gives two to four pairs from one deck, with every way to make 100', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.constantFrom(...GRADES, ...PUZZLE_LEVELS), (seed, grade) => {
      const { pairs, solutions } = makePuzzle(seed, grade);
      expect([2, 3, 4]).toContain(pairs.length);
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

test('every puzzle of a grade takes more work than any of the grade below', () => {
  const [easy, medium, hard] = GRADES.map((grade) =>
    Array.from({ length: 30 }, (_, seed) => effortOf(makePuzzle(String(seed), grade))),
  );
  expect(Math.max(...easy)).toBeLessThan(Math.min(...medium));
  expect(Math.max(...medium)).toBeLessThan(Math.min(...hard));
});

// Shared links rely on these. If one fails, mend the code and leave the expectation alone.
test('a seed keeps its puzzles', () => {
  const puzzles = ['1', 'room 12', 'ñandú'].flatMap((seed) => GRADES.map((grade) => written(makePuzzle(seed, grade))));
  expect(puzzles).toMatchInlineSnapshot(`
    [
      "7C 10S, JS 3S",
      "6S KS, 2C QC, 10C JH",
      "QD 8H, JH 9S, JS 6H, 3C AC",
      "8D QC, 2H KD",
      "10D 7S, 9D AH, 4H 5H",
      "KH 10D, 5H AS, QD 4S, 6C JC",
      "7H QC, 3C JC",
      "9H 7D, 7S KS, 10S KC",
      "10H AS, 7S QH, AD QS, 5S 2H",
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
