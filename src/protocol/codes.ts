import { findLinks } from '../classroom/links.ts';
import type { Random } from '../coach/random.ts';
import { pickFrom } from '../coach/random.ts';

// No vowels, so no words. No letter that looks like a digit, and none of B, C, D, G, P, T and V, which sound alike.
const LETTERS = 'HJKLMQRWX';
const DIGITS = '23456789';
const CODE = `[${LETTERS}]{3}[${DIGITS}]{4}`;
const CARD_LENGTH = 6;

/** Three different letters and four digits. */
export function makeCode(random: Random): string {
  const letters = [...LETTERS];
  const take = () => letters.splice(random(letters.length), 1);
  return [take(), take(), take(), ...Array.from({ length: 4 }, () => pickFrom([...DIGITS], random))].join('');
}

/** The code that someone meant, in any case and with any spaces or dashes, or `undefined` if it cannot be one. */
export function readCode(typed: string): string | undefined {
  return new RegExp(`^${CODE}$`).exec(tidied(typed))?.[0];
}

/** The code in whatever was typed or pasted: in a link, or else among words. */
export function findCode(text: string): string | undefined {
  const [linked] = findLinks(text).flatMap(({ parts: [first = ''] }) => readCode(first) ?? []);
  return linked ?? new RegExp(`(${CODE})(?!\\d)`).exec(tidied(text.replace(/(\d{4})\s/g, '$1.')))?.[1];
}

export function makePersonalCode(random: Random): string {
  return Array.from({ length: CARD_LENGTH }, () => pickFrom([...LETTERS, ...DIGITS], random)).join('');
}

/** The personal code that someone meant. */
export function readPersonalCode(typed: string): string | undefined {
  return new RegExp(`^([${LETTERS}${DIGITS}]{${CARD_LENGTH}})\\W*$`).exec(tidied(typed))?.[1];
}

function tidied(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}−]/gu, '')
    .toUpperCase();
}

/** `HKR 4729` */
export function writeCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

/**
 * A seat's token or a teacher's secret: 128 random bits. The page makes it, and keeps it before sending it,
 * so that asking twice for a table or a seat gets the same one.
 */
export function newToken(): string {
  // Unlike `randomUUID`, this exists on a page served over plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
