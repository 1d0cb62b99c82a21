import { expect, test } from 'vitest';
import { adviceFor, riskInTenths } from '../../src/coach/advice.ts';
import { weigh } from '../../src/coach/odds.ts';
import { deal } from '../support/round.ts';
import { replay } from './positions.ts';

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
  expect(adviceFor(round, weigh(round))).toBe(advice);
});

test('a Dealer whom no cards can help is told so', () => {
  const { round } = deal('10S 10H', 'AC AD', 'AS 9D').score().stay().score('11 × 11').score('11 × 9');
  expect(adviceFor(round, weigh(round))).toBe('cannot-win');
});

test('100 is not called a sure win when the Dealer takes ties', () => {
  const round = replay('10S 10H = 100 / 9D 9S / 9C 8C', { ties: 'dealer' });
  expect(adviceFor(round, weigh(round))).toBe('stay');
});

test('rounding never turns a small risk into none, or a great one into all', () => {
  const sizes = [0, 1, 49, 50, 949, 950, 999, 1000].map((over) => riskInTenths({ over, of: 1000 }).size);
  expect(sizes).toEqual(['none', 'few', 'few', 'some', 'some', 'most', 'most', 'all']);
});
