import { expect, test } from 'vitest';
import { seatOrder } from '../../src/index.ts';
import { rolls } from '../support/round.ts';

test.each([
  ['highest is Player 1 and lowest deals', '12 65 43', [1, 2, 0]],
  ['doubles deals, however high', '66 12 43', [2, 1, 0]],
  ['the lowest of several doubles deals', '55 22 65', [2, 0, 1]],
  ['doubles settles a tie with the Dealer', '33 42 65', [2, 1, 0]],
  ['a tie for lowest is rolled again', '12 21 65', undefined],
  ['a tie for highest is rolled again', '12 65 56', undefined],
  ['the same lowest doubles is rolled again', '22 22 65', undefined],
])('%s', (_rule, rolled, expected) => {
  expect(seatOrder(rolls(rolled))).toEqual(expected);
});

test('all 46,656 outcomes give the one seating that the rules allow, or none', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const everyRoll = faces.flatMap((a) => faces.map((b) => [a, b]));
  const outcomes = everyRoll.flatMap((a) => everyRoll.flatMap((b) => everyRoll.map((c) => [a, b, c])));
  const seatings = rolls('012 021 102 120 201 210');
  const total = ([a, b]) => a + b;
  const claimToDeal = (roll) => (roll[0] === roll[1] ? 100 : 0) - total(roll);

  const wrong = outcomes.filter((rolled) => {
    const allowed = seatings.filter((order) => {
      const [first, second, dealer] = order.map((index) => rolled[index]);
      return claimToDeal(dealer) > Math.max(claimToDeal(first), claimToDeal(second)) && total(first) > total(second);
    });
    return String(seatOrder(rolled) ?? '') !== String(allowed);
  });
  expect(outcomes).toHaveLength(46_656);
  expect(wrong).toEqual([]);
});

test('a bad roll is named', () => {
  expect(() => seatOrder(rolls('12 34'))).toThrow(
    new TypeError('rolls must be an array of 3 rolls, not an array of 2'),
  );
  expect(() => seatOrder(rolls('12 345 11'))).toThrow(/rolls\[1\] must be/);
  expect(() => seatOrder(rolls('12 34 17'))).toThrow(
    new RangeError('rolls[2][1] must be one of 1, 2, 3, 4, 5, 6, not 7'),
  );
});
