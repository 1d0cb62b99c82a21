import { expect, test } from 'vitest';
import { answerTo, writeSum } from '../../src/arithmetic/sum.ts';
import { classByWeek, factsToTeach, needingHelp, practiseNext, trendOf } from '../../src/learning/growth.ts';
import { reportFor } from '../support/report.ts';
import { sum } from '../support/round.ts';

const MONDAY = Date.UTC(2026, 8, 7, 10);
let asked = 0;

/** `7 × 8` is answered rightly, and `7 × 8?` wrongly. */
function on(day, player, ...sums) {
  return sums.map((written) => {
    const fact = sum(written.replace('?', ''));
    const answer = written.endsWith('?') ? 0 : answerTo(fact);
    const at = MONDAY + day * 864e5 + ++asked;
    return { player, question: `${asked}`, sum: fact, typed: `${answer}`, answer, help: 'none', hints: 0, at };
  });
}

function classOf(attempts, details = {}, counts = undefined) {
  const children = ['ana', 'ben', 'cy'].map((id) => ({ player: { id, animal: 'fox' }, ...details[id] }));
  return reportFor(children, attempts.flat(), counts).children;
}

const needing = (children) => needingHelp(children).map(({ child }) => child.player.id);

test('a run of easy tens hides nobody, and one slip lists nobody', () => {
  const children = classOf([
    on(0, 'ana', ...Array(60).fill('10 × 4'), '7 × 8?', '6 × 9?', '6 × 7?'),
    on(0, 'ben', '8 × 7?', '3 × 4?'),
    on(0, 'cy', '7 × 8?', '56 + 27?', '48 + 9?'),
  ]);
  expect(needing(children)).toEqual(['ana', 'ben']);
  const [first] = factsToTeach(children);
  expect([writeSum(first.fact), first.learners.length]).toEqual(['7 × 8', 3]);
  expect(practiseNext(children[2], 0).map(writeSum)[0]).toBe('7 × 8');
});

test('a removed child, and facts outside a child’s tables, are left out of the answers', () => {
  const attempts = ['ana', 'ben', 'cy'].map((id) => on(0, id, '7 × 8?', '6 × 9?'));
  expect(needing(classOf(attempts, { ana: { removed: true }, ben: { tables: [2, 7] } }))).toEqual(['cy']);
});

test('one week shows no trend, and a newcomer does not turn a rise into a fall', () => {
  const first = [on(0, 'ana', '7 × 8', '6 × 9'), on(1, 'ana', '7 × 8')];
  expect(trendOf(classOf(first))).toBeUndefined();
  const children = classOf([...first, on(7, 'ana', '6 × 9'), on(7, 'ben', '2 × 2'), on(7, 'cy', '2 × 2')]);
  expect(classByWeek(children).map(({ known }) => known)).toEqual([1, 2 / 3]);
  expect(trendOf(children)).toMatchObject({ direction: 'up', change: 1, gained: 1, compared: 1 });
});

test('the trend is of the last four weeks, and can be level or down', () => {
  const learned = [on(0, 'ana', '7 × 8'), on(7, 'ana', '7 × 8')];
  expect(trendOf(classOf([...learned, on(35, 'ana', '7 × 8')])).direction).toBe('level');
  expect(trendOf(classOf([...learned, on(35, 'ana', '7 × 8?')])).direction).toBe('down');
});

test('work that arrives late counts in the week it was done, whatever period is asked for', () => {
  const [ana] = classOf([on(7, 'ana', '7 × 8'), on(8, 'ana', '7 × 8'), on(0, 'ana', '7 × 8?')], {}, () => false);
  expect(ana.weeks.map(({ known }) => known)).toEqual([0, 0]);
  expect([ana.multiply.tried, ana.knowledge['7x8'].owed]).toEqual([0, 0]);
});

test('right answers beside the picture are no facts to learn, so the facts that others missed are listed', () => {
  const pictured = on(0, 'ana', '3 × 4', '6 × 9', '8 × 8').map((each, hints) => ({ ...each, help: 'picture', hints }));
  const children = classOf([pictured, on(0, 'ben', '7 × 8?', '6 × 7?')]);
  expect(needing(children)).toEqual(['ben']);
  expect(factsToTeach(children).map(({ fact }) => writeSum(fact))).toEqual(['6 × 7', '7 × 8']);
});

test('a child who misses 4 additions in 10 needs help, until they have got the hang of it', () => {
  const shaky = on(0, 'ana', ...Array(6).fill('20 + 4'), '56 + 27?', '48 + 9?', '37 + 8?', '19 + 4?');
  expect(needingHelp(classOf([shaky]))).toMatchObject([
    { skills: [{ skill: 'add', missed: 4, tried: 10 }], facts: [] },
  ]);
  expect(needingHelp(classOf([shaky, on(7, 'ana', ...Array(20).fill('56 + 27'))]))).toEqual([]);
});

test('one child’s gain is not the class improving', () => {
  const facts = ['7 × 8', '6 × 9', '6 × 7', '8 × 8'];
  const attempts = ['ana', 'ben', 'cy'].map((id) => on(0, id, ...facts));
  expect(trendOf(classOf([...attempts, on(7, 'ana', ...facts)]))).toMatchObject({ direction: 'some', gained: 1 });
  expect(trendOf(classOf([...attempts, on(7, 'ana', ...facts), on(7, 'ben', ...facts)])).direction).toBe('up');
});
