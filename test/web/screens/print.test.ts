import { expect, test } from 'vitest';
import { rankOf } from '../../../src/rules/cards.ts';
import { findReading, pairReadings } from '../../../src/rules/readings.ts';
import { usualPaper } from '../../../src/web/screens/print/paper.ts';
import { PUZZLE_SETS, puzzleSet } from '../../../src/web/screens/print/puzzle-set.ts';

test('every answer in every key is legal and makes 100', () => {
  for (const { pairs, solutions } of PUZZLE_SETS.flatMap(puzzleSet)) {
    // The key has room for three.
    expect([1, 2, 3]).toContain(solutions.length);
    for (const readings of solutions) {
      const values = pairs.map((pair, index) => findReading(pairReadings(...pair), readings[index]).value);
      expect(values.reduce((total, value) => total + value)).toBe(100);
    }
  }
});

test('a set that has been printed never changes', () => {
  expect(puzzleSet('A').map(({ pairs }) => pairs.flat().map(rankOf).join(' '))).toMatchInlineSnapshot(`
    [
      "A 4 8 5 6 Q",
      "J 7 A 4 5 5",
      "4 5 A 6 4 Q",
      "9 A 5 J 8 5",
      "7 9 J 9 K A 7 A",
      "8 7 A J A 3 10 Q",
    ]
  `);
});

test.each([
  ['en-US', 'letter'],
  ['es-419', 'letter'],
  ['zh-Hans-CA', 'letter'],
  ['en-GB', 'a4'],
  ['es-ES', 'a4'],
  ['ca', 'a4'],
  ['', 'a4'],
])('a browser in "%s" starts on %s paper', (locale, paper) => {
  expect(usualPaper(locale)).toBe(paper);
});
