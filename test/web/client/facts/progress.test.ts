import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFact } from '../../../../src/arithmetic/fact-links.ts';
import { DIVISIONS, factKey, PRODUCTS } from '../../../../src/arithmetic/facts.ts';
import { writeSum } from '../../../../src/arithmetic/sum.ts';
import { factsThatAre, learn, recallOf } from '../../../../src/learning/knowledge.ts';
import { PRACTICE_LENGTH, practiceFacts } from '../../../../src/learning/next-facts.ts';
import { afterAttempt, startPractice } from '../../../../src/learning/practice.ts';
import { firstTryOf, NO_PROGRESS, tallyOf, withTries } from '../../../../src/web/client/facts/child.ts';
import { admit, join } from '../../../../src/web/client/facts/merge.ts';
import { readProgressFile, writeProgressFile } from '../../../../src/web/client/facts/progress-file.ts';
import { sum } from '../../../support/round.ts';
import { anyFact, attempt, deviceWith, newCounter } from './attempts.ts';

/** A device is its list of players, and the first of them plays. */
const play = ([player, ...others], attempts, day = 0) => [
  withTries(
    player,
    attempts.flatMap((made) => firstTryOf(made, day) ?? []),
  ),
  ...others,
];
const after = (...attempts) => play(deviceWith('Ana'), attempts)[0];
const totals = (device) => device.map((child) => tallyOf(child));
const save = writeProgressFile;
const load = (device, file) => admit(device, readProgressFile(file).children, newCounter).players;

describe('counting', () => {
  test('a fact is counted either way round', () => {
    const ana = after(attempt('7x8', false), attempt('8x7'));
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

  test('skills are kept through a file, and a sum that is no fact is not kept as one', () => {
    const made = ['47 × 6', '1.0 + 0.5', '0 × 5', '96 ÷ 2', '56 ÷ 7'].map((asked) =>
      attempt('7x8', false, { sum: sum(asked) }),
    );
    const [ana] = load([], save([after(...made)]));
    expect(Object.keys(ana.knowledge)).toEqual(['two-digit', 'tenths', '56/7']);
    expect(tallyOf(ana)).toEqual([0, 3]);
  });

  test('thousands of sums keep every count in a fixed amount of room', () => {
    const facts = fc.sample(anyFact, { numRuns: 4000 });
    const [ana] = facts.reduce(
      (so, fact, index) => play(so, [attempt(fact, index % 4 > 0, { at: 1.8e12 + index })], 20_000),
      deviceWith('Ana'),
    );
    expect(tallyOf(ana)).toEqual([3000, 4000]);
    expect(tallyOf(ana, 'add')[1]).toBe(facts.filter((fact) => fact.includes('+')).length);
    expect(JSON.stringify(ana).length).toBeLessThan(20_000);
    expect(readProgressFile(save([ana])).children).toMatchObject([{ tallies: ana.tallies, knowledge: ana.knowledge }]);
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
        const devices = [0, 1, 2].map(() => load([], files[0]));
        const played = [];
        for (const [doing, at, what, right] of list) {
          if (doing === 'play') {
            played.push(attempt(what, right));
            devices[at] = play(devices[at], played.slice(-1));
            continue;
          }
          if (doing !== 'load') files.push(save(devices[at]));
          if (doing.startsWith('wipe')) devices[at] = [];
          if (doing !== 'save') devices[at] = load(devices[at], files[what % files.length]);
        }
        files.push(...devices.map(save));
        const [forwards] = files.reduce(load, devices[0]);
        const [backwards] = files.reduceRight(load, []);
        const tallies = (child) => [...PRODUCTS.map(factKey)].map((key) => tallyOf(child, key));
        expect(tallies(forwards)).toEqual(tallies(after(...played)));
        expect([backwards.tallies, backwards.knowledge]).toEqual([forwards.tallies, forwards.knowledge]);
      }),
      { numRuns: 40 },
    );
  });

  test('an old file does not bring back a fact that has since been learned, even if the clock has gone back', () => {
    const school = play(deviceWith('Ana'), [attempt('7x8', false, { at: 9e9 })]);
    const home = play(load([], save(school)), [attempt('7x8'), attempt('7x8')]);
    expect(load(home, save(school))[0].knowledge['7x8'].owed).toBe(0);
  });

  const sam = (id, ...facts) => {
    const { players } = admit([], [{ ...NO_PROGRESS, id, name: 'Sam', animal: 'owl' }], newCounter);
    return play(
      players,
      facts.map((fact) => attempt(fact)),
    );
  };

  test('a child who types their name and then loads their file is one child, and loading it again changes nothing', () => {
    const file = save(sam('at-home', '7x8'));
    const loaded = load(sam('at-school'), file);
    expect(loaded).toMatchObject([{ id: 'at-school', number: undefined }]);
    expect(totals(loaded)).toEqual([[1, 1]]);
    expect(load(loaded, file)).toEqual(loaded);
  });

  test('a file whose name two blank players have joins neither of them', () => {
    const twoSams = [...sam('one'), ...sam('two')];
    expect(totals(load(twoSams, save(sam('at-home', '7x8'))))).toEqual([
      [0, 0],
      [0, 0],
      [1, 1],
    ]);
  });

  test('two children of one name stay two, until they say that they are one; then they are one everywhere', () => {
    const [home, school] = [sam('at-home', '7x8'), sam('at-school', '6x9')];
    const both = load(home, save(school));
    expect(both.map(({ number }) => number)).toEqual([undefined, 2]);

    const joined = join(both, 'at-school', 'at-home').players;
    for (const device of [joined, load(joined, save(home)), load(home, save(joined)), load(both, save(joined))]) {
      expect(device.map((child) => [child.number, tallyOf(child)])).toEqual([[undefined, [2, 2]]]);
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
  ])('from %s, right answers alone lead to both whole grids', (_, start) => {
    let { knowledge } = after(...start);
    for (let day = 0; day < 120; day++) {
      if (day === 50) expect(factsThatAre('known', knowledge)).toHaveLength(78);
      const facts = practiceFacts(knowledge, day);
      expect(facts).toHaveLength(PRACTICE_LENGTH);
      const recalls = facts.map((fact) => recallOf(attempt(factKey(fact)), day));
      knowledge = learn(knowledge, recalls);
    }
    expect(factsThatAre('known', knowledge, DIVISIONS)).toHaveLength(144);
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

describe('a fast clock', () => {
  const today = Math.floor(Date.now() / 864e5);
  const tryOn = (days, right) => firstTryOf(attempt('7x8', right, { at: (today + days) * 864e5 }), today + days);
  const real = [-20, -19, -15, -5].map((days) => tryOn(days, true));
  const ana = (tries) => [withTries(deviceWith('Ana')[0], tries)];
  const known = ([child]) => factsThatAre('known', child.knowledge).map(factKey);

  test('in a file does not outweigh real days, in either order', () => {
    const [school, fast] = [save(ana(real)), save(ana([tryOn(365, false)]))];
    for (const files of [
      [school, fast],
      [fast, school],
      [school, fast, school],
    ]) {
      const device = files.reduce(load, []);
      expect([known(device), totals(device)]).toEqual([['7x8'], [[4, 5]]]);
    }
  });

  test('that has been put right leaves nothing on its own device to outweigh them', () => {
    expect(known(ana([tryOn(365, false), ...real]))).toEqual(['7x8']);
  });
});
