import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/coach/seeds.ts';
import * as library from '../../src/index.ts';
import { outcome, pairReadings, play, RuleError, startRound } from '../../src/index.ts';
import { CLASSIC } from '../../src/rules/games.ts';
import { matchWinners, rotateSeats } from '../../src/rules/match.ts';
import { dealtCards, SEATS, unscoredPair, unseenCards } from '../../src/rules/round.ts';
import { chanceFrom, drawCards, drawDeal } from '../../src/table/chance.ts';
import { cards, deal, sum } from '../support/round.ts';

const goOver = (table, pair) => table.score().hit(pair).score();

describe('who wins', () => {
  test('the sheet’s 99 beats its 90', () => {
    const table = deal('AS 9H', '10C 9D', 'KS QH').score('11 × 9').stay().score().stay();
    const { round } = table.score().hit('8S 8H').score().stay();
    expect(SEATS.map((seat) => round.hands[seat].total)).toEqual([99, 90, 84]);
    expect(outcome(round)).toEqual({ winners: ['player1'], reason: 'closest' });
  });

  test('a hit adds its pair to the total', () => {
    const { round } = deal('7S 8H', '2C 2D', '3S 3H').score().hit('KS 5H').score('10 + 5');
    expect(round.hands.player1.total).toBe(71);
    expect(outcome(round)).toBeUndefined();
  });

  test('when both players go over, the Dealer wins without playing', () => {
    const { round } = goOver(goOver(deal('9S 9H', '8S 8H', '2S 2H'), '7S 7H'), '7C 7D');
    expect(round.hands.dealer.total).toBe(0);
    expect(outcome(round)).toEqual({ winners: ['dealer'], reason: 'both-players-over' });
  });

  test('when the Dealer goes over, both players win', () => {
    const { round } = goOver(deal('9S 9H', '2S 2H', '8S 8H').score().stay().score().stay(), '7S 7H');
    expect(outcome(round)).toEqual({ winners: ['player1', 'player2'], reason: 'dealer-over' });
  });

  test.each([
    [undefined, ['player2']],
    [{ dealerOver: 'both-win' }, ['player1', 'player2']],
  ])('one player and then the Dealer go over, with house rules %j', (rules, winners) => {
    const { round } = goOver(
      goOver(deal('9S 9H', '2S 2H', '8S 8H', rules), '7S 7H')
        .score()
        .stay(),
      '7C 7D',
    );
    expect(outcome(round)).toEqual({ winners, reason: 'dealer-over' });
  });

  test.each([
    [{}, '10D 9D', ['player1', 'player2', 'dealer']],
    [{ ties: 'dealer' }, '10D 9D', ['dealer']],
    [{ ties: 'dealer' }, '10D 8D', ['player1', 'player2']],
  ])('a tie, with house rules %j and the Dealer on %s', (rules, dealer, winners) => {
    const { round } = deal('10S 9S', '10H 9H', dealer, rules).score().stay().score().stay().score().stay();
    expect(outcome(round)).toEqual({ winners, reason: 'closest' });
  });

  test('exactly 100 does not end the round, and can be tied', () => {
    const table = deal('JS 10S', '10H 10D', '9S 9H').score('10 × 10').stay();
    expect(table.round.turn).toBe('player2');
    expect(outcome(table.score().stay().score().stay().round).winners).toEqual(['player1', 'player2']);
  });

  test('in a match everyone gets every seat, and the most planks is shared', () => {
    expect(rotateSeats(['first', 'second', 'dealer'])).toEqual(['second', 'dealer', 'first']);
    expect(matchWinners([2, 1, 2])).toEqual([0, 2]);
  });
});

