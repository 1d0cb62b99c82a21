import { describe, expect, test } from 'vitest';
import { writeEquation, writeSum } from '../../src/arithmetic/sum.ts';
import { adviceFor } from '../../src/coach/advice.ts';
import { botChoice } from '../../src/coach/bots.ts';
import { amongEquals, weigh } from '../../src/coach/odds.ts';
import { playRound } from '../../src/coach/simulation.ts';
import { gameOf } from '../../src/rules/games.ts';
import { countPlanks, planksOf } from '../../src/rules/match.ts';
import { outcome } from '../../src/rules/outcome.ts';
import { play } from '../../src/rules/play.ts';
import { SEATS, unseenCards } from '../../src/rules/round.ts';
import { allDeals, valuesOf } from '../coach/children.ts';
import { cards, deal, sum } from '../support/round.ts';
import { sweep } from '../support/sweep.ts';

const refusal = (code) => expect.objectContaining({ name: 'RuleError', code });
const readAs = (game, text) =>
  gameOf({ game })
    .readings(cards(text))
    .map((reading) => `${writeSum(reading)}, not ${reading.spare}`);

describe.each([
  ['classic', 1326, 2364, [49.3, 37.0, 45.3]],
  ['table-3', 1128, 2184, [47.5, 47.2, 62.8]],
  ['table-7', 1128, 2184, [51.0, 47.4, 59.0]],
  ['pick-two', 22_100, 102_464, [52.2, 43.1, 52.7]],
  ['tenths', 22_100, 102_464, [52.2, 43.1, 52.7]],
  ['brackets', 9880, 156_952, [23.5, 42.0, 54.1]],
  ['thousand', 7140, 37_220, [38.1, 42.2, 39.9]],
])('%s agrees with an independent implementation', (id, deals, values, wins) => {
  test('on its deals and their values', () => {
    const game = gameOf({ game: id });
    const counts = allDeals(game).map((dealt) => valuesOf(game, dealt).length);
    expect([counts.length, counts.reduce((all, count) => all + count)]).toEqual([deals, values]);
  });

  test('on steady seats’ wins', () => {
    const rounds = sweep(500, 3000);
    const count = { player1: 0, player2: 0, dealer: 0 };
    for (let number = 0; number < rounds; number++) {
      const finished = playRound({ game: id, seed: 'figures', rules: {} }, number, (round) =>
        botChoice(round, 'steady'),
      );
      for (const seat of outcome(finished).winners) count[seat]++;
    }
    const threeErrors = 3 * Math.sqrt((50 * 50) / rounds);
    for (const [place, seat] of SEATS.entries())
      expect(Math.abs((100 * count[seat]) / rounds - wins[place]), seat).toBeLessThan(threeErrors);
  });
});

describe('Times table', () => {
  test('multiplies either card by the table, with an ace 1, a jack 11 and a queen 12', () => {
    expect(readAs('table-7', 'AS QH')).toEqual(['7 × 1, not QH', '7 × 12, not AS']);
    expect(readAs('table-3', 'JS 10H')).toEqual(['3 × 11, not 10H', '3 × 10, not JS']);
  });

  test('has no kings, and none of the sheet’s readings', () => {
    expect(() => deal('KS 2H', '3S 4H', '5S 6H', {}, 'table-7')).toThrow('KS is not in this game');
    const start = deal('8S 2H', '3S 4H', '5S 6H', {}, 'table-7');
    expect(() => start.score('8 × 2')).toThrow(refusal('illegal-reading'));
    expect(() => start.score('7 × 8').hit('KS 2D')).toThrow(refusal('unknown-card'));
  });

  test('from 6 up has a pier of 200, a line of 160 and a bonus of 40', () => {
    expect(gameOf({ game: 'table-5' }).pier).toEqual({ end: 100, line: 80, bonus: 20 });
    const players = deal('QS 2H', '3S 4H', 'QH 6H', {}, 'table-6').score().hit('QD 2S').score().stay().score().stay();
    const on144 = players.score().hit('QC 2D').score();
    expect(() => on144.stay()).toThrow('The dealer must hit below 160');
    expect(planksOf(on144.hit('9S 2C').score().stay().round).dealer).toEqual({ stood: 198, bonus: 40 });
  });
});

describe('Pick two', () => {
  const start = deal('KS 4H 7D', '2S 3S 5S', '2H 3H 5H', {}, 'pick-two');

  test('reads any two of three cards as on the sheet', () => {
    expect(readAs('pick-two', 'KS 4H 7D')).toEqual([
      '10 + 4, not 7D',
      '10 × 4, not 7D',
      '10 + 7, not 4H',
      '10 × 7, not 4H',
      '4 × 7, not KS',
    ]);
    expect(() => start.score('4 + 7')).toThrow(refusal('illegal-reading'));
    expect(() => start.score('4 × 7').hit('9S 9H')).toThrow('move.cards must be an array of 3 cards');
  });

  test('puts the card that is not used back once the reading is fixed, and no other', () => {
    expect(unseenCards(start.round)).not.toContain('KS');
    expect(start.score('4 × 7').hit('KS 9S 9H').round.hands.player1.pairs).toHaveLength(2);
    expect(() => start.score('10 × 4').hit('KS 9S 9H')).toThrow(refusal('card-already-dealt'));
  });

  test('lets a player say which of two like cards goes back', () => {
    const { round } = deal('KS QH 7D', '2S 3S 5S', '2H 3H 5H', {}, 'pick-two');
    const leaving = (spare) => play(round, { type: 'score', seat: 'player1', reading: { ...sum('10 × 7'), spare } });
    expect(['KS', 'QH'].map((card) => unseenCards(leaving('KS')).includes(card))).toEqual([true, false]);
    expect(() => leaving('7D')).toThrow(refusal('illegal-reading'));
  });
});

