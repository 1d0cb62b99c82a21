import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { riskOf } from '../../src/coach/kinds.ts';
import { botChoice, overCount, pairReadings, winChances } from '../../src/index.ts';
import { DECK } from '../../src/rules/cards.ts';
import { CLASSIC } from '../../src/rules/games.ts';
import { SEATS, unseenCards } from '../../src/rules/round.ts';
import { deal } from '../support/round.ts';
import { sweep } from '../support/sweep.ts';
import { pointsOut, trueChances } from './brute-force.ts';
import { HOUSE_RULES, latePosition, replay, written } from './positions.ts';

const anyLatePosition = fc
  .tuple(fc.string(), fc.constantFrom(...SEATS), fc.constantFrom(...HOUSE_RULES), fc.boolean())
  .map((recipe) => latePosition(...recipe));

describe('overCount', () => {
  test('agrees with looking at every pair that is left', () => {
    fc.assert(
      fc.property(anyLatePosition, (round) => {
        const pairs = unseenCards(round).flatMap((a, index, all) => all.slice(index + 1).map((b) => [a, b]));
        const { total } = round.hands[round.turn];
        const over = pairs.filter((pair) => pairReadings(...pair).every(({ value }) => total + value > 100));
        expect(overCount(round)).toEqual({ over: over.length, of: pairs.length });
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    [70, '22.8'],
    [80, '31.7'],
    [85, '61.2'],
    [90, '80.5'],
    [95, '94.3'],
  ])('from a full deck, hits at %i go over %s in 100 times', (total, percent) => {
    expect(((100 * riskOf(CLASSIC, total, DECK).over) / 1326).toFixed(1)).toBe(percent);
  });
});

describe('winChances is within 2 points of brute force', () => {
  const expectClose = (round) =>
    expect(pointsOut(winChances(round), trueChances(round)), written(round)).toBeLessThan(2);

  describe.each(HOUSE_RULES)('with $dealerOver and ties $ties', (rules) => {
    const generated = (count, seat, thin) =>
      Array.from({ length: count }, (_, index) => latePosition(`${Object.values(rules)} ${index}`, seat, rules, thin));

    test('for the Dealer', () => {
      for (const round of [...generated(sweep(3, 10), 'dealer', false), ...generated(sweep(3, 10), 'dealer', true)])
        expectClose(round);
    });

    test('for Player 2', () => {
      for (const round of generated(sweep(1, 4), 'player2', true)) expectClose(round);
    });

    test.each([
      ['Player 1 on a full deck', '10S 9H = 90 / 10D 10H / 9C 10C'],
      [
        'Player 1 with few safe cards left',
        '2S QD, 3D JS, AC QC, 2C 7H, KH 4D, 2H 3H, QH AH, 3C 3S, 2D AD = 90 / 9H 8D / 10S 9D',
      ],
      ['Player 2 level with Player 1', '10S 9H = 90 / 10D 9D = 90 / 9C 10C'],
      ['Player 2 behind 100', '10S 10H = 100 / 10D 9D = 90 / 9C 10C'],
      ['Player 2 after Player 1 went over', '10S 9H, 5C 5D = 115 / 9D 10H = 90 / 9C 10C'],
      [
        'Player 2 where the last ace decides whether the Dealer gives up',
        '6S AS, QS 2H, 2C KD, 3H QD, AC 4D, JD AH, 2S 6H, 4S QC, QH 5H = 98 / AD JS, 3C JH, 5S JC, KH 5D, KS 5C, 3S KC, 7D 2D = 95 / 7H 8H',
      ],
      [
        'Player 2 with 22 cards left',
        '6D 2C, KD 5C, KH 2S, 4C KC, JD 4S, 5H 2H, 3S 4D, 5D AD = 94 / AH 9D, JS 3D, 5S QD, AC 7C, 3C JC, 6S AS, 3H QC = 76 / 9S 10S',
      ],
      ['a Dealer level with both', '10S 9H = 90 / 10D 9D = 90 / 9C 10C = 90'],
    ])('for %s', (_, position) => expectClose(replay(position, rules)));
  });
});

describe('winChances', () => {
  test('gives a Dealer below 80 no stay, and one on 80 a stay', () => {
    const players = (dealer) => deal('10S 9H', '9D 9S', dealer).score().stay().score().stay().score().round;
    expect(Object.keys(winChances(players('9C 8C')))).toEqual(['hit']);
    expect(winChances(players('10C 8C')).stay).toBe(0);
  });

  test('is certain when the result is', () => {
    expect(winChances(deal('10S 10H', '9D 9S', '2C 3C').score().round)).toEqual({ hit: 0, stay: 1 });
  });

  test('is always from 0 to 1, and the expert takes the greater', () => {
    fc.assert(
      fc.property(anyLatePosition, (round) => {
        const { hit, stay = -1 } = winChances(round);
        for (const chance of Object.values(winChances(round))) expect(chance >= 0 && chance <= 1).toBe(true);
        expect(botChoice(round, 'expert').type).toBe(hit > stay + 1e-12 ? 'hit' : 'stay');
      }),
      { numRuns: 30 },
    );
  });
});

describe.each([overCount, winChances])('$name refuses', (ask) => {
  const start = deal('10S 9H', '9D 9S', '10C 10D');
  const refusal = (code) => expect.objectContaining({ name: 'RuleError', code });

  test('a pair that is not scored yet', () => {
    expect(() => ask(start.round)).toThrow(refusal('score-first'));
    expect(() => ask(start.score().hit('2C 3C').round)).toThrow(refusal('score-first'));
  });

  test('a round that is over', () => {
    expect(() => ask(start.score().stay().score().stay().score().stay().round)).toThrow(refusal('round-over'));
  });

  test('what is not a round, by name', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        expect(() => ask(value)).toThrow(TypeError);
        expect(() => ask(value)).toThrow(/^round must be/);
      }),
    );
  });
});
