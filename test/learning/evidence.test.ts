import { expect, test } from 'vitest';
import { answerTo, writeSum } from '../../src/arithmetic/sum.ts';
import { compare } from '../../src/learning/evidence.ts';
import { paceOf, rightButSlow, secureTables, skillsToTeach, standingIn } from '../../src/learning/growth.ts';
import { reportFor } from '../support/report.ts';
import { sum } from '../support/round.ts';

const MONDAY = Date.UTC(2026, 8, 7, 10);
const WEEK = Math.floor(MONDAY / 864e5);
let asked = 0;

/** `7 × 8` is answered rightly, and `7 × 8?` with ten too few. */
function said({ day = 0, ...details }, ...sums) {
  return sums.map((written) => {
    const fact = sum(written.replace('?', ''));
    const answer = answerTo(fact) - (written.endsWith('?') ? 10 : 0);
    const made = { typed: `${answer}`, answer, help: 'none', hints: 0, at: MONDAY + day * 864e5 + ++asked };
    return { player: 'ana', question: `${asked}`, sum: fact, ...made, ...details };
  });
}

const PLAYERS = ['ana', 'ben', 'cy', 'dee'].map((id) => ({ player: { id, animal: 'fox' } }));
const classOf = (...attempts) => reportFor(PLAYERS, attempts.flat()).children;
const names = (facts) => facts.map(({ fact }) => writeSum(fact));

test('each sum counts under one skill, and a second try under none', () => {
  const [missed, bracketed] = said({}, '7 × 8?', '7 × 8');
  bracketed.sum.bracket = { left: 9, op: 'subtract', right: 2, side: 'left' };
  const others = said({}, '56 ÷ 7', '56 + 27', '24 − 7', '47 × 6', '0.7 × 8');
  const [{ skills }] = classOf(missed, { ...missed, answer: 56 }, bracketed, others);
  const counts = Object.entries(skills).map(([skill, { first }]) => `${skill} ${first.rightFirstTime}/${first.tried}`);
  expect(counts.join()).toBe('tables 0/1,brackets 1/1,division 1/1,add 1/1,subtract 1/1,two-digit 1/1,tenths 1/1');
});

test('a skill compares lessons if it has two, and otherwise the weeks that it was tried in', () => {
  const [{ skills }] = classOf(
    said({ day: 15, lesson: 3 }, '7 × 8', '6 × 7'),
    said({ day: 0, lesson: 1 }, '7 × 8?'),
    said({ day: 7, lesson: 2 }, '7 × 8', '56 + 27?'),
    said({ day: 16, lesson: 0 }, '7 × 8', '56 + 27', '24 − 7'),
  );
  expect(skills).toMatchObject({
    tables: { first: { lesson: 1, tried: 1, rightFirstTime: 0 }, latest: { lesson: 3, tried: 2, rightFirstTime: 2 } },
    add: { first: { lesson: 0, week: WEEK + 7 }, latest: { lesson: 0, week: WEEK + 14 } },
    subtract: { first: { week: WEEK + 14 } },
  });
  expect(skills.subtract.latest).toBeUndefined();
});

test('a class is compared with itself, so that a child who has just begun changes neither side', () => {
  const children = classOf(said({}, '7 × 8?'), said({ day: 7 }, '7 × 8'), said({ day: 7, player: 'ben' }, '2 × 2'));
  expect(compare('tables', children)).toMatchObject({
    first: [{ rightFirstTime: 0 }],
    latest: [{ rightFirstTime: 1 }],
    beginners: 1,
  });
});

test('a fact is slow or recalled by its latest right answers that had no help, and neither if it has no time', () => {
  const timed = (written, ...times) => times.flatMap((seconds) => said({ seconds }, written));
  const [ana] = classOf(
    timed('7 × 8', 9, 2, 12),
    timed('6 × 7', 3, 2, 40),
    timed('6 × 9', 20, 20, 20, 6, 6),
    timed('8 × 8', 7),
    timed('4 × 7', undefined),
    said({ seconds: 30, help: 'picture' }, '3 × 4'),
    [...timed('9 × 9', 15), ...timed('9 × 9?', 2)],
  );
  const { slow, recalled } = paceOf(ana);
  expect([names(slow), names(recalled)]).toEqual([
    ['7 × 8', '8 × 8'],
    ['6 × 9', '6 × 7'],
  ]);
  expect(ana.skills.tables.first).toMatchObject({ tried: 16, rightFirstTime: 15, withPicture: 1, timed: 13, quick: 5 });
});

test('one or two slow facts name nobody', () => {
  const slowly = (player, ...sums) => said({ player, seconds: 10 }, ...sums);
  const children = classOf(slowly('ana', '7 × 8', '6 × 7'), slowly('ben', '7 × 8', '6 × 7', '8 × 8'));
  expect(rightButSlow(children).map(({ child }) => child.player.id)).toEqual(['ben']);
});

test('a skill is to be taught again once three children need help, with the slip that they share', () => {
  const shaky = (player) => said({ player }, '56 + 27?', '48 + 25?', '39 + 14?', '20 + 4');
  expect(skillsToTeach(classOf(shaky('ana'), shaky('ben')))).toEqual([]);
  expect(skillsToTeach(classOf(['ana', 'ben', 'cy'].flatMap(shaky), said({ player: 'dee' }, '20 + 4')))).toMatchObject([
    { skill: 'add', learners: { length: 3 }, of: 4, slip: { kind: 'dropped-carry' } },
  ]);
});

test('a parent is told that a table is known only when all of it is', () => {
  const fives = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((other) => `5 × ${other}`);
  const after = (second) => secureTables(classOf(said({}, ...fives), said({ day: 1 }, ...second))[0]);
  expect([after(fives), after(fives.slice(1))]).toEqual([[5], []]);
});

test('a few right answers make a skill neither secure nor insecure', () => {
  const after = (right, wrong = 0) =>
    standingIn(classOf(said({}, ...Array(right).fill('56 + 27'), ...Array(wrong).fill('56 + 27?')))[0], 'add');
  expect([after(0), after(4), after(8), after(15, 5), after(4, 3)]).toEqual([
    undefined,
    'early',
    'secure',
    'growing',
    'shaky',
  ]);
});
