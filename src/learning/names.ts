import { ANIMALS, type Player } from '../table/players.ts';

// A name is a label, never an identity. Nothing else in the product compares two of them.

/**
 * `same` differs only in case, spacing or the shape of a sign. `unaccented` is the same but for accents that one of the
 * two leaves off. `shorter` is "Sam" for Sam B, and `longer` is "Sam Brown" for Sam B.
 */
export type Likeness = 'same' | 'unaccented' | 'shorter' | 'longer';

/** How what was typed looks like a name, if it does. Thúy is not like Thùy, though Thuy is like both. */
export function likeness(typed: string, name: string): Likeness | undefined {
  const [a, b] = [wordsOf(typed), wordsOf(name)];
  if (a.length === 0 || b.length === 0) return undefined;
  if (a.join(' ') === b.join(' ')) return 'same';

  const isPlain = (words: string[]) => words.every((word) => word === unaccented(word));
  const [x, y] = isPlain(a) || isPlain(b) ? [a.map(unaccented), b.map(unaccented)] : [a, b];
  if (x.join(' ') === y.join(' ')) return 'unaccented';
  if (shortens(x, y)) return 'shorter';
  return shortens(y, x) ? 'longer' : undefined;
}

/** Whether a likeness is one of spelling, and not of one name being short for the other. */
export function isSpelledAlike(found: Likeness | undefined): boolean {
  return found === 'same' || found === 'unaccented';
}

/** Names that are the `same` have one spelling. */
export const spellingOf = (name: string): string => wordsOf(name).join(' ');

// A class's names are compared with one another many times over.
const known = new Map<string, string[]>();
const NAMES_REMEMBERED = 5000;

export function wordsOf(name: string): string[] {
  let words = known.get(name);
  if (!words) {
    words = name
      .replace(/[’‘ʼʻ`´]/g, "'")
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\p{Cf}/gu, '')
      .split(/[\s.,()\p{Pd}]+/u)
      .filter(Boolean);
    if (known.size >= NAMES_REMEMBERED) known.clear();
    known.set(name, words);
  }
  return words;
}

const STROKED: Record<string, string> = { đ: 'd', ł: 'l', ø: 'o', ı: 'i', "'": '' };

/** Only the accents of Latin letters: the marks of Hindi, Thai or Japanese make another name. */
export function unaccented(word: string): string {
  if (/^[a-z\d]*$/.test(word)) return word;
  return word
    .normalize('NFD')
    .replace(/([a-z])[\u0300-\u036f]+/g, '$1')
    .replace(/[đłøı']/g, (letter) => STROKED[letter] ?? letter)
    .normalize('NFC');
}

/** The first name is whole, and what follows it may be an initial. */
function shortens(short: string[], long: string[]): boolean {
  return short.every((word, index) => (index === 0 ? long[0] === word : long[index]?.startsWith(word)));
}

type Named = Pick<Player, 'name' | 'animal' | 'number'>;

/** "Sam 2". Brackets keep the number apart from a name that ends in one: "Mina 2 (2)". */
export function numbered(name: string, number = 1): string {
  if (number <= 1) return name;
  return /\d$/.test(name) ? `${name} (${number})` : `${name} ${number}`;
}

/** What someone goes by, in English if it is their animal. */
export function labelOf({ name, animal, number }: Named): string {
  return numbered(name || animal, number);
}

/** `player`, with the lowest number that makes their name unlike what any of `others` goes by. */
export function toldApart<Who extends Player>(player: Who, others: readonly Player[]): Who {
  const { number: _former, ...unnumbered } = player;
  const near = others.filter((other) => other.id !== player.id && likeness(labelOf(unnumbered), labelOf(other)));
  let number = 1;
  while (near.some((other) => likeness(labelOf({ ...unnumbered, number }), labelOf(other)) === 'same')) number++;
  return (number > 1 ? { ...unnumbered, number } : unnumbered) as Who;
}

/** The animal that fewest of `others` have. */
export function rarestAnimals(others: readonly Pick<Player, 'animal'>[]): Player['animal'][] {
  const counts = ANIMALS.map((animal) => others.filter((other) => other.animal === animal).length);
  return ANIMALS.filter((_, index) => counts[index] === Math.min(...counts));
}
