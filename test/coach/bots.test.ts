import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { computerChoice } from '../../src/coach/bots.ts';
import { choicePointsOf } from '../../src/coach/review.ts';
import { playRound, simulate } from '../../src/coach/simulation.ts';
import { botChoice, outcome } from '../../src/index.ts';
import { dealtCards, SEATS } from '../../src/rules/round.ts';
import { deal } from '../support/round.ts';
import { sweep } from '../support/sweep.ts';
import { anyFinished, HOUSE_RULES, playedBy } from './positions.ts';

const STEADY = { player1: 'steady', player2: 'steady', dealer: 'steady' };
const says = ({ round }, level) => {
  const choice = botChoice(round, level);
  return choice.type === 'score' ? writeSum(choice.reading) : choice.type;
};

describe('steady', () => {
  test('takes the highest reading that is not over, else the lowest', () => {
    const at72 = deal('9S 8H', '2C 3C', '2D 3D').score();
    expect(says(at72.hit('AS 2H'), 'steady')).toBe('11 × 2');
    expect(says(at72.hit('KS 4H'), 'steady')).toBe('10 + 4');
    expect(says(deal('10S 9H', '2C 3C', '2D 3D').score().hit('KS 4H'), 'steady')).toBe('10 + 4');
  });

  test('hits below 80, or below an earlier total that is not over', () => {
    expect(says(deal('9S 8H', '2C 3C', '2D 3D').score(), 'steady')).toBe('hit');
    expect(says(deal('10S 8H', '2C 3C', '2D 3D').score(), 'steady')).toBe('stay');
    const at90 = deal('10S 9H', '9C 9D', '2D 3D').score();
    expect(says(at90.stay().score(), 'steady')).toBe('hit');
    expect(says(at90.hit('5S 5H').score().score(), 'steady')).toBe('stay');
  });

  test('in all three seats agrees with the figures of an independent implementation', () => {
    const rounds = sweep(3000, 12_000);
    // Sampling error halves with four times the rounds.
    const slack = Math.sqrt(12_000 / rounds);
    const count = { player1: 0, player2: 0, dealer: 0, 'dealer-over': 0, 'both-players-over': 0, closest: 0, pairs: 0 };
    for (let number = 0; number < rounds; number++) {
      const { round } = playedBy('steady', { seed: 'figures', rules: HOUSE_RULES[0] }, number);
      const { winners, reason } = outcome(round);
      for (const key of [...winners, reason]) count[key]++;
      count.pairs += SEATS.flatMap((seat) => round.hands[seat].pairs).filter(({ reading }) => reading).length;
    }
    const figures = { player1: 49.1, player2: 37.1, dealer: 45.3, 'dealer-over': 54.7, 'both-players-over': 4.6 };
    for (const [key, percent] of Object.entries(figures)) {
      expect(Math.abs((100 * count[key]) / rounds - percent), key).toBeLessThan(1.2 * slack);
    }
    expect(Math.abs(count.pairs / rounds - 8.7)).toBeLessThan(0.05 * slack);
  });
});

describe('the expert', () => {
  test('stays behind a leader when the Dealer is likely to go over', () => {
    const behind = deal('AS 9H', '10C 9D', '2D 3D').score('11 × 9').stay().score();
    expect([says(behind, 'expert'), says(behind, 'steady')]).toEqual(['stay', 'hit']);
  });

  test('stays when nothing can help, and takes the highest of readings that all win', () => {
    const hopeless = deal('10S 10H', 'AC AD', 'AS 9D').score().stay().score('11 × 11').score('11 × 9');
    expect(says(hopeless, 'expert')).toBe('stay');
    const winning = deal('10S 8H', '9C 9D', '10D 8D').score().stay().score().stay().score().hit('AS 3H');
    expect(says(winning, 'expert')).toBe('11 + 3');
  });
});

test('the beginner adds whenever that fits, and otherwise multiplies', () => {
  expect(says(deal('KS 9H', '2C 3C', '2D 3D'), 'beginner')).toBe('10 + 9');
  expect(says(deal('10S 9H', '2C 3C', '2D 3D').score().hit('AS 10H'), 'beginner')).toBe('1 × 10');
});

describe('on the same deals', () => {
  const wins = (level, seat, rounds) =>
    simulate({ seed: 'levels', bots: { ...STEADY, [seat]: level }, rules: HOUSE_RULES[0] }, rounds).wins[seat];

  test.each(SEATS)('steady beats the beginner as %s', (seat) => {
    expect(wins('steady', seat, 1000)).toBeGreaterThan(wins('beginner', seat, 1000));
  });

  // The expert's edge as Player 1 is under 2 points, which takes the benchmark's 10,000 rounds to show.
  test('the expert beats steady over a turn in every seat', () => {
    const won = (level) => SEATS.reduce((sum, seat) => sum + wins(level, seat, 150), 0);
    expect(won('expert')).toBeGreaterThan(won('steady'));
  });
});

test('any levels play a legal round of any game, and choose the same again from a copy of what is face up', () => {
  fc.assert(
    fc.property(anyFinished(), fc.string(), ({ round: { game, rules }, aim, levels }, seed) => {
      const round = playRound({ game, seed, rules }, 1, (now) => computerChoice({ round: now, aim, levels }));
      expect(new Set(dealtCards(round)).size).toBe(dealtCards(round).length);
      for (const { before, move } of choicePointsOf({ round, aim, levels })) {
        expect(move).toMatchObject(computerChoice(JSON.parse(JSON.stringify(before))));
      }
    }),
    { numRuns: sweep(10, 25) },
  );
});

test('botChoice names a bad argument, and refuses a round that is over', () => {
  const start = deal('10S 9H', '9D 9S', '10C 10D');
  expect(() => botChoice(start.round, 'clever')).toThrow(/^level must be one of beginner, steady, expert/);
  expect(() => botChoice(start.round)).toThrow(RangeError);
  expect(() => botChoice(null, 'steady')).toThrow(/^round must be/);
  const { round } = start.score().stay().score().stay().score().stay();
  expect(() => botChoice(round, 'expert')).toThrow(expect.objectContaining({ code: 'round-over' }));
});
