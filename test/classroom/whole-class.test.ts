import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { writeExpression } from '../../src/arithmetic/sum.ts';
import { questionsAbout } from '../../src/classroom/whole-class/discussion.ts';
import {
  ClassHandSchema,
  cardsLeft,
  movesIn,
  newHand,
  obviousMove,
  playHand,
  shownPairs,
  steadyReading,
  undoMove,
  wins,
} from '../../src/classroom/whole-class/hand.ts';
import { inTen, possibleTotals } from '../../src/classroom/whole-class/totals.ts';
import { riskOf } from '../../src/coach/kinds.ts';
import { pairReadings } from '../../src/index.ts';
import { DECK } from '../../src/rules/cards.ts';
import { CLASSIC } from '../../src/rules/games.ts';
import { seededChance } from '../../src/table/seeded-chance.ts';
import { cards } from '../support/round.ts';
import { dealClass } from '../support/whole-class.ts';
import '../support/seed.ts';

const lowCards = DECK.filter((card) => /^[A23K]/.test(card));
const somePairs = fc
  .oneof(...[DECK, lowCards].map((deck) => fc.shuffledSubarray([...deck], { minLength: 2, maxLength: 12 })))
  .map((drawn) => drawn.flatMap((card, index) => (index % 2 ? [[drawn[index - 1], card]] : [])));

/** Every child there could be, as the values they took: any reading of each pair, sitting down at any point. */
function everyChild([pair, ...later], taken = []) {
  if (!pair || add(taken) > 100) return [];
  return pairReadings(...pair).flatMap(({ value }) => [[...taken, value], ...everyChild(later, [...taken, value])]);
}
const add = (values) => values.reduce((a, b) => a + b, 0);

describe('totals', () => {
  test('are those of the rules page', () => {
    const totals = possibleTotals(['6D 7C', 'KS 5H', 'QH 3S'].map(cards));
    expect(totals.map(({ total }) => total)).toEqual([42, 57, 70, 87, 92, 105, 122]);
    expect(totals.filter(({ standing }) => standing).map(({ total }) => total)).toEqual([70, 87]);
    expect(totals[2].ways.map(writeExpression)).toEqual(['(6 × 7) + (10 + 5) + (10 + 3)']);
  });

  test('and their ways are those of every child there could be', () => {
    fc.assert(
      fc.property(somePairs, (pairs) => {
        const children = everyChild(pairs);
        const totals = possibleTotals(pairs);
        const ways = totals.flatMap(({ total, ways }) => ways.map((way) => `${total}: ${way.map((r) => r.value)}`));
        expect(ways.sort()).toEqual([...new Set(children.map((taken) => `${add(taken)}: ${taken}`))].sort());
        const standing = children.filter((taken) => taken.length === pairs.length && add(taken) <= 100).map(add);
        expect(new Set(totals.filter((each) => each.standing).map(({ total }) => total))).toEqual(new Set(standing));
      }),
      { numRuns: 60 },
    );
  });

  test('of the latest pair are kept back until the teacher shows them', () => {
    const second = dealClass('6D 7C', '9S 9H').next('KS 5H');
    expect(shownPairs(second.hand)).toEqual([cards('6D 7C')]);
    expect(shownPairs(second.show().hand)).toHaveLength(2);
  });
});

describe('odds', () => {
  test('count every pair of the cards really left', () => {
    fc.assert(
      fc.property(somePairs, fc.integer({ min: 1, max: 100 }), ([dealers, ...pairs], total) => {
        const left = DECK.filter((card) => ![dealers, ...pairs].flat().includes(card));
        const hits = left.flatMap((a, index) => left.slice(index + 1).map((b) => pairReadings(a, b)));
        const over = hits.filter((readings) => readings.every(({ value }) => total + value > 100)).length;
        const deck = cardsLeft({ ...newHand(), pairs, dealerPairs: [dealers] });
        expect(riskOf(CLASSIC, total, deck)).toEqual({ over, of: hits.length });
      }),
      { numRuns: 40 },
    );
  });

  test('are never rounded to "never" or "always"', () => {
    expect([0, 1, 49, 50, 317, 949, 999, 1000].map((over) => inTen({ over, of: 1000 }))).toEqual([
      0, 0.5, 0.5, 1, 3, 9, 9.5, 10,
    ]);
  });
});

