import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFact } from '../../src/arithmetic/fact-links.ts';
import { DIVISIONS, factKey, PRODUCTS } from '../../src/arithmetic/facts.ts';
import {
  dayOf,
  isDue,
  learn,
  mergeKnowledge,
  OUTCOMES,
  progressIn,
  statusOf,
  weekOf,
} from '../../src/learning/knowledge.ts';
import { skillOf } from '../../src/learning/progress.ts';
import { knownByWeek, recallsIn } from '../../src/learning/report.ts';
import { sum } from '../support/round.ts';
import { anyFact, attempt } from '../web/client/facts/attempts.ts';

const MONDAY = dayOf(Date.UTC(2026, 0, 5));
const merge = (a, b, today = MONDAY + 200) => mergeKnowledge(a, b, today * 864e5);
const LETTERS = { r: 'right', h: 'helped', m: 'missed' };

/** 7 × 8 on days in a row, a word for each day: `mr r` is a miss and a right answer, and then a right answer. */
const history = (days) =>
  days
    .split(' ')
    .flatMap((word, day) =>
      [...word.replace('-', '')].map((letter) => ({ fact: '7x8', outcome: LETTERS[letter], day: MONDAY + day, at: 0 })),
    );

const anyRecalls = fc
  .array(fc.tuple(anyFact, fc.constantFrom(...OUTCOMES), fc.nat(1)), { maxLength: 200, size: 'max' })
  .map((list) => {
    let day = MONDAY;
    return list.map(([fact, outcome, wait], index) => {
      day += wait;
      return { fact: factKey(readFact(fact)), outcome, day, at: index + 1 };
    });
  });

describe('a fact', () => {
  test.each([
    ['-', 'new'],
    ['r', 'nearly'],
    ['rrrrrr', 'nearly'],
    ['r r', 'known'],
    ['m', 'learning'],
    ['mrrrr', 'learning'],
    ['mrr r', 'nearly'],
    ['mrr r r', 'known'],
    ['m r r r', 'known'],
    ['h h h h h', 'new'],
    ['r h', 'nearly'],
    ['r r h', 'known'],
    ['r r m', 'learning'],
    ['r r mrr', 'nearly'],
    ['r r m r', 'known'],
    ['r r mm r', 'learning'],
  ])('after "%s" is %s', (days, status) => {
    expect(statusOf(learn({}, history(days)), readFact('8x7'))).toBe(status);
  });

  test('comes due at growing intervals', () => {
    let knowledge = {};
    const asked = [];
    for (let day = 0; day < 200; day++) {
      if (knowledge['7x8'] && !isDue(knowledge['7x8'], day)) continue;
      asked.push(day);
      knowledge = learn(knowledge, [{ fact: '7x8', outcome: 'right', day, at: day }]);
    }
    expect(asked).toEqual([0, 1, 5, 15, 40, 100, 160]);
  });

  test('is due after a clock that was a year fast is put right', () => {
    expect(isDue(learn({}, history('r r'))['7x8'], MONDAY - 365)).toBe(true);
  });

  test('is never known without unaided right answers on two days', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[rhm ]{0,14}$/), (days) => {
        const known = statusOf(learn({}, history(days)), readFact('7x8')) === 'known';
        expect(known && days.split(' ').filter((word) => word.includes('r')).length < 2).toBe(false);
      }),
    );
  });
});

test('only the first attempt at a question counts, and help is told apart', () => {
  const attempts = [
    attempt('7x8', false, { question: 'q' }),
    attempt('7x8', true, { question: 'q' }),
    attempt('8x7'),
    attempt('6x9', true, { help: 'picture' }),
    attempt('6x9', true, { help: 'picture', hints: 1 }),
    attempt('6x9', true, { help: 'worked' }),
  ];
  expect(recallsIn(attempts).map(({ fact, outcome }) => `${fact} ${outcome}`)).toEqual([
    '7x8 missed',
    '7x8 right',
    '6x9 helped',
    '6x9 helped',
    '6x9 missed',
  ]);
});

test('a day ends at the child’s own midnight, and a week starts on Monday', () => {
  const lateInChicago = Date.UTC(2026, 0, 6, 5, 59);
  expect([dayOf(lateInChicago, 360), dayOf(lateInChicago)]).toEqual([MONDAY, MONDAY + 1]);
  expect([-1, 0, 6, 7].map((days) => weekOf(MONDAY + days) - MONDAY)).toEqual([-7, 0, 0, 7]);
});

test('facts known are counted at the end of each week', () => {
  expect(knownByWeek(history('r r - - - - - m - - - - - - - - - - - - - r'))).toEqual([
    { week: MONDAY, known: 1 },
    { week: MONDAY + 7, known: 0 },
    { week: MONDAY + 21, known: 1 },
  ]);
});

