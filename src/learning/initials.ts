import { spellingOf, unaccented, wordsOf } from './names.ts';

// Telling apart the children of a class list, with as little of a surname as will do.
/** Whether each of some names is spelled like another of them, without comparing every pair. */
function haveNamesakes(names: readonly string[]): boolean[] {
  const forms = names.map((name) => ({ own: spellingOf(name), plain: wordsOf(name).map(unaccented).join(' ') }));
  const [owns, plains] = [new Map<string, number>(), new Map<string, number>()];
  for (const { own, plain } of forms) {
    owns.set(own, (owns.get(own) ?? 0) + 1);
    plains.set(plain, (plains.get(plain) ?? 0) + 1);
  }
  return forms.map(({ own, plain }) =>
    own === plain ? plains.get(own) !== 1 : owns.get(own) !== 1 || owns.has(plain),
  );
}

export interface FullName {
  first: string;
  surname: string;
}

/** First names, with as few letters of a surname as tell them apart. More than three would spell it out. */
export function withInitials(names: readonly FullName[]): string[] {
  const label = ({ first, surname }: FullName, letters: number) => {
    const all = [...surname.replace(/[^\p{L}\d\ufffd]/gu, '').toLowerCase()];
    // An initial or a number that the teacher wrote is there to tell this child from another.
    const [initial = '', ...rest] = /^(?:[^\p{Lo}]\.?|\d+)$/u.test(surname) ? all : all.slice(0, letters);
    return `${first} ${initial.toUpperCase()}${rest.join('')}`.trim();
  };
  const isCommon = haveNamesakes(names.map(({ first }) => first));
  const areAlike = [1, 2, 3].map((letters) => haveNamesakes(names.map((name) => label(name, letters))));
  const enough = (index: number) => areAlike.findIndex((alike) => !alike[index]) + 1 || 1;
  return names.map((name, index) => label(name, isCommon[index] ? enough(index) : 0));
}
