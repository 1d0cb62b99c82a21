import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { adviceFor, beforeReading } from '../../src/coach/advice.ts';
import { figureOf, riskInTenths } from '../../src/coach/figures.ts';
import { weighWithRanges } from '../../src/coach/odds.ts';
import { choicePointsOf } from '../../src/coach/review.ts';
import { deal } from '../support/round.ts';
import { anyRound, replay } from './positions.ts';

function advise(round) {
  const before = beforeReading(round);
  return adviceFor(round, weighWithRanges(round), weighWithRanges(before));
}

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

test('no move still open is shown with a better chance than the one advised', () => {
  fc.assert(
    fc.property(anyRound, (finished) => {
      for (const { before } of choicePointsOf(finished).filter(({ move }) => move.type !== 'score')) {
        const { say, options, best } = advise(before);
        const most = Math.max(...options.map((option) => figureOf(option).low));
        const advised = Math.max(...(best ? [best] : options.slice(0, 2)).map((option) => figureOf(option).high));
        // A range that only just clears another is no reason to change.
        const ranged = options.some((option) => figureOf(option).low < figureOf(option).high);
        expect(most - advised).toBeLessThanOrEqual(ranged ? 2 : 0);
        if (say === 'cannot-win') expect(most).toBe(0);
        if (say === 'sure-win' || say === 'change-to-win') expect(best.chance).toBe(1);
      }
    }),
    { numRuns: 25 },
  );
});

test('where a choice of Player 2 is nearly a tie, Player 1 is told a range that holds the deeper figure', () => {
  const start = deal('2H 9S', '9C 7D', '5C 8S', { ties: 'dealer' }).score().hit('2S 10H').score();
  const { round } = start.hit('8H QS').score('8 + 10').hit('AC 3S').score('11 × 3');
  // A search three hits deep gives 35.9 in 100, where the plain estimate gives 46.3.
  expect(figureOf(weighWithRanges(round)[1])).toEqual({ low: 35, high: 46 });
});
