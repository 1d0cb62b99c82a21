import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dateAndTimeCells, SEPARATORS, separatorFor, typedCell, writeCsv } from '../../src/learning/csv.ts';

test.each([
  ['en-US', ','],
  ['en-GB', ','],
  ['es-MX', ','],
  ['es-US', ','],
  ['es-ES', ';'],
  ['es-AR', ';'],
])('columns in %s are split by "%s"', (locale, separator) => {
  expect(separatorFor(locale)).toBe(separator);
});

test('a file has a byte order mark, its accents and its zeros', () => {
  expect(writeCsv([['Íñigo', 0]], ';')).toBe('\uFEFF"Íñigo";0\r\n');
});

test.each([
  'Ana',
  'José María',
  "D'Arcy",
  'Jean-Luc',
  'Fox 2',
  'Mario 2',
  'May',
  '李明',
  'Jean-Baptiste 2',
  'D’Arcy 2',
  "O'Neil 3",
  'Sam K. 2',
  'Mary Jane 2',
  'May-Lin 2',
  'MARIO 2',
  'Mina 2 (2)',
  'محمد 2',
])('%s is left as it is', (name) => {
  expect(typedCell(name)).toBe(name);
});

test.each([
  ...[
    '=1+1',
    '+5',
    '-5',
    '@SUM(A1)',
    '\t=1',
    '＝1',
    '007',
    '1-2',
    '7/8',
    '5.0',
    '5,6',
    '1e3',
    '50%',
    '12345678901234567',
  ],
  ...[
    'May 2',
    'Abril 2',
    'Sept 3',
    'Sept. 3',
    'Tuesday May 2',
    'Bs. 5',
    ' Ana 2',
    '=A 2',
    'TRUE',
    'falso',
    'USD 5',
    'Bs 5',
    '#N/A',
    "'quoted",
  ],
])('%j is marked as text', (typed) => {
  expect(typedCell(typed)).toBe(`'${typed}`);
});

test('a plain whole number is a number', () => {
  expect(['0', '56'].map(typedCell)).toEqual([0, 56]);
});

test('whatever is typed comes back in its own cell, and never begins a formula', () => {
  const typed = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'=+-@",;\r\n\t\'a1 ') }));
  fc.assert(
    fc.property(fc.array(typed, { minLength: 1 }), fc.constantFrom(...SEPARATORS), (texts, delimiter) => {
      const [cells] = Papa.parse(writeCsv([texts.map(typedCell)], delimiter), { delimiter, newline: '\r\n' }).data;
      expect(cells.map((cell) => cell.replace(/^'/, ''))).toEqual(texts);
      for (const cell of cells) expect(cell).toMatch(/^['\p{L}\d]/u);
    }),
  );
});

test("times are the teacher's own, with the year first", () => {
  vi.stubEnv('TZ', 'America/Mexico_City');
  onTestFinished(vi.unstubAllEnvs);
  expect(dateAndTimeCells(Date.UTC(2026, 2, 4, 1, 5, 9))).toEqual(['2026-03-03', '19:05:09']);
});
