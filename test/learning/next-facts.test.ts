import fc from 'fast-check';
import { expect, test } from 'vitest';
import { factKey, HARD_FACTS, PRODUCTS, readFact } from '../../src/arithmetic/facts.ts';
import { factsThatAre, learn } from '../../src/learning/knowledge.ts';
import { warmUpFacts } from '../../src/learning/next-facts.ts';
import { startsWithPicture } from '../../src/learning/settings.ts';

const ALL = PRODUCTS.map(factKey);
const HARD = HARD_FACTS.map(factKey);
const someOf = (facts, maxLength) => fc.uniqueArray(fc.constantFrom(...facts), { maxLength });

function child(tables = []) {
  let at = 0;
  const self = {
    knowledge: {},
    day: 0,
    answer(facts, outcome) {
      const recalls = facts.map((fact) => ({ fact, outcome, day: self.day, at: ++at }));
      self.knowledge = learn(self.knowledge, recalls);
    },
    warmUp(outcome) {
      const facts = warmUpFacts(self.knowledge, self.day, tables).map(factKey);
      self.answer(facts, outcome);
      return facts;
    },
  };
  return self;
}

test('a new child who answers rightly meets a hard fact at once, and all ten before round 12, whatever the cards', () => {
  const easy = ALL.filter((fact) => !HARD.includes(fact));
  const rounds = fc.array(fc.tuple(someOf(easy, 8), fc.nat(2)), { minLength: 11, maxLength: 11 });
  fc.assert(
    fc.property(rounds, (played) => {
      const ana = child();
      const asked = played.map(([cards, daysLater]) => {
        ana.day += daysLater;
        ana.answer(cards, 'right');
        return ana.warmUp('right');
      });
      expect(asked[0].some((fact) => HARD.includes(fact))).toBe(true);
      expect(asked.flat()).toEqual(expect.arrayContaining(HARD));
    }),
  );
});

test('a missed fact returns within two rounds, with up to six waiting and whatever came before', () => {
  const before = fc.array(fc.tuple(someOf(ALL, 12), fc.constantFrom('right', 'helped', 'missed'), fc.nat(3)));
  fc.assert(
    fc.property(before, someOf(ALL, 6), (earlier, missed) => {
      const ana = child();
      for (const [facts, outcome, daysLater] of earlier) {
        ana.answer(facts, outcome);
        ana.day += daysLater;
      }
      ana.answer(missed, 'missed');
      expect([...ana.warmUp('missed'), ...ana.warmUp('missed')]).toEqual(expect.arrayContaining(missed));
    }),
    { numRuns: 300 },
  );
});

test('a child who misses everything is given no more than four facts', () => {
  const ana = child();
  const asked = Array.from({ length: 30 }, () => ana.warmUp('missed'));
  expect(asked.at(-1)).toHaveLength(3);
  expect(new Set(asked.flat()).size).toBeLessThanOrEqual(4);
});

test('warm-ups keep to the chosen tables, and lead to knowing all of them', () => {
  const ana = child([3, 7]);
  ana.answer(['8x9'], 'missed');
  const asked = [];
  for (; ana.day < 3; ana.day++) for (let round = 0; round < 8; round++) asked.push(...ana.warmUp('right'));
  const wanted = ALL.filter((fact) => /\b[37]x|x[37]\b/.test(fact));
  expect(new Set(asked)).toEqual(new Set(wanted));
  expect(factsThatAre('known', ana.knowledge).map(factKey)).toEqual(wanted);
  expect(ana.warmUp('right')).toEqual([]);
});

test('a child who always has the picture still meets every fact', () => {
  const ana = child();
  expect(new Set(Array.from({ length: 22 }, () => ana.warmUp('helped')).flat()).size).toBe(66);
});

test.each([
  ['7x8', 'self', undefined, false],
  ['7x8', 'picture', undefined, true],
  ['7x8', 'self', [2, 5], true],
  ['7x5', 'self', [2, 5], false],
  ['56+27', 'self', [2, 5], false],
])('%s, with help "%s" and tables %j, starts with its picture: %s', (fact, help, tables, open) => {
  expect(startsWithPicture(readFact(fact), { help, tables })).toBe(open);
});
