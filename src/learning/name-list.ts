import type { FullName } from './initials.ts';
import { type Column, folded, LIST_LIMITS, type NameTable, nameIn, saysPupil } from './name-table.ts';
import { spellingOf } from './names.ts';

/** How a name of several words is written. */
export const NAME_ORDERS = ['first-last', 'last-first', 'two-last-first', 'first-only'] as const;
export type NameOrder = (typeof NAME_ORDERS)[number];

export interface ReadRow extends FullName {
  /** The whole row, and the part of it that the name came from. */
  text: string;
  written: string;
  /** Why it does not seem to be a child. */
  reason: 'heading' | 'title' | 'not-pupil' | 'no-name' | 'repeat' | undefined;
}

const TITLE =
  /^(?:class|year|grade|term|group|totals?|average|boys|girls|clase|lista|listado|curso|grado|grupo|colegio|promedio)(?: |$)|^(?:page|room|pagina) \d|\b(?:class list|register|roster|school|points possible|puntos posibles)$/;
const NOT_PUPIL =
  /^(?:mrs?|ms|miss|dr|sra?|srta|teacher|profesora?|maestr[oa])[. ]|^test student|^student,? test|de prueba/;

/** Every row of a table, as a child's name or with the reason why it seems not to be one. */
export function readRows(table: NameTable, column: Column, order: NameOrder): ReadRow[] {
  const { rows, top, headings, named, role } = table;
  const at = column === 'every' ? 0 : column;
  const isBare = headings.length < 2;
  const surnames = isBare && named.length === 2 ? named : [headings.indexOf('last'), headings.indexOf('whole')];
  const last = surnames.find((index) => index >= 0 && index !== at) ?? -1;
  const sources = isBare ? [at, ...named] : [column === table.column ? headings.indexOf('preferred') : -1, at];
  const apart = (row: string[]) => row.flatMap((cell) => cell.split(/ (?:and|y|&) (?=\p{Lu})/u)).filter(Boolean);
  const entries = rows.flatMap((row, index) =>
    column === 'every' && index > top ? apart(row).map((cell) => [cell]) : [row],
  );

  const seen = new Set<string>();
  // One row past the limit is enough to refuse them all.
  return entries.slice(0, LIST_LIMITS.rows + 1).map((row, index) => {
    const source = sources.find((each) => nameIn(row[each])) ?? at;
    const [name, beside = ''] = [nameIn(row[source]), source === last ? '' : row[last]];
    // Unasked, two columns with no headings are only ever read as "Surname, First".
    const isReversed = isBare && column === table.column && nameIn(beside);
    const split = splitName(isReversed ? `${nameIn(beside)}, ${name}` : name, order);
    const surname = split.surname || nameIn(beside);
    const written = `${row[source] ?? ''} ${beside}`.trim();
    const child = [spellingOf(written), ...row.filter((_, each) => headings[each] === 'identity')].join('\n');

    let reason: ReadRow['reason'];
    if (index === top || (row[at] && row[at] === rows[top]?.[at])) reason = 'heading';
    else if (index < top || TITLE.test(folded(name))) reason = 'title';
    else if ((row[role] && !saysPupil(row[role])) || NOT_PUPIL.test(folded(`${name} ${surname}`))) reason = 'not-pupil';
    else if (!name) reason = 'no-name';
    // With no surname, a second Sam may well be another child.
    else if (surname.length > 1 && seen.has(child)) reason = 'repeat';
    else seen.add(child);
    return { first: split.first, surname, written, text: row.filter(Boolean).join(' · '), reason };
  });
}

/** The order that a column's heading gives. */
export function orderOf({ headings }: NameTable, column: Column): NameOrder {
  const heading = column === 'every' ? headings[0] : headings[column];
  if (heading === 'last-first' || heading === 'two-last-first') return heading;
  return heading === 'first' || (heading && headings.includes('last')) ? 'first-only' : 'first-last';
}

const PARTICLES = '(?:(?:de[lnr]?|l[ae]|l[ao]s|v[ao]n|d[aiu]|dos|[ae]l|bin|binti|ma?c|[sda]/[olp]) )*';
const INITIAL = /^\p{L}\p{M}*\.?$|^\d{1,2}$/u;
/** Registers write "DE LA RUE Mary", in either order. "AJ" and "JP" are first names. */
const CAPITALS = /\p{Lu}{3}$|^(?:\p{Lu}[AEIOU]|[AE]L|NG)$/u;

function splitName(text: string, order: NameOrder): FullName {
  const [whole = '', afterComma = ''] = text.split(/ ?, ?/);
  if (nameIn(afterComma)) return { first: splitName(nameIn(afterComma), 'first-only').first, surname: whole };
  const all = whole.split(' ');
  const words = all.filter((word, index) => index === 0 || !INITIAL.test(word));
  const name = (first: string[], rest: string[]) => ({
    first: cased(first.join(' ')),
    surname: rest.join(' ').replace(new RegExp(`^${PARTICLES}`, 'i'), ''),
  });
  if (order === 'first-only' || words.length === 1) return name(words, all.slice(words.length));
  const capitals = words.filter((word) => CAPITALS.test(word));
  const others = words.filter((word) => !CAPITALS.test(word));
  if (capitals.length > 0 && /\p{Lu}\p{Ll}/u.test(others.join())) return name(others, capitals);
  if (order === 'first-last') return name(words.slice(0, 1), words.slice(1));
  const surnames = new RegExp(`^((?:${PARTICLES}\\S+ ){1,${order === 'last-first' ? 1 : 2}})(.+)`, 'i');
  const [, surname = '', first = ''] = surnames.exec(words.join(' ')) ?? [];
  return name([first], [surname.trim()]);
}

/** "JEAN-LUC" and "jean-luc" become "Jean-Luc". "DeShawn" and "AJ" are as they were meant. */
function cased(name: string): string {
  if (name !== name.toLowerCase() && (name !== name.toUpperCase() || /^(?:.J|J[^OAI])$/.test(name))) return name;
  return name.toLowerCase().replace(/(^|[ '’\p{Pd}])\p{L}/gu, (start) => start.toUpperCase());
}
