import Papa from 'papaparse';

export const SEPARATORS = [',', ';'] as const;
type Separator = (typeof SEPARATORS)[number];

export type Cell = string | number;

/** Excel splits columns at a semicolon wherever the decimal mark is a comma: in Spain, but not in Mexico. */
export function separatorFor(locale: string): Separator {
  const decimalMark = new Intl.NumberFormat(locale).formatToParts(0.5).find(({ type }) => type === 'decimal');
  return decimalMark?.value === ',' ? ';' : ',';
}

export function writeCsv(rows: readonly Cell[][], separator: Separator): string {
  // Semicolons are for wherever the decimal mark is a comma, and there 5.6 would be read as a date.
  const marked = (cell: Cell) =>
    typeof cell === 'number' && !Number.isInteger(cell) ? `${cell}`.replace('.', ',') : cell;
  const cells = separator === ';' ? rows.map((row) => row.map(marked)) : [...rows];
  // LibreOffice may split at both separators at once, so all text is quoted.
  const lines = Papa.unparse(cells, { delimiter: separator, quotes: (cell) => typeof cell === 'string' });
  // Without a byte order mark Excel does not read the file as UTF-8, and accents are garbled.
  return `${Papa.BYTE_ORDER_MARK}${lines}\r\n`;
}

const WORDS = /^\p{L}[\p{L}\p{M} .'’-]*$/u;
// With a number after them, as in "USD 5" and "Bs 5", these are money.
const SHORT_OR_CAPITALS = /^(\p{L}{1,2}|\p{Lu}{3})\.?$/u;
/** "Sam 2", and the "Mina 2 (2)" that tells two of those apart. */
const NUMBERED = /^(.*?) \d+( \(\d+\))?$/su;
const TRUTH_VALUE = /^(true|false|verdadero|falso)$/i;

const CALENDAR_WORDS = ['en', 'es'].flatMap((language) =>
  Array.from({ length: 12 }, (_, index) => [
    new Date(2001, index).toLocaleDateString(language, { month: 'long' }).toLowerCase(),
    new Date(2001, 0, index).toLocaleDateString(language, { weekday: 'long' }).toLowerCase(),
    'setiembre',
  ]).flat(),
);

/**
 * What someone typed, as a cell that stays as they typed it. Quotes are not enough: spreadsheets look inside them,
 * and find a formula in `=1+1`, the number 7 in `007`, and a date in `7/8` or in a second child called May.
 * So all but plain words and plain whole numbers get a leading apostrophe.
 */
export function typedCell(typed: string): Cell {
  if (/^(0|[1-9]\d{0,8})$/.test(typed)) return Number(typed);
  return isPlain(typed) ? typed : `'${typed}`;
}

function isPlain(typed: string): boolean {
  const words = NUMBERED.exec(typed)?.[1]?.trimEnd();
  if (words === undefined) return WORDS.test(typed) && !TRUTH_VALUE.test(typed.trim());
  if (!WORDS.test(words) || SHORT_OR_CAPITALS.test(words)) return false;
  // "Sept. 3" and "Tuesday May 2" are dates, but "Mary-Jane 2" is not.
  const parts = words
    .toLowerCase()
    .split(/[ .'’-]+/)
    .filter(Boolean);
  return !parts.every((part) => CALENDAR_WORDS.some((word) => word.startsWith(part)));
}

/** The local date and time, year first: the one order that no locale mistakes for another. */
export function dateAndTimeCells(at: number): [Cell, Cell] {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString();
  return [local.slice(0, 10), local.slice(11, 19)];
}
