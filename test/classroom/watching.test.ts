import { describe, expect, test } from 'vitest';
import { whoIsStuck } from '../../src/classroom/stuck.ts';
import {
  countAttempts,
  countTurns,
  histogram,
  hundredsMade,
  NO_TOTALS,
  turnsPlayed,
} from '../../src/classroom/totals.ts';
import { sum } from '../support/round.ts';
import { dealt } from './game.ts';

describe('a child is stuck', () => {
  const stuck = ({ state, attempts }) => whoIsStuck(state, attempts);

  test('after two wrong answers to one sum, until they get it', () => {
    const game = dealt('7S 8S 9H 9D 10C 9C');
    expect(stuck(game.type(48))).toBeUndefined();
    expect(stuck(game.type(54))).toEqual({ player: 'ana', sum: sum('7 × 8'), typed: ['48', '54'] });
    expect(stuck(game.type(56))).toBeUndefined();
  });

  test('not after one slip at each of two sums', () => {
    expect(stuck(dealt('7S 8S 9H 9D 10C 9C 3H 4H').type(48).type(56).press('hit').type(7))).toBeUndefined();
  });
});

describe('the shared totals', () => {
  const totalsOf = ({ opening, log, attempts }) =>
    countAttempts(countTurns(NO_TOTALS, opening, log.slice(1)), attempts);
  const bars = (totals) => histogram(totals).filter(({ count }) => count > 0);

  test("count children's right answers and final totals, and not the computer's", () => {
    const game = dealt('10S 10H 9H 9D 10C 9C 8H 8D').type(20).type(100).press('stay');
    const totals = totalsOf(game.type(81).press('hit').type(64).type(145));
    expect(game.state.round.turn).toBeNull();
    expect([totals.sumsSolved, hundredsMade(totals), turnsPlayed(totals)]).toEqual([4, 1, 2]);
    expect(bars(totals)).toEqual([
      { from: 91, to: 100, count: 1 },
      { from: 101, to: null, count: 1 },
    ]);
  });

  test("leave out the game's sums and a stand-in's turn", () => {
    const totals = totalsOf(dealt('10S 9S 10H 10D 10C 9C').press('work-out').press('stay').standIn());
    expect(totals.sumsSolved).toBe(0);
    expect(bars(totals)).toEqual([{ from: 81, to: 90, count: 1 }]);
  });

  test('do not move at a wrong answer, so the room cannot tell that there was one', () => {
    expect(totalsOf(dealt('7S 8S 9H 9D 10C 9C').type(48))).toBe(NO_TOTALS);
  });
});
