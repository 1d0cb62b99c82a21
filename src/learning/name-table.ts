import Papa from 'papaparse';

/** Room for a year group's register, with a row for each parent. */
export const LIST_LIMITS = { rows: 2000, columns: 500, characters: 500_000 };

const PUPIL = '(?:student|pupil|learner|alumn[oa]+|alumnado|estudiante|eleve|schuler(?:in)?)s?';
const headed = (words: string) =>
  new RegExp(`^(?:${PUPIL}|childs?|legal|official)*(?:${words})s?(?:(?:del?|dela|of)${PUPIL})?$`);
/** What a column holds, by the letters of its heading. */
const HEADINGS = {
  preferred: headed('preferred(?:first|fore)?name|knownas|chosenname|nickname|nombrepreferido'),
  first: headed('(?:name)?first(?:name)?|(?:fore|given|christian|f|vor)name|pre?nom|primernombre|nombredepila'),
  last: headed('(?:name)?last(?:name)?|(?:preferred)?(?:sur|family|l|nach)name|(?:primer|er)?apellido(?:paterno)?'),
  'last-first': headed('(?:name)?(?:surname|last(?:name)?)(?:forename|first(?:name)?)|apellidoy?nombre|nomprenom'),
  'two-last-first': headed('apellidosy?nombre'),
  whole: headed('(?:full)?name|nome?|nombres?(?:completo|yapellido)?'),
  pupil: headed(`${PUPIL}|child(?:ren)?`),
  role: headed('(?:user)?(?:role?|type)|tipo|perfil'),
  /** Whatever tells two children of one name apart. */
  identity: headed('(?:sis|sourced|user)*id|upn|number|dob|dateofbirth|middlename|segundoapellido|apellidomaterno'),
};
type Heading = keyof typeof HEADINGS;

/** With `every`, each cell is a child. */
export type Column = number | 'every';

export interface NameTable {
  /** Every row that is not blank. */
  rows: string[][];
  /** The index of the row of headings, or -1. */
  top: number;
  headings: (Heading | undefined)[];
  /** The columns that could hold names, and the one that says who is a pupil, or -1. */
  named: number[];
  role: number;
  /** The column of first names, unless only the teacher can say. */
  column?: Column | undefined;
  fault?: 'too-big' | 'not-text';
}

/** Lower case with no accents, so that words match however they were typed. */
export const folded = (text = '') => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
const lettersOf = (text: string) => folded(text).replace(/[^a-z]/g, '');
export const saysPupil = (cell = '') => HEADINGS.pupil.test(lettersOf(nameIn(cell)));

/** The cells and headings of a document's lines, a spreadsheet's cells or a register's export. */
export function readTable(text: string): NameTable {
  const nothing = { rows: [], top: -1, headings: [], named: [], role: -1 };
  if (text.length > LIST_LIMITS.characters) return { ...nothing, fault: 'too-big' };
  if (/\0[^\0]+\0/.test(text)) return { ...nothing, fault: 'not-text' };
  const lines = text.split(/[\r\n\v\f\u2028\u2029]/).filter((line) => /[^\s,;|]/.test(line));
  if (lines.length > LIST_LIMITS.rows) return { ...nothing, fault: 'too-big' };

  // A title or a single column misleads Papa Parse's own guess.
  const delimiters = ['\t', ';', '|', ','];
  const counts = delimiters.map((each) => lines.filter((line) => line.includes(each)).length);
  const delimiter = delimiters[counts.findIndex((count) => count > 0 && count >= Math.max(...counts) / 2)];
  const rows = cellsOf(lines, delimiter)
    .map((row) => row.map((cell) => cell.replace(/[\p{Bidi_Control}\0\u200b\ufeff\u00ad]/gu, '')))
    .map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()))
    .filter((row) => row.some(Boolean));
  const width = Math.max(0, ...rows.map(({ length }) => length));
  if (width > LIST_LIMITS.columns) return { ...nothing, fault: 'too-big' };

  const top = headingRow(rows);
  const [headings, body] = [rows[top]?.map(headingOf) ?? [], rows.slice(top + 1)];
  const columns = [...Array(width).keys()];
  const isName = (cell: string | undefined, index: number) =>
    cell !== rows[top]?.[index] && !NOT_NAME.test(folded(nameIn(cell)));
  const named = columns.filter((index) => body.some((row) => isName(row[index], index)));
  const role = columns.findIndex((index) => {
    const pupils = body.filter((row) => row[index] && saysPupil(row[index])).length;
    return width > 1 && pupils > (headings[index] === 'role' ? 0 : Math.max(1, body.length / 3));
  });
  const isTyped = delimiter === ',' && /, \S/.test(text) && !rows.flat().some((cell) => cell.includes(','));
  return { rows, top, headings, named, role, column: firstNames(headings, body, named, isTyped) };
}

