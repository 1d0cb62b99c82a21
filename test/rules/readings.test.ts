import { describe, expect, test } from 'vitest';
import { pairReadings } from '../../src/index.ts';
import { DECK, rankOf } from '../../src/rules/cards.ts';
import { CLASSIC, choicesOf } from '../../src/rules/games.ts';
import { cards } from '../support/round.ts';

const PAIRS = DECK.flatMap((a, index) => DECK.slice(index + 1).map((b) => [a, b]));
const values = (pair) => [...new Set(pairReadings(...pair).map(({ value }) => value))].sort((a, b) => a - b);
const percent = (pairs) => ((100 * pairs.length) / PAIRS.length).toFixed(1);

test.each([
  ['10S 9H', [90]],
  ['KS QH', [20]],
  ['KS 4H', [14, 40]],
  ['JS 10H', [20, 100]],
  ['AS 9H', [9, 10, 20, 99]],
  ['AS KH', [10, 11, 21, 110]],
  ['AS AH', [1, 2, 11, 12, 22, 121]],
])('%s makes %j', (pair, expected) => {
  expect(values(cards(pair))).toEqual(expected);
});

test('two aces have eight readings, of which six differ in value', () => {
  expect(pairReadings('AS', 'AH')).toHaveLength(8);
  expect(choicesOf(CLASSIC, ['AS', 'AH'])).toHaveLength(6);
});

describe('every pair of cards', () => {
  test('is read as the sheet says, either way round', () => {
    const worth = (card) => ({ A: [1, 11], J: [10], Q: [10], K: [10] })[rankOf(card)] ?? [Number(rankOf(card))];
    for (const [a, b] of PAIRS.flatMap((pair) => [pair, pair.toReversed()])) {
      const numberCards = [a, b].filter((card) => /^\d/.test(card)).length;
      const faceCards = [a, b].filter((card) => /^[JQK]/.test(card)).length;
      const expected = worth(a).flatMap((left) =>
        worth(b).flatMap((right) => [
          ...(numberCards < 2 ? [`${left} add ${right} ${left + right}`] : []),
          ...(faceCards < 2 ? [`${left} multiply ${right} ${left * right}`] : []),
        ]),
      );
      const found = pairReadings(a, b).map(({ left, op, right, value }) => `${left} ${op} ${right} ${value}`);
      expect(found.sort(), `${a} ${b}`).toEqual(expected.sort());
    }
  });

  test('agrees with the counts of an independent implementation', () => {
    const kind = (pair) =>
      pair
        .map((card) => rankOf(card).replace(/[QK]/, 'J'))
        .sort()
        .join();
    expect(PAIRS).toHaveLength(1326);
    expect(new Set(PAIRS.map(kind)).size).toBe(66);
    expect(percent(PAIRS.filter((pair) => values(pair).length > 1))).toBe('47.5');
    expect(percent(PAIRS.filter((pair) => values(pair).some((value) => value >= 80 && value <= 100)))).toBe('16.6');
  });
});

test.each([
  ['1S', 'AS', 'unknown-card'],
  ['as', 'KS', 'unknown-card'],
  ['AS', undefined, 'unknown-card'],
  ['AS', 'AS', 'card-already-dealt'],
])('%s and %s is refused as %s', (a, b, code) => {
  expect(() => pairReadings(a, b)).toThrow(expect.objectContaining({ name: 'RuleError', code }));
});
