import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { adviceFor, beforeReading } from '../../src/coach/advice.ts';
import { figureOf, riskInTenths } from '../../src/coach/figures.ts';
import { amongEquals, weigh } from '../../src/coach/odds.ts';
import { choicePointsOf } from '../../src/coach/review.ts';
import { deal } from '../support/round.ts';
import { sweep } from '../support/sweep.ts';
import { anyFinished, replay } from './positions.ts';

function adviseIn(position) {
  return adviceFor(position, weigh(position), weigh({ ...position, round: beforeReading(position.round) }));
}

const advise = (round) => adviseIn(amongEquals(round, 'expert'));

test.each([
  ['must-hit', '10S 9H = 90 / 9D 9S = 81 / 9C 8C = 72'],
  ['sure-win', '10S 10H = 100 / 9D 9S / 9C 8C'],
  ['sure-win', '10S 8H = 80 / 9D 9S = 81 / 9C 10C = 90'],
  ['hit-or-lose', '10S 9H = 90 / 9D 9S = 81 / 10C 8C = 80'],
  ['long-shot', '10S 10H = 100 / 9D 9S = 81 / 9C 10C, 2S 4S = 98'],
  ['close-call', '2S 8H = 16 / 2C 3C / 2D 3D'],
  ['hit', '2S 8H = 16 / 9C 9H / 10D 9D'],
  ['stay', '10S 9H = 90 / 2C 3C / 2D 3D'],
  ['stay-and-hope', '10S 10H = 100 / 10C 9D = 90 / 2D 3D'],
])('%s at %s', (advice, position) => {
  const round = replay(position);
  expect(advise(round).say).toBe(advice);
});

test('a Dealer whom no cards can help is told so', () => {
  const { round } = deal('10S 10H', 'AC AD', 'AS AH')
    .score()
    .stay()
    .score('11 × 11')
    .score('1 × 1')
    .hit('7S 7H')
    .score()
    .hit('7C 7D')
    .score();
  expect(advise(round).say).toBe('cannot-win');
});

test('100 is not called a sure win when the Dealer takes ties', () => {
  const round = replay('10S 10H = 100 / 9D 9S / 9C 8C', { ties: 'dealer' });
  expect(advise(round).say).toBe('stay');
});

test('rounding never turns a small risk into none, or a great one into all', () => {
  const sizes = [0, 1, 49, 50, 949, 950, 999, 1000].map((over) => riskInTenths({ over, of: 1000 }).size);
  expect(sizes).toEqual(['none', 'few', 'few', 'some', 'some', 'most', 'most', 'all']);
});

test.each([
  ['1 + 9', (dealer) => dealer.score('10 + 10').hit('7S 10D').score().hit('AS 9H').score('1 × 9')],
  ['10 × 10', (dealer) => dealer.score('10 + 10')],
])('a Dealer behind 100 is told to change to %s, which wins', (better, playOn) => {
  const { say, best } = advise(playOn(deal('10S 10H', '9D 9S', 'JC 10C').score().stay().score().stay()).round);
  expect([say, writeSum(best.choice.reading)]).toEqual(['change-to-win', better]);
});

describe.each(['beginner', 'steady', 'expert'])('in a match against %s computers', (level) => {
  const inMatch = (text) => adviseIn({ ...amongEquals(replay(text), level), aim: 'planks' });

  test.each(['4S 5H = 20', '4S 6H = 24'])('%s behind 97 is told to hit', (hand) => {
    expect(inMatch(`9S 9H, 2S 8D = 97 / ${hand} / 8S 8H`).say).toBe('hit');
  });

  test('a Dealer who is behind on 96 is told to keep those planks', () => {
    expect(inMatch('9S 9H, 2S 8D = 97 / 4S 5H = 20 / 10S 9D, 2H 3H = 96').say).toBe('stay');
  });
});

test('no move still open is shown with a better figure than the one advised', () => {
  fc.assert(
    fc.property(anyFinished(), (finished) => {
      for (const { before } of choicePointsOf(finished).filter(({ move }) => move.type !== 'score')) {
        const { options, best } = adviseIn(before);
        const most = (some) => Math.max(...some.map((option) => figureOf(before, option)));
        expect(most(best ? [best] : options.slice(0, 2))).toBe(most(options));
      }
    }),
    { numRuns: sweep(15, 40) },
  );
});