describe('who wins', () => {
  const winners = ({ hand }) => [42, 80, 81, 100, 105].filter((total) => wins(hand, total));
  const on81 = (rules?) => dealClass('6D 7C', '9S 9H', rules).sit().score('9 × 9');

  test('those who are not over, and at least level with the Dealer', () => {
    expect(winners(on81().stay())).toEqual([81, 100]);
    expect(winners(on81({ ties: 'dealer' }).stay())).toEqual([100]);
  });

  test('when the Dealer is over, all who are not, or everyone by the house rule', () => {
    expect(winners(on81().hit('5S 6S').score('5 × 6'))).toEqual([42, 80, 81, 100]);
    expect(winners(on81({ dealerOver: 'both-win' }).hit('5S 6S').score('5 × 6'))).toEqual([42, 80, 81, 100, 105]);
  });

  test('the Dealer, without playing, when every child is over', () => {
    const sitting = dealClass('10D 9C', '9S 9H', { dealerOver: 'both-win' }).next('8S 8H').sit();
    expect(winners(sitting.move({ type: 'all-over' }))).toEqual([]);
    expect(dealClass('10D 9C', '9S 9H').sit().move({ type: 'all-over' }).hand).toBeUndefined();
  });
});

describe('the teacher', () => {
  test('must hit below 80, reads only as the rules allow, and cannot deal to an empty floor', () => {
    const sitting = dealClass('6D 7C', '9S 8H').sit();
    expect(sitting.score('9 + 8').hand).toBeUndefined();
    expect(sitting.score('9 × 8').stay().hand).toBeUndefined();
    expect(movesIn(dealClass('10D 9C', '9S 9H').next('8S 8H').show().hand)).toEqual([{ type: 'all-sitting' }]);
  });

  test('is offered the highest reading that is not over, or else the lowest', () => {
    expect([0, 50, 91, 99].map((total) => steadyReading(cards('AS 9H'), total).value)).toEqual([99, 20, 9, 9]);
  });

  test('can undo any move, and the obvious ones always reach an ending with something to discuss', () => {
    fc.assert(
      fc.property(fc.string(), fc.array(fc.nat(), { maxLength: 12 }), (seed, picks) => {
        const chance = seededChance(seed);
        let hand = newHand();
        for (let step = 0; hand.phase !== 'ended'; step++) {
          const moves = movesIn(hand);
          expect(moves).toContainEqual(obviousMove(hand));
          const next = playHand(hand, moves[picks[step] % moves.length] ?? obviousMove(hand), chance);
          expect(undoMove(next)).toEqual(hand);
          hand = v.parse(ClassHandSchema, JSON.parse(JSON.stringify(next)));
        }
        expect(undoMove(playHand(hand, { type: 'play-again' }, chance))).toEqual(hand);
        expect(questionsAbout(hand)).not.toEqual([]);
      }),
    );
  });
});

test('questions for discussion come from the hand just played', () => {
  const ended = (playing) => questionsAbout(playing.sit().score('9 × 8').hit('2S 5S').score('2 × 5').stay().hand);
  expect(ended(dealClass('6D 7C', '9S 8H').next('KS 5H').next('QH 3S'))).toMatchObject([
    { type: 'stand-or-sit', total: 87, inTen: 7 },
    { type: 'dealer-forced', total: 72 },
    { type: 'gap', total: 92 },
  ]);
  expect(ended(dealClass('KD 5C', '9S 8H').next('QS 5H')).slice(0, 2)).toEqual([
    { type: 'hundred' },
    { type: 'two-ways', total: 65 },
  ]);
  expect(ended(dealClass('6D 7C', '9S 8H').next('AS 9H')).slice(0, 2)).toMatchObject([
    { type: 'smaller-safer', total: 42, safe: { value: 20 }, over: { value: 99 } },
    { type: 'adding-wins', number: 9 },
  ]);
});
