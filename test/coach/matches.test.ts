// The expected figures are an independent implementation's, over 200,000 rounds or 20,000 matches.
// `bench.js coach --matches N` plays the same children for as long as you like.

import { describe, expect, test } from 'vitest';
import { simulateMatches } from '../../src/coach/simulation.ts';
import { GAME_IDS, gameOf } from '../../src/rules/games.ts';
import { sweep } from '../support/sweep.ts';
import { matchesOf } from './children.ts';

const MATCHES = sweep(80, 600);
const EXPERTS_MATCHES = sweep(15, 120);
/** Three standard errors of a percentage, and half a point for the figure's rounding. */
const pointsAllowed = (percent, count) => 3 * Math.sqrt((percent * (100 - percent)) / count) + 0.5;
/** A round's planks have a standard deviation of up to half the pier. */
const planksAllowed = (game, matches) => (3 * gameOf({ game }).pier.end) / 2 / Math.sqrt(3 * matches) + 0.5;

describe.each([
  ['classic', { 'never hits': [21, 62], guesses: [20, 55], steady: [33, 64], plans: [43, 81] }, 38],
  ['table-3', { 'never hits': [1, 51], guesses: [21, 79], steady: [36, 83], plans: [46, 100] }, 90],
  ['table-7', { 'never hits': [2, 107], guesses: [21, 143], steady: [36, 156], plans: [50, 195] }, 89],
  ['pick-two', { 'never hits': [22, 79], guesses: [8, 52], steady: [34, 78], plans: [54, 101] }, 94],
  ['brackets', { 'never hits': [6, 78], guesses: [0, 33], steady: [34, 99], plans: [45, 102] }, 100],
  ['thousand', { 'never hits': [4, 571], guesses: [8, 597], steady: [34, 803], plans: [34, 858] }, 97],
])('%s, against two steady computers', (game, figures, withChoice) => {
  test.each(Object.entries(figures))('a child who %s wins matches and planks a round of %j', (child, [won, planks]) => {
    const found = matchesOf(game, child, 'steady', MATCHES);
    expect(Math.abs(found.won - won)).toBeLessThan(pointsAllowed(won, MATCHES));
    expect(Math.abs(found.planks - planks)).toBeLessThan(planksAllowed(game, MATCHES));
    // They get more than one deal a round.
    if (child === 'plans')
      expect(Math.abs(found.withChoice - withChoice)).toBeLessThan(pointsAllowed(withChoice, 3 * MATCHES));
  });

  // The planks tell the expert from a steady player. To see its small lead over planning takes the benchmark.
  test('the expert keeps up with the child who plans', () => {
    const [won, planks] = figures.plans;
    const found = matchesOf(game, 'expert', 'steady', EXPERTS_MATCHES);
    expect(found.won).toBeGreaterThan(won - pointsAllowed(won, EXPERTS_MATCHES));
    expect(found.planks).toBeGreaterThan(planks - planksAllowed(game, EXPERTS_MATCHES));
  });
});

test.each(GAME_IDS)('in %s a steady player beats two beginners in about two matches of three', (game) => {
  const bots = { player1: 'steady', player2: 'beginner', dealer: 'beginner' };
  const [won] = simulateMatches({ game, seed: 'beginners', bots, rules: {} }, MATCHES).matchWins;
  // A times table's totals go in steps, so its beginner can be set only to within two points or so.
  expect(Math.abs((100 * won) / MATCHES - 66.7)).toBeLessThan(pointsAllowed(66.7, MATCHES) + 2);
});
