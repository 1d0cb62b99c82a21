import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultInGrouping } from '../../src/classroom/grouping.ts';
import { groupingOf, maySwap, seatingOf, swapped, upToDate } from '../../src/classroom/seating.ts';

/** `'ab- c--'` */
const written = (seating) =>
  seating
    .map((id) => id ?? '-')
    .join('')
    .replace(/...(?!$)/g, '$& ');
/** Capitals play another game. */
const gameFor = (child) => (child < 'a' ? 'brackets' : 'classic');
const plan = (...tables) => seatingOf(tables.map((table) => [...table]));

test('a plan always ends with one empty table', () => {
  expect(written(upToDate(plan('ab', 'c', '', ''), [], [], gameFor))).toBe('ab- c-- ---');
  expect(written(upToDate([], [], [], gameFor))).toBe('---');
});

test('a newcomer takes a free chair, a removed child leaves one, and nobody else moves', () => {
  expect(written(upToDate(plan('abc', 'de'), [...'acdexy'], ['b'], gameFor))).toBe('a-c dex y-- ---');
});

test('a child whose device has gone to sleep keeps their chair', () => {
  expect(written(upToDate(plan('ab'), ['a'], [], gameFor))).toBe('ab- ---');
});

test('a table that has been emptied is not played', () => {
  expect(groupingOf(swapped(plan('a', 'bc'), 0, 5))).toEqual([['b', 'c', 'a']]);
});

test('no run of moves loses a child or seats one twice', () => {
  const children = [...'abcdefg'];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.nat())), (moves) => {
      let seating = upToDate([], children, [], gameFor);
      for (const [a, b] of moves)
        seating = upToDate(swapped(seating, a % seating.length, b % seating.length), [], [], gameFor);
      expect(faultInGrouping(groupingOf(seating))).toBeUndefined();
      expect(groupingOf(seating).flat().sort()).toEqual(children);
    }),
  );
});

test('a newcomer, or a child whose game has changed, sits with others on their game', () => {
  expect(written(upToDate(plan('ab', 'C'), [...'abCDe'], [], gameFor))).toBe('abe CD- ---');
  expect(written(upToDate(plan('aBc', 'd'), [...'aBcd'], [], gameFor))).toBe('a-c d-- B-- ---');
});

test('a child can be moved only where the table keeps one game', () => {
  const seating = upToDate(plan('ab', 'CD', 'e'), [], [], gameFor);
  const allowed = seating.flatMap((_, chair) => (maySwap(seating, 0, chair, gameFor) ? chair : []));
  expect(allowed).toEqual([0, 1, 2, 6, 7, 8, 9, 10, 11]);
});
