import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { writeExpression } from '../../../src/arithmetic/sum.ts';
import { countFinal, histogram, hundredsMade, NO_TOTALS } from '../../../src/classroom/totals.ts';
import { questionsAbout } from '../../../src/classroom/whole-class/discussion.ts';
import {
  ClassHandSchema,
  cardsLeft,
  movesIn,
  newHand,
  obviousMove,
  planksKept,
  playHand,
  shownPairs,
  steadyReading,
  undoMove,
  wins,
} from '../../../src/classroom/whole-class/hand.ts';
import { inTen, possibleTotals, waysTo } from '../../../src/classroom/whole-class/totals.ts';
import { riskOf } from '../../../src/coach/kinds.ts';
import { pairReadings } from '../../../src/index.ts';
import { DECK } from '../../../src/rules/cards.ts';
import { CLASSIC, GAMES, gameOf } from '../../../src/rules/games.ts';
import { drawDeal } from '../../../src/table/chance.ts';
import { seededChance } from '../../../src/table/seeded-chance.ts';
import { cards } from '../../support/round.ts';
import { dealClass } from '../../support/whole-class.ts';

const lowCards = DECK.filter((card) => /^[A23K]/.test(card));
const somePairs = fc
  .oneof(...[DECK, lowCards].map((deck) => fc.shuffledSubarray([...deck], { minLength: 2, maxLength: 12 })))
  .map((drawn) => drawn.flatMap((card, index) => (index % 2 ? [[drawn[index - 1], card]] : [])));

/** Every child there could be, as the values they took: any reading of each pair, sitting down at any point. */
function everyChild(game, [deal, ...later], taken = []) {
  if (!deal || add(taken) > game.pier.end) return [];
  return [...new Set(game.readings(deal).map(({ value }) => value))].flatMap((value) => [
    [...taken, value],
    ...everyChild(game, later, [...taken, value]),
  ]);
}
const add = (values) => values.reduce((a, b) => a + b, 0);

