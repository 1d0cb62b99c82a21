import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultInGrouping } from '../../src/classroom/grouping.ts';
import { groupingOf, seatingOf, swapped, upToDate } from '../../src/classroom/seating.ts';

/** `'ab- c--'` */
const written = (seating) =>
  seating
    .map((id) => id ?? '-')
    .join('')
    .replace(/...(?!$)/g, '$& ');
const plan = (...tables) => seatingOf(tables.map((table) => [...table]));

test('a plan always ends with one empty table', () => {
  expect(written(upToDate(plan('ab', 'c', '', ''), [], []))).toBe('ab- c-- ---');
  expect(written(upToDate([], [], []))).toBe('---');
});

test('a newcomer takes a free chair, a removed child leaves one, and nobody else moves', () => {
  expect(written(upToDate(plan('abc', 'de'), [...'acdexy'], ['b']))).toBe('a-c dex y-- ---');
});

test('a child whose device has gone to sleep keeps their chair', () => {
  expect(written(upToDate(plan('ab'), ['a'], []))).toBe('ab- ---');
});

test('a table that has been emptied is not played', () => {
  expect(groupingOf(swapped(plan('a', 'bc'), 0, 5))).toEqual([['b', 'c', 'a']]);
});

test('no run of moves loses a child or seats one twice', () => {
  const children = [...'abcdefg'];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.nat())), (moves) => {
      let seating = upToDate([], children, []);
      for (const [a, b] of moves) seating = upToDate(swapped(seating, a % seating.length, b % seating.length), [], []);
      expect(faultInGrouping(groupingOf(seating))).toBeUndefined();
      expect(groupingOf(seating).flat().sort()).toEqual(children);
    }),
  );
});