const NOT_NAME = /^(?:[a-z]?|male|female|boy|girl|yes|no|si|true|false|student|pupil|teacher|[js]r)$/;
const BULLET = /^(?:\(?\d{1,3}(?:[ .):º°-]+|(?=\p{L}{3}))|[^\p{L}\p{N}\ufffd?=("“]+|[a-z][.)] )/u;
const REMARK = /\(.*?\)|\[.*?\]|\S+@\S+| [-–—] .*| \d{3}.*| \d+[/.\p{L}-].*|\*|\p{Extended_Pictographic}\S*/gu;

/** A cell without its number, bullet, remark or address, or `''` if what is left could not be a name. */
export function nameIn(cell = ''): string {
  if (!cell || cell.length > 200) return '';
  const name = cell.replace(BULLET, '').replace(/´/g, '’').normalize('NFKC').replace(REMARK, ' ');
  const words = name.replace(/["“”・ ]+/g, ' ').trim();
  return /^[\p{L}\ufffd?][^\d:=_]*(?: \d{1,2})?$/u.test(words) ? words.replace(/(\p{L}{2})[.,;]$/u, '$1') : '';
}

function cellsOf(lines: string[], delimiter: string | undefined): string[][] {
  const parse = (text: string) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter: delimiter ?? ',', newline: '\n' });
    return errors.length > 0 ? undefined : data;
  };
  // A stray quotation mark would swallow the rows after it, so then each line stands alone.
  const whole = delimiter ? parse(lines.join('\n')) : undefined;
  return whole ?? lines.flatMap((line) => parse(line) ?? [line.split(delimiter ?? ',')]);
}

function headingOf(cell: string): Heading | undefined {
  const kinds = Object.keys(HEADINGS) as Heading[];
  const kindOf = (letters: string) => kinds.find((kind) => HEADINGS[kind].test(letters));
  return cell.length > 80 ? undefined : (kindOf(lettersOf(cell)) ?? kindOf(lettersOf(cell.replace(/[[(].*/, ''))));
}

/** A title may say "Names" too, but is narrower. "Student" is also a role, and "Child" a surname. */
function headingRow(rows: string[][]): number {
  let [top, widest] = [-1, 0];
  for (const [index, row] of rows.slice(0, 20).entries()) {
    const width = row.filter(Boolean).length;
    const heads = row.map(headingOf).some((kind, column) => {
      const mayHead = width > widest || (width > 1 && folded(row[column]) !== 'child');
      if (kind === 'pupil') return mayHead && rows.filter((each) => each[column] === row[column]).length === 1;
      return kind !== undefined && kind !== 'role' && kind !== 'identity';
    });
    if (heads && (top < 0 || width > widest)) top = index;
    widest = Math.max(widest, width);
  }
  return top;
}

function firstNames(headings: NameTable['headings'], body: string[][], named: number[], isTyped: boolean) {
  if (headings.length > 1) {
    const kind = (['first', 'last-first', 'two-last-first', 'whole', 'preferred', 'pupil'] as const).find((each) =>
      headings.includes(each),
    );
    const column = headings.indexOf(kind);
    // Beside a heading in another language, "Name" may be the surname.
    const isOneWord = kind === 'whole' && !headings.includes('last') && !body.some((row) => row[column]?.includes(' '));
    return !kind || (isOneWord && named.some((index) => !headings[index])) ? undefined : column;
  }
  if (body.every(({ length }) => length === 1)) return headings[0] === 'last' ? undefined : 'every';
  const counts = body.map((row) => named.filter((index) => nameIn(row[index])).length).filter(Boolean);
  if (counts.every((count) => count === 1)) return named[0] ?? 0;
  if (counts.length === 1 && headings.length === 0) return named.length > 2 ? 'every' : undefined;
  // People type "Surname, First" with a space. A spreadsheet's columns may be in either order.
  return isTyped && named.length === 2 ? named[1] : undefined;
}
