import Papa from 'papaparse';

export const SEPARATORS = [',', ';'] as const;
type Separator = (typeof SEPARATORS)[number];

/** Only whole numbers: a decimal mark would be misread in half the world. */
export type Cell = string | number;

/** Excel splits columns at a semicolon wherever the decimal mark is a comma: in Spain, but not in Mexico. */
export function separatorFor(locale: string): Separator {
  const decimalMark = new Intl.NumberFormat(locale).formatToParts(0.5).find(({ type }) => type === 'decimal');
  return decimalMark?.value === ',' ? ';' : ',';
}

export function writeCsv(rows: readonly Cell[][], separator: Separator): string {
  // LibreOffice may split at both separators at once, so all text is quoted.
  const lines = Papa.unparse([...rows], { delimiter: separator, quotes: (cell) => typeof cell === 'string' });
  // Without a byte order mark Excel does not read the file as UTF-8, and accents are garbled.
  return `${Papa.BYTE_ORDER_MARK}${lines}\r\n`;
}

const WORDS = /^\p{L}[\p{L}\p{M} .'’-]*$/u;
// At least one small letter and three in all, since "USD 5" and "Bs 5" are money.
const NUMBERED_WORDS = /^(\p{L}\p{Ll}\p{L}+)[\p{L}\p{M} ]* \d+$/u;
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
  const numbered = NUMBERED_WORDS.exec(typed)?.[1]?.toLowerCase();
  const plain = numbered
    ? !CALENDAR_WORDS.some((word) => word.startsWith(numbered))
    : WORDS.test(typed) && !TRUTH_VALUE.test(typed.trim());
  return plain ? typed : `'${typed}`;
}

/** The local date and time, year first: the one order that no locale mistakes for another. */
export function dateAndTimeCells(at: number): [Cell, Cell] {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString();
  return [local.slice(0, 10), local.slice(11, 19)];
}
