import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { factKey, PRODUCTS, readFact } from '../../src/arithmetic/facts.ts';
import { afterAttempt, factsToPractise, PRACTICE_LENGTH, startPractice } from '../../src/arithmetic/practice.ts';
import { ADDING, NO_PROGRESS, owedFacts, tallyOf, wholeTally } from '../../src/arithmetic/progress.ts';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { readProgressFile, writeProgressFile } from '../../src/web/client/facts/progress-file.ts';
import {
  admit,
  claim,
  credit,
  EMPTY_REGISTER,
  join,
  RegisterSchema,
  remove,
} from '../../src/web/client/facts/register.ts';
import { anyFact, attempt, deviceWith, newSource } from './attempts.ts';

const after = (...attempts) => claim(deviceWith('Ana'), 'Ana', attempts).children[0];
const save = (register) => writeProgressFile(register.children);
const load = (register, file) =>
  readProgressFile(Buffer.from(file)).children.reduce((so, child) => admit(so, child, newSource()), register);

describe('counting', () => {
  test('only the first try at a question counts, either way round', () => {
    const ana = after(
      attempt('7x8', false, { question: 'q' }),
      attempt('7x8', true, { question: 'q' }),
      attempt('8x7'),
    );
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
    const owed = (...rights) => owedFacts(after(...rights.map((right) => attempt(fact, right)))).map(factKey);
    expect([owed(true), owed(false), owed(false, true), owed(false, true, true)]).toEqual([[], [fact], [fact], []]);
    expect(owed(false, true, false, true)).toEqual([fact]);
  });

  test('a game is credited once, to one child, however often it is offered', () => {
    const round = [attempt('7x8'), attempt('56+27', false)];
    const once = claim(deviceWith('Ana', 'Ben'), 'Ana', round);
    expect(claim(claim(once, 'Ana', round), 'Ben', round)).toEqual(once);
    expect(claim(once, 'Ana', [...round, attempt('2x2')]).children.map(wholeTally)).toEqual([
      [2, 3],
      [0, 0],
    ]);
  });

  test('attempts offered to a child who has been deleted can still be claimed', () => {
    const round = [attempt('7x8')];
    expect(wholeTally(claim(claim(deviceWith('Ana'), 'Ben', round), 'Ana', round).children[0])).toEqual([1, 1]);
  });

  test('thousands of sums keep every count in a fixed amount of room, and the first game still counts once', () => {
    const facts = fc.sample(anyFact, { numRuns: 4000 });
    const attempts = facts.map((fact, index) => attempt(fact, index % 4 > 0, { at: 1.8e12 + index }));
    let register = deviceWith('Ana');
    for (let from = 0; from < attempts.length; from += 100) {
      register = claim(register, 'Ana', attempts.slice(from, from + 100));
    }
    const [ana] = claim(register, 'Ana', attempts.slice(0, 100)).children;
    expect(wholeTally(ana)).toEqual([3000, 4000]);
    expect(tallyOf(ana, ADDING)[1]).toBe(facts.filter((fact) => fact.includes('+')).length);
    expect(JSON.stringify(ana).length).toBeLessThan(4200);
    expect(register.claimed).toHaveLength(600);
    expect(v.parse(RegisterSchema, register)).toEqual(register);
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
            devices[at] = credit(devices[at], 'Ana', played.slice(-1));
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
        expect([backwards.tallies, backwards.standings]).toEqual([forwards.tallies, forwards.standings]);
      }),
      { numRuns: 40 },
    );
  });

  test('an old file does not bring back a fact that has since been learned, even if the clock has gone back', () => {
    const school = credit(deviceWith('Ana'), 'Ana', [attempt('7x8', false, { at: 9e9 })]);
    const home = credit(load(EMPTY_REGISTER, save(school)), 'Ana', [attempt('7x8'), attempt('7x8')]);
    expect(owedFacts(load(home, save(school)).children[0])).toEqual([]);
  });

  test('two children of one name stay two, until they say that they are one; then they are one everywhere', () => {
    const sam = (id, fact) =>
      credit(admit(EMPTY_REGISTER, { ...NO_PROGRESS, id, name: 'Sam', animal: 'owl' }, newSource()), id, [
        attempt(fact),
      ]);
    const [home, school] = [sam('at-home', '7x8'), sam('at-school', '6x9')];
    const both = load(home, save(school));
    expect(both.children.map(({ number }) => number)).toEqual([undefined, 2]);

    const joined = join(both, 'at-school', 'at-home');
    for (const register of [joined, load(joined, save(home)), load(home, save(joined)), load(both, save(joined))]) {
      expect(register.children.map((child) => [child.number, wholeTally(child)])).toEqual([[undefined, [2, 2]]]);
    }
  });
});

describe('practice', () => {
  test('brings back missed facts, and fills up with different ones that are new', () => {
    const ana = after(attempt('7x8', false), attempt('56+27', false), attempt('3x4'));
    const keys = factsToPractise(ana, seededRandom('a')).map(factKey);
    expect(new Set(keys).size).toBe(PRACTICE_LENGTH);
    expect(keys).toEqual(expect.arrayContaining(['7x8', '56+27']));
    expect(keys).not.toContain('3x4');
  });

  test.each([
    ['nothing', () => []],
    ['every product missed', () => PRODUCTS.map((fact) => attempt(factKey(fact), false))],
  ])('from %s, right answers alone lead to the whole grid', (_, start) => {
    let register = claim(deviceWith('Ana'), 'Ana', start());
    for (let practice = 0; practice < 22; practice++) {
      const facts = factsToPractise(register.children[0], seededRandom(`${practice}`));
      expect(facts).toHaveLength(PRACTICE_LENGTH);
      register = credit(
        register,
        'Ana',
        facts.map((fact) => attempt(factKey(fact))),
      );
    }
    expect(Object.values(register.children[0].standings).map(([owed]) => owed)).toEqual(Array(66).fill(0));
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
