import Papa from 'papaparse';

/** One child as a list has them. With no `surname`, `text` may be a whole name. */
export interface Written {
  text: string;
  /** Set, if only to `''`, when `text` is known to hold first names alone. */
  surname?: string;
}

export interface NameCells {
  written: Written[];
  /** Lines that were taken for titles, totals or notes. */
  skipped: string[];
  /** The first cell of each column that could hold the first names, when no heading says which does. */
  columns: string[];
  /** The one of those that was read, if any. */
  column?: number;
  /** Whether a heading says that whole names begin with the surname. */
  surnameFirst?: boolean;
  fault?: 'open-quote' | 'only-surnames';
}

/** Lower case with no accents, so that headings match however they were typed. */
function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

const CHILD = '(?:students?|pupils?|child|children|learners?|alumn[oa]s?|alumnado|estudiantes?)';
const OWNER = `(?:(?:${CHILD}|legal|official)(?: s)? )*`;
const OF_CHILD = `(?: (?:de|del|de la|de los) ${CHILD}(?: a)?)?`;
const heading = (words: string) => new RegExp(`^${OWNER}(?:${words})${OF_CHILD}(?: s)?$`);
const HEADINGS = {
  preferred: heading('preferred (?:first |fore)?name|known as|chosen name|nickname|nombre preferido'),
  first: heading('first(?: ?names?)?|forenames?|given ?names?|christian name|fname|primer nombre|nombre de pila'),
  last: heading(
    '(?:preferred )?(?:last(?: ?names?)?|surnames?|family ?name)|lname|(?:primer |1 ?(?:er)? )?apellidos?(?: ?1| paterno)?',
  ),
  reversed: heading('(?:name )?(?:surname|last(?: name)?) (?:forename|first(?: name)?)|apellidos?(?: y)? nombres?'),
  whole: heading(`(?:full ?)?names?|nombres?(?: completo| y apellidos?)?|${CHILD}(?: a)?`),
};

const BULLET = /^(?:\(?\d{1,3}\s*[.):º°-]*\s*|[-–—•·*▪◦●○■□☐✓\uf0b7\uf0a7]\s*|[a-z][.)]\s+)/u;
const NAME = /^\p{L}[\p{L}\p{M}\p{Cf} ,.'’‘`´·\p{Pd}]*(?: \d{1,2})?$/u;
const TITLE_WORDS =
  /\b(?:class|list|register|roster|year|grade|school|teacher|term|total|page|room|group|printed|exported|generated|report|names|pupils|students|boys|girls|clase|lista|listado|curso|grado|grupo|colegio|escuela|tutora?|profesora?|maestr[oa]|pagina|alumn[oa]s)\b|^(?:mrs?|ms|miss|dr|sra?|srta)\b/;

/** Finds the names in a document's lines, a spreadsheet's cells or a register's export. */
export function findNameCells(text: string, chosen?: number): NameCells {
  const lines = text
    .replace(/^\ufeff?(?:sep=.\s*\n)?/i, '')
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/[\p{Bidi_Control}\u200b\ufeff\u00ad]/gu, '')
    .trimEnd();
  // A title or a single column misleads Papa Parse's own guess.
  const parses = ['\t', ';', '|', ','].map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(lines, { delimiter, skipEmptyLines: 'greedy' });
    const rows = data.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()));
    return { delimiter, rows, errors, split: rows.filter(({ length }) => length > 1).length };
  });
  const most = Math.max(...parses.map(({ split }) => split));
  const {
    delimiter,
    rows = [],
    errors = [],
  } = parses.find(({ split }) => split >= most / 2 && split > 0) ?? parses[3] ?? {};
  if (errors.some(({ code }) => code === 'MissingQuotes')) return { ...NOTHING, fault: 'open-quote' };

  const isProse = delimiter === ',' && /, \S/.test(lines);
  const top = rows.findIndex((row) => Object.values(headingsIn(row)).some((index) => index >= 0));
  return top < 0 ? withoutHeadings(rows, isProse, chosen) : underHeadings(rows, top, isProse, chosen);
}

const NOTHING = { written: [], skipped: [], columns: [] };

function headingsIn(row: string[]) {
  const words = row.map((cell) =>
    folded(cell)
      .replace(/[^a-z\d]+/g, ' ')
      .trim(),
  );
  const find = (kind: keyof typeof HEADINGS) => words.findIndex((word) => HEADINGS[kind].test(word));
  const found = {
    preferred: find('preferred'),
    first: find('first'),
    last: find('last'),
    reversed: find('reversed'),
    whole: words.findIndex((word) => HEADINGS.whole.test(word) && /name|nombre/.test(word)),
  };
  // "Student" may head a column of numbers beside the names, and "Child" or "Last" may be somebody's surname.
  if (found.whole < 0 && found.first < 0) found.whole = find('whole');
  const others = words.filter((word) => word && !Object.values(HEADINGS).some((each) => each.test(word)));
  const isSurname = others.length > 0 && words.some((word) => /^(child|last)$/.test(word)) && found.first < 0;
  return isSurname ? { ...found, last: -1, whole: -1 } : found;
}

