import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { HELP_SHOWN } from '../../../src/arithmetic/attempt.ts';
import { answerTo } from '../../../src/arithmetic/sum.ts';
import { SEPARATORS, writeCsv } from '../../../src/learning/csv.ts';
import { reportOnChild, reportOnClass } from '../../../src/learning/report.ts';
import { DEFAULT_CHILD_SETTINGS } from '../../../src/learning/settings.ts';
import { sum } from '../../support/round.ts';

vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('navigator', { languages: ['en'] });
const { answerRows, childRows } = await import('../../../src/web/teacher/report/spreadsheets.ts');
const { screenRow } = await import('../../../src/web/teacher/report/scores.ts');
await (await import('../../../src/web/messages/catalogue.ts')).messagesReady();

const CHILDREN = Object.entries({
  'Jean-Baptiste': { name: 'Jean-Baptiste' },
  'Jean-Baptiste 2': { name: 'Jean-Baptiste', number: 2 },
  "'=1+1": { name: '=1+1' },
  Owl: {},
}).map(([inFile, named], index) => ({
  inFile,
  player: { id: `${index}`, animal: 'owl', ...named },
}));
const SUMS = ['7 × 8', '8 × 7', '10 × 4', '56 + 27', '9 + 9'].map(sum);

const anyAnswer = fc
  .record({
    // The last has no row: a child who came after the report was made.
    player: fc.nat(CHILDREN.length).map(String),
    asking: fc.oneof(fc.nat(8), fc.nat(400)),
    off: fc.constantFrom(0, 0, 7, -10),
    help: fc.constantFrom(...HELP_SHOWN),
    hints: fc.nat(2),
    lesson: fc.nat(2),
    at: fc.nat(30).map((day) => Date.UTC(2026, 8, day)),
  })
  .map(({ asking, off, ...rest }) => {
    const asked = SUMS[asking % SUMS.length];
    const answer = answerTo(asked) + off;
    return { ...rest, question: `${asking}`, sum: asked, answer, typed: `${answer}` };
  });

test('the screen and both files agree, and every answer has its child’s name', () => {
  const attempts = fc.array(anyAnswer, { maxLength: 600, size: 'max' });
  const anyLesson = fc.constantFrom(undefined, 1, 2);
  fc.assert(
    fc.property(attempts, anyLesson, fc.constantFrom(...SEPARATORS), (attempts, lesson, delimiter) => {
      const opened = (rows) =>
        Papa.parse(writeCsv(rows, delimiter), { delimiter, header: true, skipEmptyLines: true }).data;
      const counts = (answer) => answer.lesson === (lesson ?? answer.lesson);
      const report = reportOnClass(
        CHILDREN.map(({ player }) =>
          reportOnChild(
            { player, settings: DEFAULT_CHILD_SETTINGS, changedAt: 0 },
            attempts.filter((each) => each.player === player.id),
            { counts },
          ),
        ),
      );
      const [perChild, perAnswer] = [childRows(report), answerRows(attempts.filter(counts), report)].map(opened);
      const known = attempts.filter((answer) => counts(answer) && CHILDREN[answer.player]);
      expect(perAnswer.map((row) => row.Child)).toEqual(known.map(({ player }) => CHILDREN[player].inFile));

      for (const [index, { inFile }] of CHILDREN.entries()) {
        const row = perChild.find(({ Child }) => Child === inFile);
        const expected = ['Known', 'Nearly', 'Learning'].map((status) => row[`Facts: ${status}`]);
        for (const op of ['Multiplication', 'Addition']) {
          const theirs = perAnswer.filter(({ Child, Operation }) => Child === inFile && Operation === op);
          const total = (cell) => `${theirs.reduce((all, each) => all + Number(cell(each)), 0)}`;
          const added = {
            'Sums tried': total(({ Try }) => Try === '1'),
            'Right first time': total((each) => each['Right first time']),
            Hints: total(({ Hints }) => Hints),
            'Wrong answers': total(({ Right }) => Right === '0'),
          };
          for (const [column, value] of Object.entries(added)) expect(row[`${op}: ${column}`]).toBe(value);
          const [tried, right, hints, wrong] = Object.values(added);
          expected.push(tried === '0' ? '–' : `${right} of ${tried}`, hints, wrong);
        }
        expect(screenRow(report.children[index]).map(({ text }) => text.replace(/ \(.*%\)/, ''))).toEqual(expected);
      }
    }),
    { numRuns: 40 },
  );
});

test('the released columns keep their names and their order', () => {
  const report = reportOnClass([]);
  const sums = (op) => ['Sums tried', 'Right first time', 'Hints', 'Wrong answers'].map((each) => `${op}: ${each}`);
  expect(childRows(report)[0].slice(0, 11)).toEqual([
    'Child',
    ...sums('Multiplication'),
    ...sums('Addition'),
    ...['Multiplication: Latest wrong answers', 'Addition: Latest wrong answers'],
  ]);
  expect(answerRows([], report)[0].join()).toBe(
    'Lesson,Date,Time,Child,Operation,Sum,Right answer,Typed,Try,Right,Right first time,Hints,Help showing,Looks like,Seconds',
  );
});

test('the other operations have columns at the end, and tenths take the mark that goes with the separator', () => {
  const [{ player }] = CHILDREN;
  const answers = [
    ['56 ÷ 7', 9],
    ['83 − 27', 56],
    ['0.7 × 8', 56],
    ['47 × 6', 282],
  ].map(([asked, answer], at) => ({
    player: player.id,
    question: asked,
    sum: sum(asked),
    answer,
    typed: `${answer}`,
    help: 'none',
    hints: 0,
    at,
    seconds: asked === '56 ÷ 7' ? undefined : 9,
  }));
  const report = reportOnClass([reportOnChild({ player, settings: DEFAULT_CHILD_SETTINGS }, answers)]);
  const [headings, cells] = childRows(report);
  expect([9, 11, 14, 15].map((place) => headings[place])).toEqual([
    'Multiplication: Latest wrong answers',
    'Facts: Known',
    'Facts to learn',
    'Division: Sums tried',
  ]);
  expect(Object.fromEntries(headings.map((heading, place) => [heading, cells[place]]))).toMatchObject({
    'Multiplication: Sums tried': 1,
    'Addition: Sums tried': 0,
    'Facts: Nearly': 0,
    'Facts to learn': '',
    'Subtraction: Right first time': 1,
    'Tenths: Latest wrong answers': '0.7 × 8 → 56',
    'Divisions to learn': '56 ÷ 7',
    'Two-digit products, latest 20: Right first time': 1,
    'Division, first lesson or week: Sums tried': 1,
    'Division, latest lesson or week: Sums tried': 0,
  });
  expect(headings.slice(43, 45)).toEqual(['Tenths, latest 20: Right first time', 'Timed facts: Recalled']);
  expect(answerRows(answers, report).map((row) => row.at(-1))).toEqual(['Seconds', '', 9, 9, 9]);
  const rows = answerRows(answers, report);
  expect(writeCsv(rows, ',')).toContain('"Tenths","0.7 × 8",5.6,56,');
  expect(writeCsv(rows, ';')).toContain('"Tenths";"0.7 × 8";"5,6";56;');
});
