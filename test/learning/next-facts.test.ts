import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HARD_FACTS } from '../../bench/learning/learner.ts';
import { readFact } from '../../src/arithmetic/fact-links.ts';
import { DIVISIONS, factKey, PRODUCTS } from '../../src/arithmetic/facts.ts';
import { factsThatAre, learn } from '../../src/learning/knowledge.ts';
import { dueFacts, practiceFacts, warmUpFacts } from '../../src/learning/next-facts.ts';
import { startsWithPicture } from '../../src/learning/settings.ts';

const ALL = PRODUCTS.map(factKey);
const DIVIDING = DIVISIONS.map(factKey);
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
    practise(outcome) {
      const facts = practiceFacts(self.knowledge, self.day, tables).map(factKey);
      self.answer(facts, outcome);
      return facts;
    },
    warmUp(outcome) {
      const facts = warmUpFacts(self.knowledge, self.day, tables).map(factKey);
      self.answer(facts, outcome);
      return facts;
    },
  };
  return self;
}

test('a warm-up asks only what was missed or is due', () => {
  const ana = child();
  expect(ana.warmUp('right')).toEqual([]);
  ana.answer(['7x8', '3x4', '56+27'], 'right');
  expect(ana.warmUp('right')).toEqual([]);
  ana.day++;
  expect(ana.warmUp('right')).toEqual(['3x4', '7x8']);
  expect(ana.warmUp('right')).toEqual([]);
});

test('a short warm-up leaves out reviews, and never a miss', () => {
  const ana = child();
  ana.answer(['2x3', '3x4', '4x5'], 'right');
  expect(warmUpFacts(ana.knowledge, 1, [], 2)).toHaveLength(2);
  ana.answer(['6x7', '7x8', '8x9'], 'missed');
  expect(warmUpFacts(ana.knowledge, 1, [], 2).map(factKey).sort()).toEqual(['6x7', '7x8', '8x9']);
});

test('a new child who practises rightly meets all ten hard facts within five practices', () => {
  const ana = child();
  expect(Array.from({ length: 5 }, () => ana.practise('right')).flat()).toEqual(expect.arrayContaining(HARD));
});

test('a missed product, division, addition or subtraction returns within two rounds, with up to six waiting and whatever came before', () => {
  const before = fc.array(
    fc.tuple(someOf([...ALL, ...DIVIDING], 12), fc.constantFrom('right', 'helped', 'missed'), fc.nat(3)),
  );
  fc.assert(
    fc.property(before, someOf([...ALL, ...DIVIDING, '56+27', '63+49', '83-27'], 6), (earlier, missed) => {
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
  const asked = Array.from({ length: 30 }, () => {
    const facts = dueFacts(ana.knowledge, ana.day).map(factKey);
    ana.answer(facts, 'missed');
    return facts;
  });
  expect(new Set(asked.flat()).size).toBe(4);
});

test('practice and warm-ups keep to the chosen tables, and lead to knowing all of them', () => {
  const ana = child([3, 7]);
  ana.answer(['8x9'], 'missed');
  const asked = [];
  for (; ana.day < 4; ana.day++)
    for (let round = 0; round < 8; round++) asked.push(...ana.practise('right'), ...ana.warmUp('right'));
  const wanted = ALL.filter((fact) => /\b[37]x|x[37]\b/.test(fact));
  const divisions = DIVIDING.filter((fact) => /\/[37]$/.test(fact));
  expect(new Set(asked)).toEqual(new Set([...wanted, ...divisions]));
  expect(factsThatAre('known', ana.knowledge, DIVISIONS).map(factKey)).toEqual(divisions);
  expect(factsThatAre('known', ana.knowledge).map(factKey)).toEqual(wanted);
  expect(ana.warmUp('right')).toEqual([]);
});

test('a child who always has the picture still meets every fact', () => {
  const ana = child();
  expect(new Set(Array.from({ length: 26 }, () => ana.practise('helped')).flat()).size).toBe(78);
});

test.each([
  ['7x8', 'self', undefined, false],
  ['7x8', 'picture', undefined, true],
  ['7x8', 'self', [2, 5], true],
  ['7x5', 'self', [2, 5], false],
  ['56+27', 'self', [2, 5], false],
  ['35/5', 'self', [2, 5], false],
  ['35/7', 'self', [2, 5], true],
  ['35-7', 'self', [2, 5], false],
])('%s, with help "%s" and tables %j, starts with its picture: %s', (fact, help, tables, open) => {
  expect(startsWithPicture(readFact(fact), { help, tables })).toBe(open);
});

test('practice brings a division once its product is known, and not before', () => {
  const ana = child();
  const divisions = () =>
    practiceFacts(ana.knowledge, ana.day)
      .map(factKey)
      .filter((fact) => fact.includes('/'));
  ana.answer(['7x8'], 'right');
  expect(divisions()).toEqual([]);
  ana.day++;
  ana.answer(['7x8'], 'right');
  const asked = [...ana.practise('right'), ...ana.practise('right')];
  expect(asked.filter((fact) => fact.includes('/')).sort()).toEqual(['56/7', '56/8']);
});

test.each([0, 1])('a division or a subtraction is never turned round, on day %i', (day) => {
  const ana = child();
  const missed = ['56/7', '63/9', '83-27'];
  ana.answer(missed, 'missed');
  for (const choose of [warmUpFacts, practiceFacts]) {
    const others = choose(ana.knowledge, day).filter(({ op }) => op !== 'multiply');
    expect(others.map(factKey).sort()).toEqual(missed);
  }
});