function underHeadings(rows: string[][], from: number, isProse: boolean, chosen?: number): NameCells {
  // A title such as "Students" may stand above the true headings.
  const isHeadings = (row: string[]) => Object.values(headingsIn(row)).some((index) => index >= 0);
  const width = (row: string[] = []) => row.filter(Boolean).length;
  const wider = rows.findIndex((row) => isHeadings(row) && width(row) > width(rows[from]));
  const top = wider < 0 ? from : wider;
  const { preferred, first, last, reversed, whole } = headingsIn(rows[top] ?? []);
  const body = rows.slice(top + 1).filter((row) => !isHeadings(row));
  const given = [first, last >= 0 ? whole : -1, reversed, whole, preferred].find((index) => index >= 0);
  if (given === undefined) return { ...NOTHING, fault: 'only-surnames' };

  const isWhole = given === reversed || (given === whole && last < 0);
  const surnameFirst = given === reversed;
  const isAlone = rows[top]?.length === 1;
  const titles = rows.slice(0, top).map((row) => row.filter(Boolean).join(' '));
  if (isAlone && isWhole) {
    const below = withoutHeadings(body, isProse, chosen);
    return { ...below, skipped: [...titles, ...below.skipped], surnameFirst };
  }

  const cells: NameCells = { written: [], skipped: titles, columns: [], surnameFirst };
  for (const row of body) {
    const nickname = nameIn(row[preferred]);
    const text = nickname ?? nameIn(row[given]);
    if (!text || (width(row) === 1 && isTitle(text))) cells.skipped.push(row[given] || (row.find(Boolean) ?? ''));
    else if (isWhole && !nickname) cells.written.push({ text });
    else cells.written.push({ text, surname: nameIn(row[last]) ?? '' });
  }
  return cells;
}

function withoutHeadings(rows: string[][], isProse: boolean, chosen?: number): NameCells {
  const skipped: string[] = [];
  const named = rows.flatMap((row) => {
    const names = row.map(nameIn);
    if (names.some(Boolean) && !isTitle(names.find(Boolean) ?? '', names.filter(Boolean).length)) return [names];
    skipped.push(row.filter(Boolean).join(' '));
    return [];
  });
  const counts = named.map((row) => row.filter(Boolean).length);
  const everyCell = () => {
    const parts = named.flat().flatMap((cell) => cell?.split(/ (?:and|y|&) (?=\p{Lu})/u) ?? []);
    return { written: parts.map((text) => ({ text })), skipped, columns: [] };
  };
  if (counts.every((count) => count === 1) && !named.some((row) => row.length > 2)) return everyCell();
  if (named.length === 1 && (counts[0] !== 2 || !isProse)) return everyCell();
  if (isProse && rows.some((row) => row.length > 2 && row.every((cell) => !cell || isListed(cell)))) return everyCell();

  // A column of forms, sexes or houses repeats itself, and one of names hardly does.
  const width = named.reduce((most, { length }) => Math.max(most, length), 0);
  const columns = [...Array(Math.min(width, MOST_COLUMNS)).keys()].filter((index) => {
    const cells = named.flatMap((row) => row[index] ?? []).filter((cell) => !NOT_NAMES.test(folded(cell)));
    return cells.length > 0 && (cells.length < 4 || new Set(cells).size > cells.length / 3);
  });
  const [left = 0, right] = columns;
  if (right === undefined) {
    return { written: named.flatMap((row) => (row[left] ? { text: row[left] } : [])), skipped, columns: [] };
  }

  // People write "Surname, First" with a space. A spreadsheet's columns may be in either order.
  const column = chosen ?? (isProse && named.length > 1 ? 1 : undefined);
  const samples = columns.map((index) => named.find((row) => row[left] && row[right])?.[index] ?? '');
  const index = columns[column ?? -1];
  if (index === undefined) return { written: [], skipped, columns: samples };
  const other = index === left ? right : left;
  const written = named.flatMap((row): Written[] => {
    const text = row[index] ?? (isProse ? row[other] : undefined);
    if (!text) return [];
    const surname = row[index] && row[other];
    // Two columns of whole names, as of children and their parents, must not pass for first names.
    const isWhole = !surname || (!isProse && named.every((each) => each[index]?.includes(' ') ?? true));
    return [isWhole ? { text } : { text, surname }];
  });
  return { written, skipped, columns: samples, column };
}

const MOST_COLUMNS = 40;
const NOT_NAMES =
  /^(?:.|male|female|boy|girl|yes|no|si|true|false|hombre|mujer|nin[oa]|masculino|femenino|jr\.?|sr\.?)$/;

function isListed(cell: string): boolean {
  return nameIn(cell) !== undefined && !NOT_NAMES.test(folded(cell));
}

/** A cell without its number, bullet, remark or address, if what is left could be a name. */
function nameIn(cell = ''): string | undefined {
  if (cell.length > 200) return undefined;
  const name = cell
    .replace(BULLET, '')
    .replace(
      /\([^()]*\)|\[[^[\]]*\]|"[^"]*"|“[^“”]*”|\S+@\S+| [-–—] .*| \d{3}.*| \d+[/.-]\d.*|\*|\p{Extended_Pictographic}[\u200d\ufe0f]*/gu,
      ' ',
    )
    .replace(/ & /g, ' and ')
    .replace(/ +/g, ' ')
    .trim()
    .replace(/^'|[,;]$/g, '');
  return NAME.test(name) && !/^\d+\p{L}{1,2}\b/u.test(cell) ? name : undefined;
}

/** "Page" and "Room" are surnames too, so one such word beside a name makes no title. */
function isTitle(cell: string, namesInRow = 1): boolean {
  const text = folded(cell);
  if (namesInRow > 1 && !text.includes(' ')) return false;
  return (TITLE_WORDS.test(text) && !/^\p{L}+ (?:page|room)$|^page, /u.test(text)) || text.split(' ').length > 7;
}
