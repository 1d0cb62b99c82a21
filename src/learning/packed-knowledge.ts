import { factKey, PRODUCTS } from '../arithmetic/facts.ts';
import { type Knowledge, OWED_AFTER_A_MISS, type Standing, TOP_LEVEL } from './knowledge.ts';

// Format 1: the digit 1, then six base-36 digits for each product met, the one asked longest ago first.
// They are its place in PRODUCTS (two digits), its level and what is owed (one), and its day (three).
const VERSION = '1';
const BASE = 36;
const ENTRY = /(..)(.)(...)/g;
const OWED_STATES = OWED_AFTER_A_MISS + 1;
const LAST_DAY = BASE ** 3 - 1;
const FACTS = PRODUCTS.map(factKey);
const PACKED = new RegExp(`^${VERSION}([\\da-z]{6}){0,${FACTS.length}}$`);

/** A child's products in at most 397 letters and digits. Of the times, only their order is kept. */
export function packKnowledge(knowledge: Knowledge): string {
  const digits = (number: number, length: number) => number.toString(BASE).padStart(length, '0');
  const entries = Object.entries(knowledge)
    .filter(([fact]) => FACTS.includes(fact))
    .sort(([, a], [, b]) => a.at - b.at)
    .map(
      ([fact, { level, owed, day }]) =>
        digits(FACTS.indexOf(fact), 2) +
        digits(level * OWED_STATES + owed, 1) +
        digits(Math.max(0, Math.min(day, LAST_DAY)), 3),
    );
  return VERSION + entries.join('');
}

/** `undefined` if `packKnowledge` did not make it. */
export function unpackKnowledge(packed: string): Knowledge | undefined {
  if (!PACKED.test(packed)) return undefined;
  const knowledge: Record<string, Standing> = {};
  for (const [at, [, ...fields]] of [...packed.slice(VERSION.length).matchAll(ENTRY)].entries()) {
    const [place = 0, state = 0, day = 0] = fields.map((field) => Number.parseInt(field, BASE));
    const fact = FACTS[place];
    const level = Math.floor(state / OWED_STATES);
    if (!fact || fact in knowledge || level > TOP_LEVEL) return undefined;
    knowledge[fact] = { level, day, owed: state % OWED_STATES, at };
  }
  return knowledge;
}
