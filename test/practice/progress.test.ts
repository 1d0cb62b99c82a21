import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { factKey, PRODUCTS, readFact } from '../../src/arithmetic/facts.ts';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { factsThatAre, learn, recallOf } from '../../src/learning/knowledge.ts';
import { PRACTICE_LENGTH, practiceFacts } from '../../src/learning/next-facts.ts';
import { afterAttempt, startPractice } from '../../src/learning/practice.ts';
import { ADDING, NO_PROGRESS, tallyOf } from '../../src/web/client/facts/child.ts';
import { admit, join } from '../../src/web/client/facts/merge.ts';
import { readProgressFile, writeProgressFile } from '../../src/web/client/facts/progress-file.ts';
import {
  EMPTY_REGISTER,
  REGISTER_FORMAT,
  remove,
  settle,
  withAttempt,
  withOwner,
  withStars,
} from '../../src/web/client/facts/register.ts';
import { newSource } from '../../src/web/client/players.ts';
import { upgrade } from '../../src/web/platform/migrations.ts';

const GAME = { activity: 'game', player: 'Ana' };
const play = (register, attempts, part = GAME) =>
  attempts.reduce((so, made) => withAttempt(so, part, made, 0), register);
const childrenOf = (register) => settle(register).children;
const after = (...attempts) => childrenOf(play(deviceWith('Ana'), attempts))[0];
const totals = (register) => childrenOf(register).map((child) => tallyOf(child));
const save = (register) => writeProgressFile(childrenOf(register));
const load = (register, file) => admit(register, readProgressFile(file).children, newSource).register;

describe('counting', () => {
  test('only the first try at a question counts, either way round, however often it is given', () => {
    const tries = [attempt('7x8', false, { question: 'q' }), attempt('7x8', true, { question: 'q' }), attempt('8x7')];
    const ana = after(...tries, ...tries);
    expect(tallyOf(ana, '7x8')).toEqual([1, 2]);
    expect(tallyOf(ana, '6x9')).toEqual([0, 0]);
  });

  test('the picture may help, but copying the worked answer is a miss', () => {
    const ana = after(attempt('7x8', true, { help: 'picture' }), attempt('6x9', true, { help: 'worked' }));
    expect([tallyOf(ana, '7x8'), tallyOf(ana, '6x9')]).toEqual([
      [1, 1],
      [0, 1],
    ]);
  });

  test.each(['7x8', '56+27'])('%s is owed until it has been right twice since it was missed', (fact) => {
    const owed = (...rights) => after(...rights.map((right) => attempt(fact, right))).knowledge[fact]?.owed ?? 0;
    expect([owed(true), owed(false), owed(false, true), owed(false, true, true)]).toEqual([0, 2, 1, 0]);
    expect(owed(false, true, false, true)).toBe(1);
  });

  test('a game and its stars go to someone else, with its later rounds, and come back', () => {
    const earlier = play(deviceWith('Ana', 'Ben'), [attempt('7x8')], { ...GAME, activity: 'earlier' });
    const played = withStars(play(earlier, [attempt('7x8', false), attempt('56+27')]), GAME, ['turtle/played']);
    const moved = withOwner(played, GAME, 'Ben');
    expect(childrenOf(moved)[0]).toEqual(childrenOf(earlier)[0]);
    expect(childrenOf(moved)[1].stars).toEqual(['turtle/played']);
    expect(totals(play(moved, [attempt('2x2')]))).toEqual([
      [1, 1],
      [2, 3],
    ]);
    expect(childrenOf(withOwner(moved, GAME, 'Ana'))).toEqual(childrenOf(played));
  });

  test('nothing is kept of a child who has been deleted, or credited to them afterwards', () => {
    const without = remove(play(deviceWith('Ana', 'Ben'), [attempt('7x8')]), 'Ana');
    expect(JSON.stringify(play(without, [attempt('6x9')]))).not.toMatch(/Ana|7x8|6x9/);
  });

  test.each([40, 4000])('thousands of sums, %i to a game, keep every count in a fixed amount of room', (length) => {
    const facts = fc.sample(anyFact, { numRuns: 4000 });
    const register = facts.reduce((so, fact, index) => {
      const part = { ...GAME, activity: `${Math.floor(index / length)}` };
      return withAttempt(so, part, attempt(fact, index % 4 > 0, { at: 1.8e12 + index }), 20_000);
    }, deviceWith('Ana'));
    const [ana] = childrenOf(register);
    expect(tallyOf(ana)).toEqual([3000, 4000]);
    expect(tallyOf(ana, ADDING)[1]).toBe(facts.filter((fact) => fact.includes('+')).length);
    expect(JSON.stringify(ana).length).toBeLessThan(7000);
    expect(JSON.stringify(register.shares).length).toBeLessThan(60_000);
    expect(upgrade(REGISTER_FORMAT, 2, JSON.parse(JSON.stringify(register))).data).toEqual(register);
  });
});

