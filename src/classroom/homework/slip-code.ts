import crc32 from 'crc/calculators/crc32';
import * as v from 'valibot';
import { factKey, TABLES } from '../../arithmetic/facts.ts';
import { chosenFacts, type Homework, HomeworkSchema } from './homework.ts';

// A whole homework, short enough to type from paper, for a child with no camera. No server keeps it, so the code is
// the homework: one number, whose lowest places are the fields that every homework has, and then a check.

const VERSION = 0;
/** Crockford's base 32, which has no I, L, O or U. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_LENGTH = 4;
const SHORTEST = 8;
const LONGEST = 600;
// Printed codes depend on these, whatever the game later comes to allow.
const PUZZLES = ['none', 'easier', 'harder'];
/** A homework names no game when it is the sheet's. */
const GAMES = [
  undefined,
  'pick-two',
  'brackets',
  'thousand',
  'tenths',
  ...Array.from({ length: 11 }, (_, n) => `table-${n + 2}`),
];
const SIZES = { version: 4, day: 2 ** 17, rounds: 8, facts: 41, puzzle: 4, length: 256, operation: 4, game: 32 };
/** Each operation that can be practised, with the sizes of its two numbers. */
const OPERANDS = [
  ['multiply', 13, 13],
  ['add', 1000, 1000],
  ['divide', 145, 13],
  ['subtract', 1000, 1000],
] as const;

/** `4F7K 20QD …`, in fours. */
export function writeSlipCode(homework: Homework): string {
  let [number, place] = [0n, 1n];
  function put(value: number, size: number) {
    number += BigInt(value) * place;
    place *= BigInt(size);
  }
  function putText(text: string) {
    // An id in hex takes half the room.
    const isHex = /^[\da-f]+$/.test(text);
    const units = isHex ? [...text].map((digit) => Number.parseInt(digit, 16)) : new TextEncoder().encode(text);
    put(units.length, SIZES.length);
    put(Number(isHex), 2);
    for (const unit of units) put(unit, isHex ? 16 : 256);
  }

  put(VERSION, SIZES.version);
  put(homework.rounds, SIZES.rounds);
  put(homework.facts, SIZES.facts);
  put(PUZZLES.indexOf(homework.puzzle), SIZES.puzzle);
  put(homework.setOn, SIZES.day);
  putText(homework.class ?? '');
  for (const table of TABLES) put(Number(homework.tables.includes(table)), 2);
  const chosen = chosenFacts(homework);
  put(chosen.length, SIZES.facts);
  for (const { left, op, right } of chosen) {
    for (const [place, [each, lefts, rights]] of OPERANDS.entries()) {
      if (each !== op) continue;
      put(place, SIZES.operation);
      put(left, lefts);
      put(right, rights);
    }
  }
  putText(homework.title);
  put(Math.max(0, GAMES.indexOf(homework.game)), SIZES.game);
  put(Number(homework.readAloud === true), 2);

  const digits = inDigits(number, SHORTEST - CHECK_LENGTH);
  return (digits + checkOf(digits)).replace(/.{4}(?=.)/g, '$& ');
}

/** The homework in a typed code. It is `undefined` for text that is not meant as a code at all. */
export function readSlipCode(typed: string): Homework | 'mistyped' | 'newer' | undefined {
  const tidied = typed.normalize('NFKC').toUpperCase();
  const bare = tidied.replace(/[\s\p{Pd}.]/gu, '');
  if (!/^[A-Z\d]+$/.test(bare) || bare.length < SHORTEST || bare.length > LONGEST) return undefined;
  const code = bare.replace(/O/g, '0').replace(/[IL]/g, '1').replace(/U/g, 'V');
  const digits = code.slice(0, -CHECK_LENGTH);
  if (digits + checkOf(digits) !== code) return /\d/.test(bare) ? 'mistyped' : undefined;

  let number = [...digits].reduce((sum, digit) => sum * 32n + BigInt(DIGITS.indexOf(digit)), 0n);
  function take(size: number): number {
    const value = number % BigInt(size);
    number /= BigInt(size);
    return Number(value);
  }
  function takeText(): string {
    const [length, isHex] = [take(SIZES.length), take(2)];
    const units = Array.from({ length }, () => take(isHex ? 16 : 256));
    return isHex ? units.map((unit) => unit.toString(16)).join('') : new TextDecoder().decode(Uint8Array.from(units));
  }

  if (take(SIZES.version) > VERSION) return 'newer';
  const [rounds, facts, puzzle] = [take(SIZES.rounds), take(SIZES.facts), PUZZLES[take(SIZES.puzzle)]];
  const [setOn, forClass] = [take(SIZES.day), takeText()];
  const tables = TABLES.filter(() => take(2));
  const chosen = Array.from({ length: take(SIZES.facts) }, () => {
    const [op, lefts, rights] = OPERANDS[take(SIZES.operation)] ?? OPERANDS[0];
    return factKey({ left: take(lefts), op, right: take(rights) });
  });
  const fields = { rounds, facts, puzzle, setOn, tables, chosen, title: takeText() };
  const [game, readAloud] = [GAMES[take(SIZES.game)], take(2) === 1];
  const read = v.safeParse(HomeworkSchema, {
    ...fields,
    ...(forClass && { class: forClass }),
    ...(game && { game }),
    ...(readAloud && { readAloud }),
  });
  return read.success ? read.output : 'mistyped';
}

function inDigits(number: bigint, least: number): string {
  return [...number.toString(32).padStart(least, '0')].map((digit) => DIGITS[Number.parseInt(digit, 32)]).join('');
}

function checkOf(digits: string): string {
  return inDigits(BigInt((crc32(new TextEncoder().encode(digits)) >>> 0) % 32 ** CHECK_LENGTH), CHECK_LENGTH);
}
