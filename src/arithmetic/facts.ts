import type { Operation } from '../rules/operations.ts';
import { OPERATION, OPERATIONS } from '../rules/operations.ts';
import type { Sum } from './sum.ts';

export const TABLES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;

/** How a key writes each operation. */
export const KEY_SIGNS: Record<Operation, string> = {
  add: '+',
  multiply: 'x',
  subtract: '-',
  divide: '/',
  'add-tenths': 'p',
  'multiply-tenths': 't',
};

/** `7x8`, `56+27` or `56/7`: the same for a sum whichever way round it may be asked. */
export function factKey({ left, op, right }: Sum): string {
  // Stored keys have a product's smaller number first, and an addition's larger.
  const isTurned = OPERATION[op].commutes && (op === 'multiply' ? left > right : left < right);
  return isTurned ? `${right}${KEY_SIGNS[op]}${left}` : `${left}${KEY_SIGNS[op]}${right}`;
}

/** The sum that a `factKey` stands for. One of `FACTS` is always the same object. */
export function factNamed(key: string): Sum {
  const [left = 0, right = 0] = key.split(/\D/).map(Number);
  const op = OPERATIONS.find((each) => key.includes(KEY_SIGNS[each])) ?? 'multiply';
  return BY_KEY.get(key) ?? { left, op, right };
}

/** 7 × 1 to 7 × 12 */
export function timesTable(left: number): Sum[] {
  return TABLES.map((right) => ({ left, op: 'multiply', right }));
}

/** The 78 products of the grid. */
export const PRODUCTS: readonly Sum[] = TABLES.flatMap((left) => timesTable(left).slice(left - 1));

/** 7 ÷ 7 to 84 ÷ 7 */
export function divisionsBy(right: number): Sum[] {
  return TABLES.map((answer) => ({ left: answer * right, op: 'divide', right }));
}

/** All 144, since 56 ÷ 7 and 56 ÷ 8 have different answers. */
export const DIVISIONS: readonly Sum[] = TABLES.flatMap(divisionsBy);

/** The sums that are remembered. Any other is worked out. */
export const FACTS: readonly Sum[] = [...PRODUCTS, ...DIVISIONS];

const BY_KEY = new Map(FACTS.map((fact) => [factKey(fact), fact]));

export const isFactKey = (key: string): boolean => BY_KEY.has(key);

/** Whether a sum can be asked on its own: a fact, or an addition or a subtraction of numbers from 1 to 999. */
export function canBePractised(sum: Sum): boolean {
  const { left, op, right } = sum;
  if (op !== 'add' && op !== 'subtract') return isFactKey(factKey(sum));
  return Math.min(left, right) > 0 && Math.max(left, right) < 1000 && (op === 'add' || left >= right);
}

/**
 * Whether a sum is within the tables that a child is working on. A division belongs to the table that it divides by.
 * With none chosen, every sum is within them; so is any that is neither a product nor a division.
 */
export function isInTables({ left, op, right }: Sum, tables: readonly number[] = []): boolean {
  if (tables.length === 0 || tables.includes(right)) return true;
  return op === 'multiply' ? tables.includes(left) : op !== 'divide';
}