describe('totals', () => {
  test('are those of the rules page', () => {
    const deals = ['6D 7C', 'KS 5H', 'QH 3S'].map(cards);
    const totals = possibleTotals(CLASSIC, deals);
    expect(totals.map(({ total }) => total)).toEqual([42, 57, 70, 87, 92, 105, 122]);
    expect(totals.filter(({ standing }) => standing).map(({ total }) => total)).toEqual([70, 87]);
    expect(waysTo(CLASSIC, deals, 70, 9).map(writeExpression)).toEqual(['(6 × 7) + (10 + 5) + (10 + 3)']);
  });

  test('and their ways are those of every child there could be, in every game', () => {
    const anyGame = fc
      .tuple(fc.constantFrom(...GAMES), fc.string())
      .map(([game, seed]) => [game, drawDeal(game, seededChance(seed)).slice(0, game.hits + 1)]);
    fc.assert(
      fc.property(
        fc.oneof(
          somePairs.map((pairs) => [CLASSIC, pairs]),
          anyGame,
        ),
        ([game, deals]) => {
          const children = everyChild(game, deals);
          const totals = possibleTotals(game, deals);
          const ways = totals.flatMap(({ total, ways }) => {
            const all = waysTo(game, deals, total, ways + 1);
            expect(all).toHaveLength(ways);
            return all.map((way) => `${total}: ${way.map((r) => r.value)}`);
          });
          expect(ways.sort()).toEqual(children.map((taken) => `${add(taken)}: ${taken}`).sort());
          const standing = children
            .filter((taken) => taken.length === deals.length && add(taken) <= game.pier.end)
            .map(add);
          expect(new Set(totals.filter((each) => each.standing).map(({ total }) => total))).toEqual(new Set(standing));
        },
      ),
      { numRuns: 100 },
    );
  });

  test('are counted where their ways could never be listed', () => {
    const brackets = gameOf({ game: 'brackets' });
    const deals = Array.from({ length: 12 }, (_, deal) =>
      brackets.deck.filter((_, place) => place % 13 === deal).slice(0, 3),
    );
    expect(possibleTotals(brackets, deals).find(({ total }) => total === 100).ways).toBeGreaterThan(1e8);
    expect(waysTo(brackets, deals, 100, 3).map((way) => add(way.map(({ value }) => value)))).toEqual([100, 100, 100]);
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
    expect([0, 50, 91, 99].map((total) => steadyReading(CLASSIC, cards('AS 9H'), total).value)).toEqual([99, 20, 9, 9]);
  });

  test('can undo any move, and the obvious ones always reach an ending with something to discuss', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...GAMES),
        fc.string(),
        fc.array(fc.nat(), { maxLength: 40 }),
        (game, seed, picks) => {
          const chance = seededChance(seed);
          let hand = newHand({}, game.id);
          for (let step = 0; hand.phase !== 'ended'; step++) {
            const moves = movesIn(hand);
            expect(moves).toContainEqual(obviousMove(hand));
            const next = playHand(hand, moves[picks[step] % moves.length] ?? obviousMove(hand), chance);
            expect(undoMove(next)).toEqual(hand);
            hand = v.parse(ClassHandSchema, JSON.parse(JSON.stringify(next)));
          }
          expect(undoMove(playHand(hand, { type: 'play-again' }, chance))).toEqual(hand);
          expect(Math.max(hand.pairs.length, hand.dealerPairs.length)).toBeLessThanOrEqual(game.hits + 1);
          expect(questionsAbout(hand)).not.toEqual([]);
        },
      ),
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

describe('another game', () => {
  const dealIn = (game, deal, dealers) => dealClass(deal, dealers, undefined, game);
  const types = ({ hand }) => movesIn(hand).map(({ type }) => type);

  test('limits the hits of the class, and of a Dealer who is still below the line', () => {
    const second = dealIn('brackets', '9S 2H 8C', '3D 7D 10S').next('4S 6H 5C');
    expect(types(second.show())).toEqual(['all-sitting']);
    const least = ({ hand, move }) => move(movesIn(hand).find(({ reading }) => reading?.value === 0));
    const onNothing = least(second.sit());
    expect(types(onNothing)).toEqual(['hit']);
    const { hand } = least(onNothing.hit('AS 2S 3S'));
    expect(hand.phase).toBe('ended');
    expect([0, 100, 101].map((total) => wins(hand, total))).toEqual([true, true, false]);
  });

  test('puts back the Dealer’s unused card, and none of the class’s', () => {
    const sitting = dealIn('table-7', '8H 3S', 'QS 9D').sit();
    expect(cardsLeft(sitting.hand)).toHaveLength(44);
    const scored = sitting.score('7 × 12');
    expect(cardsLeft(scored.hand)).toEqual(expect.arrayContaining(['9D']));
    expect(v.is(ClassHandSchema, scored.hit('9D 2C').hand)).toBe(true);
    expect(v.is(ClassHandSchema, scored.hit('QS 2C').hand)).toBe(false);
  });

  test('stops dealing when the deck runs out', () => {
    const low = DECK.slice(0, 16);
    const high = DECK.slice(16);
    const pairs = low.map((card, deal) => [card, high[2 * deal], high[2 * deal + 1]]);
    const hand = { ...newHand({}, 'pick-two'), phase: 'dealer', pairs, dealerPairs: [high.slice(32, 35)] };
    expect(playHand(hand, obviousMove(hand), seededChance('')).phase).toBe('ended');
  });

  test('gives planks by its own pier', () => {
    const { hand } = dealIn('table-7', '8H 3S', 'QS 9D').sit().score('7 × 12').hit('QH 2C').score('7 × 12').stay();
    expect([56, 168, 203].map((total) => planksKept(hand, total))).toEqual([
      { stood: 56, bonus: 0 },
      { stood: 168, bonus: 40 },
      { stood: 0, bonus: 0 },
    ]);
  });

  test('can be chosen only between hands', () => {
    const change = { type: 'change-game', game: 'tenths' };
    expect(playHand(newHand(), change, seededChance(''))).toEqual(newHand({}, 'tenths'));
    expect(dealClass('6D 7C', '9S 8H').move(change).hand).toBeUndefined();
  });
});

describe('chosen cards', () => {
  const deal = (ranks, game?) => playHand(newHand({}, game), { type: 'deal', ranks }, seededChance(''));

  test('go to the class and then to the Dealer, and chance gives the rest', () => {
    expect(deal(['7', '8', '7'])).toMatchObject({ pairs: [['7S', '8S']], dealerPairs: [['7H', expect.any(String)]] });
  });

  test('are refused if the deck does not hold them, or the draw has no room for them', () => {
    expect(deal(['K', '2'], 'table-7')).toBeUndefined();
    expect(deal(['2', '3', '4', '5', '6'])).toBeUndefined();
    expect(
      dealClass('AS AH', 'AD AC')
        .show()
        .move({ type: 'next-pair', ranks: ['A'] }).hand,
    ).toBeUndefined();
  });
});

test('a lesson’s totals are counted by how far along their own pier they are', () => {
  const count = (game, ...finals) => finals.reduce((all, total) => countFinal(all, gameOf({ game }), total), NO_TOTALS);
  const totals = count('thousand', 150, 999, 1000, 1001);
  expect(histogram(totals).map(({ count }) => count)).toEqual([0, 1, 0, 0, 0, 0, 0, 0, 0, 2, 1]);
  expect(hundredsMade(totals)).toBe(1);
  expect([totals.otherPiers, count('brackets', 0).otherPiers]).toEqual([true, undefined]);
});