describe('with no hit left', () => {
  const start = () => deal('AS 2S 3S', 'AH 2H 3H', 'AD 2D 3D', {}, 'thousand');

  test('a seat stays, even a Dealer below the line, and the coach says so', () => {
    const dealer = start().score().stay().score().stay().score();
    expect(() => dealer.stay()).toThrow(refusal('dealer-must-hit'));
    const spent = dealer.hit('AC 4S 2C').score().hit('3C 4H 5S').score();
    expect(spent.round.hands.dealer.total).toBe(12 * 3 + 14 * 2 + 34 * 5);
    expect(() => spent.hit('6S 7S 8S')).toThrow(refusal('no-hit-left'));
    const position = amongEquals(spent.round, 'expert');
    expect(adviceFor(position, weigh(position)).say).toBe('stay');
    expect(outcome(spent.stay().round).winners).toEqual(['dealer']);
  });

  test('the coach knows that a last hit is the last', () => {
    const { round } = start().score().stay().score().stay().score().hit('AC 4S 2C').score();
    const game = gameOf(round);
    const planks = allDeals({ deck: unseenCards(round), deal: 3 }).map((dealt) => {
      const fitting = valuesOf(game, dealt).filter((value) => 64 + value <= 1000);
      return fitting.length > 0 ? 64 + Math.max(...fitting) + 200 : 0;
    });
    const [hit] = weigh({ ...amongEquals(round, 'steady'), aim: 'planks' });
    expect(1000 * hit.worth).toBeCloseTo(planks.reduce((all, each) => all + each) / planks.length, 6);
  });
});

describe('planks', () => {
  const planks = ({ round }) => SEATS.map((seat) => countPlanks([planksOf(round)[seat]]));
  const goOver = (table, pair) => table.score().hit(pair).score();

  test('are those stood on, and 20 more for each winner', () => {
    const players = (rules) =>
      deal('9S 9H', '4S 6H', '8S 8H', rules).score().hit('2S 8D').score().stay().score().stay();
    expect(planks(goOver(players(), '7S 7H'))).toEqual([117, 44, 0]);
    expect(planks(players().score().hit('4D 6D').score().stay())).toEqual([117, 24, 88]);
    expect(planksOf(players().round)).toBeUndefined();
  });

  test('are none over the end, but for a win that a house rule gives', () => {
    const played = (rules) =>
      goOver(
        goOver(deal('9S 9H', '2S 2H', '8S 8H', rules), '7S 7H')
          .score()
          .stay(),
        '7C 7D',
      );
    expect(planks(played())).toEqual([0, 24, 0]);
    expect(planks(played({ dealerOver: 'both-win' }))).toEqual([20, 24, 0]);
  });

  test('put a Dealer who wins without playing on the line', () => {
    expect(planks(goOver(goOver(deal('9S 9H', '8S 8H', '2S 2H'), '7S 7H'), '7C 7D'))).toEqual([0, 0, 100]);
    const start = deal('QS 2H', 'QH 3H', '2S 3S', {}, 'table-12');
    expect(planks(goOver(goOver(start, 'QD 4H'), 'QC 5H'))).toEqual([0, 0, 200]);
  });
});

describe('the three games for fifth grade', () => {
  const equations = (game, text) =>
    gameOf({ game })
      .readings(cards(text))
      .map((reading) => writeEquation(reading));

  test('Brackets allows only steps that give a whole number, 0 or more', () => {
    const all = equations('brackets', '9H 2S 8D');
    expect(all).toEqual(expect.arrayContaining(['(9 − 2) × 8 = 56', '(8 ÷ 2) + 9 = 13', '9 − (8 ÷ 2) = 5']));
    expect(all.filter((each) => /9 ÷ 2|2 − 9|\.|= -/.test(each))).toEqual([]);
    expect(equations('brackets', '4H 4S 8D')).toContain('(4 − 4) ÷ 8 = 0');
    expect(equations('brackets', '4H 4S 8D').filter((each) => each.includes('÷ (4 − 4)'))).toEqual([]);
  });

  test('a bracket must be the deal’s own, and not just make the same number', () => {
    const { round } = deal('9H 2S 8D', 'AS 2H 3H', 'AD 2D 3D', {}, 'brackets');
    const scoring = (inner) => () =>
      play(round, {
        type: 'score',
        seat: 'player1',
        reading: { ...sum('7 × 8'), bracket: { side: 'left', ...sum(inner) } },
      });
    expect(scoring('9 − 2')().hands.player1.total).toBe(56);
    expect(scoring('3 + 4')).toThrow(refusal('illegal-reading'));
  });

  test('One Thousand makes a two-digit number times the third card', () => {
    expect(equations('thousand', '4H 7S 6D')).toEqual(expect.arrayContaining(['47 × 6 = 282', '64 × 7 = 448']));
  });

  test('Ten is Pick two in whole tenths', () => {
    expect(equations('tenths', '7H 8S 5D')).toContain('0.7 × 8 = 5.6');
    expect(equations('tenths', 'KH 8S 5D')).toContain('1.0 + 0.5 = 1.5');
    const values = (game) =>
      gameOf({ game })
        .readings(cards('KH AS 5D'))
        .map(({ value }) => value);
    expect(values('tenths')).toEqual(values('pick-two'));
  });
});