describe('moving between devices', () => {
  const device = fc.nat(2);
  const doings = fc.array(
    fc.oneof(
      { arbitrary: fc.tuple(fc.constant('play'), device, anyFact, fc.boolean()), weight: 3 },
      fc.tuple(fc.constant('save'), device),
      fc.tuple(fc.constant('load'), device, fc.nat()),
      fc.tuple(fc.constant('wipe and load an old file'), device, fc.nat()),
    ),
    { maxLength: 30, size: 'max' },
  );

  test('whatever is saved and loaded, in any order, every sum ends up counted exactly once', () => {
    fc.assert(
      fc.property(doings, (list) => {
        const files = [save(deviceWith('Ana'))];
        const devices = [0, 1, 2].map(() => load(EMPTY_REGISTER, files[0]));
        const played = [];
        for (const [doing, at, what, right] of list) {
          if (doing === 'play') {
            played.push(attempt(what, right));
            devices[at] = play(devices[at], played.slice(-1));
            continue;
          }
          if (doing !== 'load') files.push(save(devices[at]));
          if (doing.startsWith('wipe')) devices[at] = remove(devices[at], 'Ana');
          if (doing !== 'save') devices[at] = load(devices[at], files[what % files.length]);
        }
        files.push(...devices.map(save));
        const [forwards] = files.reduce(load, devices[0]).children;
        const [backwards] = files.reduceRight(load, EMPTY_REGISTER).children;
        const tallies = (child) => [ADDING, ...PRODUCTS.map(factKey)].map((key) => tallyOf(child, key));
        expect(tallies(forwards)).toEqual(tallies(after(...played)));
        expect([backwards.tallies, backwards.knowledge]).toEqual([forwards.tallies, forwards.knowledge]);
      }),
      { numRuns: 40 },
    );
  });

  test('an old file does not bring back a fact that has since been learned, even if the clock has gone back', () => {
    const school = play(deviceWith('Ana'), [attempt('7x8', false, { at: 9e9 })]);
    const home = play(load(EMPTY_REGISTER, save(school)), [attempt('7x8'), attempt('7x8')]);
    expect(load(home, save(school)).children[0].knowledge['7x8'].owed).toBe(0);
  });

  const sam = (id, ...facts) => {
    const { register } = admit(EMPTY_REGISTER, [{ ...NO_PROGRESS, id, name: 'Sam', animal: 'owl' }], newSource);
    const attempts = facts.map((fact) => attempt(fact));
    return play(register, attempts, { activity: 'game', player: id });
  };

  test('a child who types their name and then loads their file is one child, and loading it again changes nothing', () => {
    const file = save(sam('at-home', '7x8'));
    const loaded = load(sam('at-school'), file);
    expect(loaded.children).toMatchObject([{ id: 'at-school', number: undefined }]);
    expect(totals(loaded)).toEqual([[1, 1]]);
    expect(load(loaded, file)).toEqual(loaded);
  });

  test('two children of one name stay two, until they say that they are one; then they are one everywhere', () => {
    const [home, school] = [sam('at-home', '7x8'), sam('at-school', '6x9')];
    const both = load(home, save(school));
    expect(both.children.map(({ number }) => number)).toEqual([undefined, 2]);

    const joined = join(both, 'at-school', 'at-home');
    for (const register of [joined, load(joined, save(home)), load(home, save(joined)), load(both, save(joined))]) {
      expect(register.children.map((child) => [child.number, tallyOf(child)])).toEqual([[undefined, [2, 2]]]);
    }
  });
});

describe('practice', () => {
  test('brings back missed facts, and fills up with different ones that are new', () => {
    const ana = after(attempt('7x8', false), attempt('56+27', false), attempt('3x4'));
    const keys = practiceFacts(ana.knowledge, 0).map(factKey);
    expect(new Set(keys).size).toBe(PRACTICE_LENGTH);
    expect(keys).toEqual(expect.arrayContaining(['7x8', '56+27']));
    expect(keys).not.toContain('3x4');
  });

  test('keeps to the chosen tables', () => {
    expect(practiceFacts({}, 0, [7]).map(({ left, right }) => left === 7 || right === 7)).toEqual(Array(8).fill(true));
  });

  test.each([
    ['nothing', []],
    ['every product missed', PRODUCTS.map((fact) => attempt(factKey(fact), false))],
  ])('from %s, right answers alone lead to the whole grid', (_, start) => {
    let { knowledge } = after(...start);
    for (let day = 0; day < 40; day++) {
      const facts = practiceFacts(knowledge, day);
      expect(facts).toHaveLength(PRACTICE_LENGTH);
      const recalls = facts.map((fact) => recallOf(attempt(factKey(fact)), day));
      knowledge = learn(knowledge, recalls);
    }
    expect(factsThatAre('known', knowledge)).toHaveLength(66);
  });

  test('a missed fact comes round once more, so even a practice of nothing but misses ends', () => {
    let practice = startPractice(['7x8', '2x3', '4x5', '6x6'].map(readFact));
    const asked = [];
    while (practice.questions[practice.done]) {
      const { sum } = practice.questions[practice.done];
      asked.push(writeSum(sum));
      for (const right of [false, false, true]) practice = afterAttempt(practice, attempt(factKey(sum), right));
    }
    expect(asked).toEqual(['7 × 8', '2 × 3', '4 × 5', '7 × 8', '2 × 3', '4 × 5', '6 × 6']);
  });
});
