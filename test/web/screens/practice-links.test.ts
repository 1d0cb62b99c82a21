import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_LINKED_FACTS, readFact, readFacts, writeFacts } from '../../../src/arithmetic/fact-links.ts';
import { factKey, PRODUCTS } from '../../../src/arithmetic/facts.ts';
import { writeSum } from '../../../src/arithmetic/sum.ts';
import { findLinks } from '../../../src/classroom/links.ts';
import { PUZZLE_LEVELS } from '../../../src/coach/puzzles.ts';
import { routes } from '../../../src/web/routes.ts';
import { readPuzzleLink } from '../../../src/web/screens/make-100/link.ts';
import { anyFact } from '../client/facts/attempts.ts';

const restOf = (hash) => findLinks(hash)[0].rest;
const follow = (query) => readFacts(new URLSearchParams(restOf(`#/practise?${query}`)).get('facts'));

test.each([
  ['7x8,6x9,56%2B27', ['7 × 8', '6 × 9', '56 + 27'], []],
  ['56+27', ['56 + 27'], []],
  ['7 X 8; 6×9, 11*11,.', ['7 × 8', '6 × 9', '11 × 11'], []],
  ['7x8,8x7,7x8', ['7 × 8'], []],
  ['7x8,13x3,0x4,seven,7x,1.5x2,-3x2,1000%2B1', ['7 × 8'], ['13x3', '0x4', 'seven', '7x', '1.5x2', '-3x2', '1000+1']],
  ['12x12,56/7,56%2F8,144÷12,83-27,9−9', ['12 × 12', '56 ÷ 7', '56 ÷ 8', '144 ÷ 12', '83 − 27', '9 − 9'], []],
  ['7/56,7/2,7/0,96/2,27-83,47x6,7t8,7p8', [], ['7/56', '7/2', '7/0', '96/2', '27-83', '47x6', '7t8', '7p8']],
  ['', [], []],
])('facts=%s', (list, sums, leftOut) => {
  const read = follow(`facts=${list}`);
  expect([read.facts.map(writeSum), read.leftOut]).toEqual([sums, leftOut]);
});

test('a list that is too long is cut, and says what it lost', () => {
  const { facts, leftOut } = follow(`facts=${writeFacts(PRODUCTS)}`);
  expect([facts.length, leftOut.length]).toEqual([MOST_LINKED_FACTS, 78 - MOST_LINKED_FACTS]);
});

test('a written list reads back', () => {
  const lists = fc.uniqueArray(anyFact.map(readFact), { selector: factKey });
  fc.assert(
    fc.property(lists, (facts) => void expect(follow(`facts=${writeFacts(facts)}`)).toEqual({ facts, leftOut: [] })),
  );
});

test('any text gives only facts that can be kept', () => {
  const text = fc.string({ unit: fc.constantFrom(...'01279x+/ ,,.×e-') });
  fc.assert(
    fc.property(fc.oneof(text, fc.string({ unit: 'binary' })), (list) => {
      for (const fact of readFacts(list).facts) expect(factKey(readFact(factKey(fact)))).toBe(factKey(fact));
    }),
  );
});

test.each([
  ['harder/Week_3-a', { grade: 'harder', seed: 'Week_3-a' }],
  ['Easier/123.', { grade: 'easier', seed: '123' }],
  ['harder', { grade: 'harder' }],
  ['Easy/123.', { grade: 'easier', retired: true }],
  ['medium', { grade: 'easier', retired: true }],
  ['hard/abc', { grade: 'harder', retired: true }],
  ['tricky/123', undefined],
  ['easier/two words', undefined],
  ['easier/1/2', undefined],
])('make-100/%s', (rest, puzzle) => {
  expect(readPuzzleLink(restOf(`#/make-100/${rest}`).split('/').slice(1))).toEqual(puzzle);
});

test('a link to a puzzle names that puzzle or none', () => {
  const seeds = fc.oneof(fc.stringMatching(/^[\w-]{1,40}$/), fc.string({ minLength: 2 }));
  fc.assert(
    fc.property(fc.constantFrom(...PUZZLE_LEVELS), seeds, (grade, seed) => {
      const read = readPuzzleLink(routes['make-100']({ grade, seed }).split('/').slice(2));
      expect(read).toEqual(/^[\w-]{1,40}$/.test(seed) ? { grade, seed } : undefined);
    }),
  );
});
