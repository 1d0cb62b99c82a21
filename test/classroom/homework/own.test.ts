import { expect, test } from 'vitest';
import { factKey } from '../../../src/arithmetic/facts.ts';
import {
  factsToAsk,
  findHomework,
  homeworkFor,
  homeworkForAll,
  homeworkWith,
  packHomework,
} from '../../../src/classroom/homework/homework.ts';
import { isSharedName } from '../../../src/classroom/homework/own.ts';
import { readSlipCode, writeSlipCode } from '../../../src/classroom/homework/slip-code.ts';
import { learn } from '../../../src/learning/knowledge.ts';
import { GAME_IDS } from '../../../src/rules/games.ts';
import { HOMEWORK } from '../../support/homework.ts';

const NAMES =
  `Ana,Anaya,Benjamin,Cy,Dee,Dylan,Gus,Imara,Jo,José,Kai,Lexi,Li,Mina,Noor,Omar,Priya,Quinn,Rosa,Sam B,Sam T,Samira,Thúy,Thùy,Wren,Yusuf,Zoë,明`.split(
    ',',
  );
const GAMES = ['pick-two', 'table-3', 'pick-two', 'brackets', 'classic'];
const HARD = ['6x7', '6x8', '7x8', '7x9', '8x9', '6x9', '7x7', '8x8', '4x7', '4x8', '7x12', '8x12', '56/7'];
const CLASS = NAMES.map((name, place) => ({ name, game: GAMES[place % 5], readAloud: place === 2, facts: [] }));
const WITH_FACTS = CLASS.map((child, place) => ({
  ...child,
  facts: [0, 1, 2, 3].map((n) => HARD[(place * 5 + n * (1 + (place % 4))) % 13]),
}));

const opened = (children) =>
  findHomework(`#/homework/${packHomework(homeworkForAll(HOMEWORK, children).homework)}`).homework;
const gameFor = (homework, name) => homeworkFor(homework, name).game ?? 'classic';

test('one link gives each of 28 children their own game, voice and facts, and names none of them', () => {
  const homework = opened(WITH_FACTS);
  for (const { name, game, readAloud, facts } of WITH_FACTS) {
    const theirs = homeworkFor(homework, name);
    expect([gameFor(homework, name), theirs.readAloud ?? false], name).toEqual([game, readAloud]);
    expect(factsToAsk(theirs, {}, 0, []).slice(0, 4).map(factKey)).toEqual(facts);
  }
  const words = JSON.stringify(homework)
    .toLowerCase()
    .match(/\p{L}+/gu);
  expect(NAMES.filter((name) => words.includes(name.toLowerCase().split(' ')[0]))).toEqual([]);
});

test('the link stays short, and is no longer than before for a class that plays the sheet’s game', () => {
  const length = (children) => packHomework(homeworkForAll(HOMEWORK, children).homework).length;
  expect(length(CLASS.map((child) => ({ ...child, game: 'classic', readAloud: false })))).toBe(
    packHomework(HOMEWORK).length,
  );
  expect(length(CLASS)).toBeLessThan(450);
  expect(length(WITH_FACTS)).toBeLessThan(800);
});

test.each([
  [' GUS ', 'Gus'],
  ['Gus Jones', 'Gus'],
  ['zoe', 'Zoë'],
  ['Benny', 'Benjamin'],
  ['Imarra', 'Imara'],
  ['sam brown', 'Sam B'],
  ['Sam T.', 'Sam T'],
])('“%s” is taken for %s', (typed, name) => {
  const homework = opened(WITH_FACTS);
  expect(homeworkFor(homework, typed).chosen).toEqual(WITH_FACTS.find((child) => child.name === name).facts);
});

test('a stranger gets the commonest game, and a first name that two share is noticed', () => {
  const homework = opened(CLASS);
  expect(gameFor(homework, 'Xavier')).toBe('pick-two');
  expect(['Sam', 'Sam B', 'Samira', 'Gus'].map((name) => isSharedName(homework.own, name))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a class too large for a link loses facts first, and says when it loses games', () => {
  const many = (length) =>
    Array.from({ length }, (_, n) => ({ ...WITH_FACTS[n % 28], name: `Kid${n}`, game: GAME_IDS[n % 16] }));
  const large = many(150);
  const homework = opened(large);
  expect(large.map(({ name }) => gameFor(homework, name))).toEqual(large.map(({ game }) => game));
  expect(homeworkForAll(HOMEWORK, many(500)).isWhole).toBe(false);
});

test.each(GAME_IDS)('a slip’s code carries %s', (game) => {
  const homework = homeworkWith(HOMEWORK, { game, readAloud: game === 'brackets', facts: ['7x8'] });
  expect(readSlipCode(writeSlipCode(homework))).toEqual(homework);
});

test('facts in focus are asked first of a child who is learning them, and not of one who is not', () => {
  const homework = { ...HOMEWORK, focus: ['3x4'] };
  const after = (outcome) => learn({}, [{ fact: '3x4', outcome, day: 5, at: 1 }]);
  expect(factsToAsk(homework, after('missed'), 5, []).map(factKey).lastIndexOf('3x4')).toBe(0);
  expect(factsToAsk(homework, after('right'), 5, []).map(factKey)).not.toContain('3x4');
});
