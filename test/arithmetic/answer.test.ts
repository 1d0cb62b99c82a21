import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnswer } from '../../src/arithmetic/answer.ts';
import { recogniseSlip } from '../../src/arithmetic/slips.ts';
import { sum } from '../support/round.ts';

test.each('56| 56 |056|5 6|56.|56.0|56,0|56!|+56|=56|7 x 8 = 56|５６|٥٦|۵۶|५६|𝟝𝟞|\u200f56'.split('|'))(
  '%j is 56',
  (typed) => {
    expect(readAnswer(typed)).toBe(56);
  },
);

test.each(['', ' ', 'abc', '5o', '7x8', '1e2', '0x38', '5²', '½', '56 =', '.', '--5', 'Infinity', '9'.repeat(25)])(
  '%j is not a number',
  (typed) => expect(readAnswer(typed)).toBeUndefined(),
);

test('a number that no sum has for its answer is still a number', () => {
  expect(['-5', '5.5', '-0'].map(readAnswer)).toEqual([-5, 5.5, 0]);
});

test('tenths need no zero before the mark, and a thousand may be written with one', () => {
  const typed = ['.8', ',8', '0,80', '5.600', '1,000', '1.084', '1 084', '1.08'];
  expect(typed.map(readAnswer)).toEqual([0.8, 0.8, 0.8, 5.6, 1000, 1084, 1084, 1.08]);
});

test('anything typed is a finite number or nothing', () => {
  const typing = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[\d .,=+-]*$/));
  fc.assert(
    fc.property(typing, (typed) => Number.isFinite(readAnswer(typed) ?? 0)),
    { numRuns: 2000 },
  );
});

test.each([
  ['7 × 8', 48, { kind: 'neighbouring-fact', neighbour: sum('6 × 8') }],
  ['7 × 8', 15, { kind: 'other-operation' }],
  ['10 + 4', 40, { kind: 'other-operation' }],
  ['7 × 8', 65, { kind: 'swapped-digits' }],
  ['56 + 27', 73, { kind: 'dropped-carry' }],
  ['56 + 27', 713, { kind: 'columns-side-by-side' }],
  ['52 + 27', 69, undefined],
  ['7 × 8', 31, undefined],
  ['2 × 2', 4, undefined],
])('%s = %i looks like %j', (asked, answer, slip) => {
  expect(recogniseSlip(sum(asked), answer)).toEqual(slip);
});
