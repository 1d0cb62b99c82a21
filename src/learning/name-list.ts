import { cleanName, MAX_NAME_LENGTH } from '../table/players.ts';
import { findNameCells, type NameCells, type Written } from './name-cells.ts';
import { isSpelledAlike, likeness } from './names.ts';
import { MAX_CLASS_SIZE } from './roster.ts';

/** In characters: a register of 120 children with 2,000 for each. */
export const MAX_LIST_LENGTH = 240_000;

/** How a cell that holds several words is written. */
export const NAME_ORDERS = ['first-last', 'last-first', 'first-only'] as const;
type NameOrder = (typeof NAME_ORDERS)[number];

export interface ListOptions {
  /** How many names there may be. */
  most?: number;
  /** The teacher's answers, where the list alone does not say. `column` is an index into `NameList.columns`. */
  column?: number | undefined;
  order?: NameOrder | undefined;
}

interface ListedName {
  name: string;
  /** `twice` could not be told from an earlier line. */
  status: 'ok' | 'too-long' | 'twice';
}

export interface NameList extends Pick<NameCells, 'skipped' | 'columns' | 'column'> {
  names: ListedName[];
  /** How whole names were read, if there were any. */
  order?: NameOrder | undefined;
  /** Why it cannot be saved as it is. */
  fault?: NameCells['fault'] | 'too-big' | 'not-text' | 'which-column' | 'too-many' | 'too-long' | 'twice';
}

interface Name {
  first: string;
  surname: string;
}

const INITIAL = /^\p{L}\p{M}*\.?$|^\d{1,2}$/u;
const PARTICLE = /^(?:de|del|la|las|los|van|von|der|den|da|di|dos|du|le|al|el|bin|mac|mc)$/i;
/** Any more would spell out a surname. */
const MOST_LETTERS = 3;

/** The first names in whatever a teacher has typed, pasted or opened, with an initial where two are alike. */
export function readNames(text: string, { most = MAX_CLASS_SIZE, column, order: chosen }: ListOptions = {}): NameList {
  const nothing = { names: [], skipped: [], columns: [] };
  if (text.length > MAX_LIST_LENGTH) return { ...nothing, fault: 'too-big' };
  if (text.includes('\ufffd') || text.includes('\0')) return { ...nothing, fault: 'not-text' };
  const { written, surnameFirst, ...found } = findNameCells(text.normalize('NFKC'), column);
  if (found.fault) return { ...found, names: [] };
  if (found.columns.length > 0 && found.column === undefined) return { ...found, names: [], fault: 'which-column' };
  if (written.length > most) return { ...found, names: [], fault: 'too-many' };

  const order = chosen ?? (surnameFirst ? 'last-first' : 'first-last');
  const names = withInitials(written.map((each) => split(each, order)));
  const isOpen = written.some((each) =>
    NAME_ORDERS.some((other) => split(each, other).first !== split(each, order).first),
  );
  const fault = (['too-long', 'twice'] as const).find((status) => names.some((name) => name.status === status));
  return { ...found, names, order: isOpen ? order : undefined, fault };
}

function split({ text, surname }: Written, order: NameOrder): Name {
  const [beforeComma = '', afterComma] = text.split(/ ?, ?/);
  if (afterComma && /^\p{L}/u.test(afterComma)) return split({ text: afterComma, surname: beforeComma }, order);
  const words = beforeComma.replace(/(\p{L}{2})\.$/u, '$1').split(' ');
  const name = (first: string[], rest: string[]) => ({ first: cased(first.join(' ')), surname: rest.join(' ') });

  const initials = words.slice(1).filter((word) => INITIAL.test(word));
  const spelled = words.filter((word, index) => index === 0 || !INITIAL.test(word));
  if (surname !== undefined || spelled.length === 1 || order === 'first-only') {
    return name(spelled, surname ? [surname] : initials);
  }
  // Registers write "SMITH John", in either order.
  const isCapitals = (word: string) => word.length > 2 && word === word.toUpperCase() && word !== word.toLowerCase();
  const small = spelled.filter((word) => !isCapitals(word));
  if (small.length < spelled.length && small.some(({ length }) => length > 2)) {
    return name(small.slice(0, 1), spelled.filter(isCapitals));
  }
  return order === 'last-first'
    ? name(spelled.slice(-1), spelled.slice(0, -1))
    : name(spelled.slice(0, 1), spelled.slice(1));
}

/** "JEAN-LUC" and "jean-luc" become "Jean-Luc". "DeShawn" and "AJ" are as they were meant. */
function cased(name: string): string {
  if (name !== name.toLowerCase() && (name !== name.toUpperCase() || /^[^AEIOUY]J$|^AJ$/.test(name))) return name;
  return name.toLowerCase().replace(/(^|[ '’\p{Pd}])\p{L}/gu, (start) => start.toUpperCase());
}

function withInitials(names: Name[]): ListedName[] {
  const label = ({ first, surname }: Name, letters: number) => {
    const words = surname.split(' ');
    const main = words.find((word) => !PARTICLE.test(word)) ?? surname;
    const start = [...main.replace(/[^\p{L}\d]/gu, '')].slice(0, /^\d/.test(main) && letters ? 2 : letters).join('');
    return `${first} ${cased(start.toLowerCase())}`.trim();
  };
  const lengths = [...Array(MOST_LETTERS + 1).keys()];
  const areAlike = (a: string, b: string) => isSpelledAlike(likeness(a, b));
  const seen: string[] = [];
  return names.map((child) => {
    const alike = names.filter((other) => other !== child && areAlike(other.first, child.first));
    const isOwn = (letters: number) => !alike.some((other) => areAlike(label(other, letters), label(child, letters)));
    // An initial that the teacher wrote is there to tell this child from another.
    const needsInitial = alike.length > 0 || INITIAL.test(child.surname);
    const name = label(child, lengths.slice(Number(needsInitial)).find(isOwn) ?? 1);

    const isRepeat = seen.some((other) => likeness(other, name) === 'same');
    seen.push(name);
    if (isRepeat) return { name, status: 'twice' };
    return name.length > MAX_NAME_LENGTH ? { name, status: 'too-long' } : { name: cleanName(name), status: 'ok' };
  });
}