describe('what is refused', () => {
  const fresh = deal('KS 4H', '9S 9H', '7S 7H');
  const scored = fresh.score('10 × 4');
  const dealerLow = scored.stay().score().stay().score();
  const over = dealerLow.hit('10S 10H').score();

  // Most of these moves are also wrong in ways that come later in the list.
  test.each([
    ['round-over', over, { type: 'hit', seat: 'player1', cards: ['XX', 'KS'] }],
    ['not-your-turn', fresh, { type: 'stay', seat: 'dealer' }],
    ['not-your-turn', scored.stay(), { type: 'hit', seat: 'player1', cards: cards('2S 2H') }],
    ['nothing-to-score', scored, { type: 'score', seat: 'player1', reading: sum('1 + 1') }],
    ['score-first', fresh, { type: 'hit', seat: 'player1', cards: ['XX', 'KS'] }],
    ['score-first', scored.stay().score().stay(), { type: 'stay', seat: 'dealer' }],
    ['illegal-reading', scored.stay(), { type: 'score', seat: 'player2', reading: sum('9 + 9') }],
    ['illegal-reading', fresh, { type: 'score', seat: 'player1', reading: null }],
    ['dealer-must-hit', dealerLow, { type: 'stay', seat: 'dealer' }],
    ['unknown-card', scored, { type: 'hit', seat: 'player1', cards: ['KS', 'XX'] }],
    ['card-already-dealt', scored, { type: 'hit', seat: 'player1', cards: cards('2S 7H') }],
    ['card-already-dealt', scored, { type: 'hit', seat: 'player1', cards: cards('2S 2S') }],
  ])('%s', (code, { round }, move) => {
    expect(() => play(round, move)).toThrow(RuleError);
    expect(() => play(round, move)).toThrow(expect.objectContaining({ code }));
  });

  test('a reading’s value is worked out again', () => {
    const round = play(fresh.round, { type: 'score', seat: 'player1', reading: { ...sum('10 + 4'), value: 100 } });
    expect(round.hands.player1.total).toBe(14);
  });

  test.each([
    [() => startRound([]), TypeError, 'pairs must'],
    [() => deal('AS', '2S 2H', '3S 3H'), TypeError, 'pairs[0] must'],
    [() => startRound(['AS AH', '2S 2H', '3S 3H'].map(cards), { ties: 'nobody' }), RangeError, 'rules.ties must'],
    [() => startRound(['AS AH', '2S 2H', '3S 3H'].map(cards), { tie: 'dealer' }), RangeError, '"tie"'],
    [() => deal('AS AH', '2S 2H', '3S AS'), RuleError, 'AS has already been dealt'],
    [() => play({}, { type: 'stay', seat: 'dealer' }), TypeError, 'round must'],
    [() => play(fresh.round, { type: 'fold', seat: 'player1' }), RangeError, 'move.type must'],
    [() => play(scored.round, { type: 'hit', seat: 'player1' }), TypeError, 'move.cards must'],
    [() => outcome(null), TypeError, 'round must'],
  ])('a bad argument is named (%#)', (call, kind, words) => {
    expect(call).toThrow(kind);
    expect(call).toThrow(words);
  });
});

test('random play keeps every invariant', () => {
  const houseRules = fc.record({
    dealerOver: fc.constantFrom('survivors-win', 'both-win'),
    ties: fc.constantFrom('shared', 'dealer'),
  });
  const property = fc.property(fc.string(), houseRules, (seed, rules) => {
    const random = seededRandom(seed);
    const chance = chanceFrom(random);
    let round = startRound(drawDeal(CLASSIC, chance), rules);
    for (let moves = 0; round.turn; moves++) {
      expect(moves).toBeLessThan(55);
      const seat = round.turn;
      const pair = unscoredPair(round.hands[seat]);
      const readings = pair && pairReadings(...pair);
      const stays = random(3) === 0 && (seat !== 'dealer' || round.hands[seat].total >= 80);
      const move = readings
        ? { type: 'score', seat, reading: readings[random(readings.length)] }
        : { type: stays ? 'stay' : 'hit', seat, cards: drawCards(CLASSIC, unseenCards(round), chance) };
      const before = JSON.stringify(round);
      const next = play(round, move);
      expect(JSON.stringify(round)).toBe(before);
      expect(play(JSON.parse(before), move)).toEqual(next);
      round = next;
    }
    expect(new Set(dealtCards(round)).size).toBe(dealtCards(round).length);
    for (const { pairs, total } of Object.values(round.hands)) {
      expect(pairs.reduce((all, { reading }) => all + (reading?.value ?? 0), 0)).toBe(total);
    }
    expect(outcome(round).winners.length).toBeGreaterThan(0);
  });
  fc.assert(property, { numRuns: 500 });
});

test('the library exports only what it promises', () => {
  expect(Object.keys(library).sort()).toEqual(
    'RuleError botChoice outcome overCount pairReadings play seatOrder startRound winChances'.split(' '),
  );
});
