import { type Card, checkDealable, type Deal, isFace, RANKS, type Rank, rankOf } from './cards.ts';
import type { Operation, SheetOperation, Term } from './operations.ts';
import { operate } from './operations.ts';

/** One way to turn a pair into a number. `left` is what the first card counts as. */
export interface Reading<Op = Operation> extends Term<Op> {
  value: number;
  /** In a game that deals more cards than it uses, the one that goes back into the deck. */
  spare?: Card;
  /** In Brackets, the step that comes first, and which of the two numbers it makes. */
  bracket?: Bracket;
}

export interface Bracket extends Term {
  side: 'left' | 'right';
}

/** The four lines printed on the board. */
export const CARD_RULES = ['numbers', 'faces', 'face-and-number', 'ace'] as const;
export type CardRule = (typeof CARD_RULES)[number];

const RULE_OPERATIONS: Record<CardRule, readonly SheetOperation[]> = {
  numbers: ['multiply'],
  faces: ['add'],
  'face-and-number': ['add', 'multiply'],
  ace: ['add', 'multiply'],
};

export function cardRule([a, b]: Deal): CardRule {
  const ranks = [rankOf(a), rankOf(b)];
  if (ranks.includes('A')) return 'ace';
  if (ranks.every(isFace)) return 'faces';
  return ranks.some(isFace) ? 'face-and-number' : 'numbers';
}

function countsAs(rank: Rank): number[] {
  if (rank === 'A') return [1, 11];
  return [isFace(rank) ? 10 : Number(rank)];
}

/** Every way to read two cards. `left` is what `a` counts as, so two aces have eight. */
export function pairReadings(a: Card, b: Card): Reading<SheetOperation>[] {
  checkDealable([a, b], []);
  const readings: Reading<SheetOperation>[] = [];
  for (const op of RULE_OPERATIONS[cardRule([a, b])]) {
    for (const left of countsAs(rankOf(a))) {
      for (const right of countsAs(rankOf(b))) {
        readings.push({ left, op, right, value: operate({ left, op, right }) });
      }
    }
  }
  return readings;
}

/** Any two of three cards, read as on the sheet. */
export function readingsOfTwo(cards: Deal): Reading<SheetOperation>[] {
  return [...cards].reverse().flatMap((spare) => {
    const [a, b] = cards.filter((card) => card !== spare) as [Card, Card];
    // Spread copies would not share one shape, and the coach reads these several times slower.
    return pairReadings(a, b).map(({ left, op, right, value }) => ({ left, op, right, value, spare }));
  });
}

/** Pick two at a tenth of the size: the first number of a product is tenths, and both numbers of a sum are. */
export function readingsInTenths(cards: Deal): Reading[] {
  return readingsOfTwo(cards).map((reading) => ({ ...reading, op: `${reading.op}-tenths` }));
}

/** Outside the sheet's pairs an ace is 1, a jack 11 and a queen 12. */
export function numberOn(card: Card): number {
  return RANKS.indexOf(rankOf(card)) + 1;
}

/** Three cards' numbers, in each of their six orders. */
function ordersOf(cards: Deal): [number, number, number][] {
  const [a = 0, b = 0, c = 0] = cards.map(numberOn);
  return [
    [a, b, c],
    [b, a, c],
    [a, c, b],
    [c, a, b],
    [b, c, a],
    [c, b, a],
  ];
}

/** A two-digit number times the third card. */
export function readingsOfDigits(cards: Deal): Reading[] {
  return ordersOf(cards).map(([tens, ones, right]) => {
    const left = 10 * tens + ones;
    return { left, op: 'multiply', right, value: left * right };
  });
}

export const BRACKET_OPERATIONS = ['add', 'subtract', 'multiply', 'divide'] as const;

/** Why a step is not allowed in Brackets, where each must give a whole number, 0 or more. */
export function faultIn(term: Term): 'below-zero' | 'by-zero' | 'not-even' | undefined {
  if (term.op === 'divide' && term.right === 0) return 'by-zero';
  if (operate(term) < 0) return 'below-zero';
  return Number.isInteger(operate(term)) ? undefined : 'not-even';
}

/** `a first b second c`, with brackets round one side. Its steps may not be allowed. */
export function bracketed(
  [a, b, c]: readonly [number, number, number],
  [first, second]: readonly [Operation, Operation],
  side: Bracket['side'],
): Reading & { bracket: Bracket } {
  const inner = side === 'left' ? { left: a, op: first, right: b } : { left: b, op: second, right: c };
  const outer =
    side === 'left' ? { left: operate(inner), op: second, right: c } : { left: a, op: first, right: operate(inner) };
  return { value: operate(outer), bracket: { side, ...inner }, ...outer };
}

/** All three cards, in any order, with two signs. */
export function readingsWithBrackets(cards: Deal): Reading[] {
  const readings: Reading[] = [];
  for (const side of ['left', 'right'] as const) {
    for (const order of ordersOf(cards)) {
      for (const first of BRACKET_OPERATIONS) {
        for (const second of BRACKET_OPERATIONS) {
          const reading = bracketed(order, [first, second], side);
          if (!faultIn(reading.bracket) && !faultIn(reading)) readings.push(reading);
        }
      }
    }
  }
  return readings;
}

/** One of two cards times `table`. */
export function readingsInTable(table: number, [a, b]: Deal): Reading[] {
  const times = (card: Card, spare: Card): Reading => {
    const right = numberOn(card);
    return { left: table, op: 'multiply', right, value: table * right, spare };
  };
  return [times(a, b), times(b, a)];
}

export function totalOf(readings: readonly Reading[]): number {
  return readings.reduce((total, { value }) => total + value, 0);
}

/** The readings worth choosing between: one for each value. */
export function distinct(readings: readonly Reading[]): Reading[] {
  const values = new Set<number>();
  return readings.filter(({ value }) => !values.has(value) && values.add(value));
}

/** The one of `readings` that matches, with its true value, or `undefined` if none does. */
export function findReading(
  readings: readonly Reading[],
  wanted: Omit<Reading, 'value'> | undefined,
): Reading | undefined {
  const isSame = (a: Term | undefined, b: Term | undefined) =>
    a?.left === b?.left && a?.op === b?.op && a?.right === b?.right;
  return readings.find(
    (reading) =>
      isSame(reading, wanted) &&
      (!reading.spare || (wanted?.spare ?? reading.spare) === reading.spare) &&
      (!reading.bracket ||
        (isSame(reading.bracket, wanted?.bracket) && reading.bracket.side === wanted?.bracket?.side)),
  );
}
