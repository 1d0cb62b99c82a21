import { expect, test } from 'vitest';
import { guestLevel, ISLANDS, isOpen, levelAt, starsAt } from '../../src/coach/voyage.ts';
import { gameAt, nextIsland } from '../../src/learning/next-island.ts';
import { NEW_TRIP, rivalAt, tripAfter } from '../../src/learning/open-sea.ts';
import { GAMES, gameOf } from '../../src/rules/games.ts';

const [turtle, rabbit, koala, penguin, cat, octopus, lion] = ISLANDS;
const everywhere = (deed) => ISLANDS.map(({ animal }) => `${animal}/${deed}`);

const HELD = { level: 6, day: 100, owed: 0, at: 1 };
const MISSED = { level: 0, day: 100, owed: 2, at: 1 };
const NUMBERS = Array.from({ length: 12 }, (_, index) => index + 1);
const FLUENT = Object.fromEntries(NUMBERS.flatMap((a) => NUMBERS.map((b) => [`${a}x${b}`, HELD])));

/** A child who knows every fact but those `missing`. */
function sailor({ missing = [], ...rest } = {}) {
  const knowledge = { ...FLUENT, ...Object.fromEntries(missing.map((fact) => [fact, MISSED])) };
  return { stars: [], knowledge, hasMissed: (fact) => missing.includes(fact), matches: 0, today: 100, ...rest };
}

test('the islands hold every game between them', () => {
  const offered = ISLANDS.flatMap(({ kind, tables }) => tables?.map((table) => `table-${table}`) ?? kind);
  expect(offered.toSorted()).toEqual(GAMES.map(({ id }) => id).toSorted());
});

test('finishing a match opens the next island, and only beating its animal brings a star', () => {
  const stars = ['turtle/finished'];
  expect(ISLANDS.filter((island) => isOpen(stars, island))).toEqual([turtle, rabbit]);
  expect([starsAt(stars, turtle), nextIsland(sailor({ stars }))]).toEqual([0, rabbit]);
  const beaten = [[], ['cat/beginner'], ['cat/steady'], ['cat/expert']];
  expect(beaten.map((won) => levelAt(won, cat))).toEqual(['beginner', 'steady', 'expert', 'expert']);
});

test('released stars count as many, keep islands open, and are not counted twice with new ones', () => {
  const stars = ['turtle/played', 'turtle/choices', 'turtle/facts', 'rabbit/played', 'rabbit/choices', 'koala/facts'];
  expect(ISLANDS.map((island) => starsAt(stars, island))).toEqual([3, 2, 1, 0, 0, 0, 0]);
  expect(ISLANDS.filter((island) => isOpen(stars, island))).toEqual([turtle, rabbit, koala]);
  expect(['beginner', 'expert'].map((level) => starsAt([...stars, `rabbit/${level}`], rabbit))).toEqual([2, 3]);
});

test('a table island offers the table that is needed most, among those that the child has chosen', () => {
  const missing = ['4x8', '7x8', '8x9'];
  expect([rabbit, penguin].map((island) => gameAt(island, sailor({ missing })))).toEqual(['table-4', 'table-8']);
  expect(gameAt(penguin, sailor({ missing, tables: [6, 7] }))).toBe('table-7');
});

test('islands with stars to win take turns, with a pressing table between, and then comes the open sea', () => {
  const won = everywhere('expert').filter((star) => !/koala|lion/.test(star));
  const stars = [...everywhere('finished'), ...won];
  const route = (missing) => [0, 1, 2, 3].map((matches) => nextIsland(sailor({ stars, matches, missing })));
  expect(route([])).toEqual([koala, lion, koala, lion]);
  expect(route(['6x8', '7x8', '8x9'])).toEqual([koala, penguin, lion, penguin]);
  expect(nextIsland(sailor({ stars: [...stars, ...everywhere('expert')] }))).toBeUndefined();
});

test('the third player is no expert in Brackets or One Thousand', () => {
  expect([cat, octopus, lion].map(({ kind }) => guestLevel(kind, 'expert'))).toEqual(['steady', 'steady', 'expert']);
});

test('the open sea brings every opened game and no other, with better and better animals', () => {
  const stars = ['turtle/finished', 'rabbit/finished'];
  const met = [1, 2, 3, 4, 5, 6].map((round) => rivalAt({ ...NEW_TRIP, round }, sailor({ stars })));
  expect(new Set(met.map(({ island }) => island))).toEqual(new Set([turtle, rabbit, koala]));
  expect(met.map(({ level }) => level).join(' ')).toBe('beginner beginner steady steady steady expert');
});

test('every pier is worth the same at sea, and only fewer planks cost a lifebuoy', () => {
  const after = (game, own, rivals) => tripAfter(NEW_TRIP, gameOf({ game }), own, rivals);
  const perfect = GAMES.map(({ id, pier }) => after(id, pier.end + pier.bonus, 0).planks);
  expect(new Set(perfect)).toEqual(new Set([120]));
  expect([899, 900, 901].map((rivals) => after('thousand', 900, rivals).lifebuoys)).toEqual([3, 3, 2]);
});
