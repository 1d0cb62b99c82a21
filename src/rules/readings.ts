import { type Card, checkDealable, isFace, type Pair, type Rank, rankOf } from './cards.ts';

/** One way to turn a pair into a number. `left` is what the first card counts as. */
export interface Reading {
  left: number;
  op: 'add' | 'multiply';
  right: number;
  value: number;
}

/** The four lines printed on the board. */
export const CARD_RULES = ['numbers', 'faces', 'face-and-number', 'ace'] as const;
export type CardRule = (typeof CARD_RULES)[number];

const OPERATIONS: Record<CardRule, readonly Reading['op'][]> = {
  numbers: ['multiply'],
  faces: ['add'],
  'face-and-number': ['add', 'multiply'],
  ace: ['add', 'multiply'],
};

const OPERATE: Record<Reading['op'], (left: number, right: number) => number> = {
  add: (left, right) => left + right,
  multiply: (left, right) => left * right,
};

export function cardRule([a, b]: Pair): CardRule {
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
export function pairReadings(a: Card, b: Card): Reading[] {
  checkDealable([a, b], []);
  const readings: Reading[] = [];
  for (const op of OPERATIONS[cardRule([a, b])]) {
    for (const left of countsAs(rankOf(a))) {
      for (const right of countsAs(rankOf(b))) {
        readings.push({ left, op, right, value: OPERATE[op](left, right) });
      }
    }
  }
  return readings;
}

/** The readings worth choosing between: one for each value. */
export function distinctReadings([a, b]: Pair): Reading[] {
  return pairReadings(a, b).filter(
    (reading, index, all) => all.findIndex(({ value }) => value === reading.value) === index,
  );
}

/** The pair's own reading that matches, with its true value, or `undefined` if the rules allow none. */
export function legalReading([a, b]: Pair, wanted: Omit<Reading, 'value'> | undefined): Reading | undefined {
  return pairReadings(a, b).find(
    ({ left, op, right }) => left === wanted?.left && op === wanted.op && right === wanted.right,
  );
}