test('folding in pieces gives the same, in bounded room', () => {
  fc.assert(
    fc.property(anyRecalls, fc.nat(200), (recalls, cut) => {
      const whole = learn({}, recalls);
      expect(learn(learn({}, recalls.slice(0, cut)), recalls.slice(cut))).toEqual(whole);
      expect(Object.keys(whole).filter((fact) => /[+-]/.test(fact)).length).toBeLessThanOrEqual(24);
    }),
  );
});

test('merging is the same in any order, and an older copy changes nothing', () => {
  fc.assert(
    fc.property(anyRecalls, anyRecalls, (ours, theirs) => {
      const [a, b] = [learn({}, ours), learn({}, theirs)];
      expect(merge(a, b)).toEqual(merge(b, a));
      expect(merge(merge(a, b), b)).toEqual(merge(a, b));
      expect(merge(a, learn({}, ours.slice(0, 20)))).toEqual(a);
    }),
  );
});

describe('a date in the future', () => {
  const on = (days, outcome, fact = '7x8') => ({
    fact,
    outcome,
    day: MONDAY + days,
    at: (MONDAY + days + 0.5) * 864e5,
  });
  const real = learn(
    {},
    [0, 1, 5, 15].map((days) => on(days, 'right')),
  );

  test.each([18, 45, 365])('on day %i never beats real days, whichever came first', (days) => {
    const fast = learn({}, [on(days, 'missed'), on(days, 'missed', '6x9')]);
    const both = { ...real, '6x9': fast['6x9'] };
    expect([merge(real, fast, MONDAY + 16), merge(fast, real, MONDAY + 16)]).toEqual([both, both]);
  });

  test('is left behind by a fact that is practised again, which then merges by its real day', () => {
    const since = (days) => learn({}, [on(365, 'missed'), on(days, 'missed')]);
    expect(merge(real, since(20), MONDAY + 30)).toEqual(since(20));
    expect(merge(real, since(10), MONDAY + 30)).toEqual(real);
  });

  test('does not crowd out an addition that was really missed', () => {
    const fast = Array.from({ length: 24 }, (_, at) => on(365, 'missed', `50+${at + 1}`));
    expect(learn({}, [...fast, on(0, 'missed', '56+27')])).toHaveProperty(['56+27']);
  });

  test('is not what a slow clock makes of real days', () => {
    const later = learn(real, [on(16, 'missed')]);
    expect(merge(real, later, 0)).toEqual(later);
    const onSlowDevice = learn(real, [on(-365, 'missed')]);
    expect(merge(real, onSlowDevice)).toEqual(onSlowDevice);
  });
});

const recalled = (asked, letters) =>
  [...letters].map((letter, at) => ({ fact: factKey(sum(asked)), outcome: LETTERS[letter], day: MONDAY, at }));

test.each([
  ['12 × 12', ['12x12']],
  ['56 ÷ 7', ['56/7']],
  ['56 + 27', ['add', '56+27']],
  ['83 − 27', ['subtract', '83-27']],
  ['0 + 5', ['add']],
  ['0 × 5', []],
  ['0 ÷ 5', []],
  ['47 × 1', []],
  ['96 ÷ 2', []],
  ['47 × 6', ['two-digit']],
  ['1.0 + 0.5', ['tenths']],
  ['0.7 × 8', ['tenths']],
])('a miss at %s is kept as %j', (asked, keys) => {
  expect(Object.keys(learn({}, recalled(asked, 'm')))).toEqual(keys);
});

test('the step after a bracket counts for brackets, and for the fact that it is', () => {
  const made = { ...attempt('7x8'), sum: { ...sum('7 × 8'), bracket: { ...sum('9 − 2'), side: 'left' } } };
  expect(Object.keys(learn({}, recallsIn([made])))).toEqual(['brackets', '7x8']);
});

test.each([
  ['', 'new'],
  ['hhhhhhhhhh', 'new'],
  ['rrrrrrr', 'nearly'],
  ['rrrrrrrr', 'known'],
  ['rrrrrrrrmm', 'known'],
  ['rrrrrrrmmm', 'learning'],
  [`${'m'.repeat(50)}${'r'.repeat(16)}`, 'known'],
  [`${'r'.repeat(50)}${'m'.repeat(6)}`, 'learning'],
])('a skill after "%s" is %s', (letters, status) => {
  expect(skillOf(learn({}, recalled('47 × 6', letters)), 'two-digit').status).toBe(status);
});

test('progress shows on the first day, and counts only the chosen tables', () => {
  const knowledge = learn(
    {},
    ['7 × 8', '2 × 3', '56 ÷ 7', '56 ÷ 8'].flatMap((asked) => recalled(asked, 'r')),
  );
  expect(progressIn(PRODUCTS, knowledge)).toEqual({ known: 0, nearly: 2, all: 78 });
  expect(progressIn(PRODUCTS, knowledge, [7])).toEqual({ known: 0, nearly: 1, all: 12 });
  expect(progressIn(DIVISIONS, knowledge, [7])).toEqual({ known: 0, nearly: 1, all: 12 });
});
