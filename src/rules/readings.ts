import { type Card, checkDealable, type Deal, isFace, RANKS, type Rank, rankOf } from './cards.ts';

/** One way to turn a pair into a number. `left` is what the first card counts as. */
export interface Reading {
  left: number;
  op: 'add' | 'multiply';
  right: number;
  value: number;
  /** In a game that deals more cards than it uses, the one that goes back into the deck. */
  spare?: Card;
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

/** Any two of three cards, read as on the sheet. */
export function readingsOfTwo(cards: Deal): Reading[] {
  return [...cards].reverse().flatMap((spare) => {
    const [a, b] = cards.filter((card) => card !== spare) as [Card, Card];
    // Spread copies would not share one shape, and the coach reads these several times slower.
    return pairReadings(a, b).map(({ left, op, right, value }) => ({ left, op, right, value, spare }));
  });
}

/** One of two cards times `table`. An ace is 1, a jack 11 and a queen 12. */
export function readingsInTable(table: number, [a, b]: Deal): Reading[] {
  const times = (card: Card, spare: Card): Reading => {
    const right = RANKS.indexOf(rankOf(card)) + 1;
    return { left: table, op: 'multiply', right, value: table * right, spare };
  };
  return [times(a, b), times(b, a)];
}

/** The readings worth choosing between: one for each value. */
export function distinct(readings: readonly Reading[]): Reading[] {
  return readings.filter((reading, index) => readings.findIndex(({ value }) => value === reading.value) === index);
}

/** The one of `readings` that matches, with its true value, or `undefined` if none does. */
export function findReading(
  readings: readonly Reading[],
  wanted: Omit<Reading, 'value'> | undefined,
): Reading | undefined {
  return readings.find(
    ({ left, op, right, spare }) =>
      left === wanted?.left &&
      op === wanted.op &&
      right === wanted.right &&
      (!spare || (wanted.spare ?? spare) === spare),
  );
}
