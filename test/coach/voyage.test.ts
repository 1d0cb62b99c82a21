import { expect, test } from 'vitest';
import { TABLES } from '../../src/arithmetic/facts.ts';
import { choseWell, tipFor } from '../../src/coach/ideas.ts';
import { amongEquals } from '../../src/coach/odds.ts';
import { choicePointsOf, judgeChoice } from '../../src/coach/review.ts';
import { ISLANDS, isOpen, nextIsland, starName } from '../../src/coach/voyage.ts';
import { deal } from '../support/round.ts';
import { playedBy } from './positions.ts';

const [turtle, rabbit, koala, penguin, cat, octopus, lion] = ISLANDS;
const at = (round) => amongEquals(round, 'expert');
const marked = (round) =>
  choicePointsOf(at(round)).map(({ before, move }) => ({ before, ...judgeChoice(before, move) }));

test('the islands share out all the times tables', () => {
  expect(ISLANDS.flatMap(({ tables }) => tables).sort((a, b) => a - b)).toEqual(TABLES);
});

test('playing an island through opens the next, and the last leads back to stars still to be had', () => {
  const first = [starName(turtle, 'played')];
  expect(ISLANDS.filter((island) => isOpen(first, island))).toEqual([turtle, rabbit]);
  expect([nextIsland([]), nextIsland(first)]).toEqual([turtle, rabbit]);
  const all = (star) => ISLANDS.map((island) => starName(island, star));
  expect(nextIsland([...all('played'), starName(turtle, 'choices')])).toBe(rabbit);
  expect(nextIsland([...all('played'), ...all('choices')])).toBe(lion);
});

test('an ace is suggested before its island, explained on it, and left to the child after', () => {
  const { round } = deal('AS 9H', '2C 3C', '2D 3D');
  expect(tipFor(rabbit, at(round))).toMatchObject({ type: 'suggest', reading: { left: 11, op: 'multiply' } });
  expect([koala, penguin].map((island) => tipFor(island, at(round))?.type)).toEqual(['aces', undefined]);
});

test('Hit or Stay brings in the gap, the Dealer and the odds, each on its own island', () => {
  const dealer = (pair) => deal('10S 9H', '9C 9D', pair).score().stay().score().stay().score().round;
  const tips = (round) => [koala, penguin, cat, octopus, lion].map((island) => tipFor(island, at(round))?.type);
  expect(tips(dealer('7S 8S'))).toEqual([undefined, 'gap', 'dealer-must-hit', 'odds', undefined]);
  expect(['8S 10D', '9S 10D'].map((pair) => tipFor(cat, at(dealer(pair))).type)).toEqual([
    'dealer-behind',
    'dealer-wins',
  ]);
});

test('best play earns the choices star whatever the cards, though it often loses', () => {
  const rounds = Array.from(
    { length: 12 },
    (_, number) => playedBy('expert', { seed: 'voyage', rules: {} }, number).round,
  );
  expect(choseWell(lion, rounds.flatMap(marked))).toBe(true);
});

test('a lucky 100 does not mend a costly hit, and a reading counts only once its idea has been met', () => {
  const lucky = deal('10S 9H', '2C 3C', '2D 3D').score().hit('2S 5H').score().stay().round;
  expect(choseWell(octopus, marked(lucky))).toBe(false);
  const [misread] = marked(deal('AS 9H', '2C 3C', '2D 3D').score('1 × 9').round);
  expect([rabbit, koala].map((island) => choseWell(island, [misread, misread]))).toEqual([true, false]);
});
