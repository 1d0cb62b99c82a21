import type { Operation } from '../rules/operations.ts';
import { OPERATION, OPERATIONS } from '../rules/operations.ts';
import type { Sum } from './sum.ts';
import { isSameSum } from './sum.ts';

/** An ace counts for 11, so the game's times tables stop there. */
export const TABLES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] as const;

/** How a key writes each operation. */
export const KEY_MARKS: Record<Operation, string> = {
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
  return isTurned ? `${right}${KEY_MARKS[op]}${left}` : `${left}${KEY_MARKS[op]}${right}`;
}

/** The sum that a `factKey` stands for. A product of the grid is always the same object. */
export function factNamed(key: string): Sum {
  const [left = 0, right = 0] = key.split(/\D/).map(Number);
  const op = OPERATIONS.find((each) => key.includes(KEY_MARKS[each])) ?? 'multiply';
  return PRODUCTS.find((fact) => isSameSum(fact, { left, op, right })) ?? { left, op, right };
}

/** 7 × 1 to 7 × 11 */
export function timesTable(left: number): Sum[] {
  return TABLES.map((right) => ({ left, op: 'multiply', right }));
}

/** The 66 facts of the grid. */
export const PRODUCTS: readonly Sum[] = TABLES.flatMap((left) => timesTable(left).slice(left - 1));

/** 6 × 6 to 9 × 9: the ten that are learned last, and that the cards seldom bring. */
export const HARD_FACTS: readonly Sum[] = PRODUCTS.filter(({ left, right }) => left >= 6 && right <= 9);

/** Whether a sum is within the tables that a child is working on. With none chosen, every sum is; so is any addition. */
export function isInTables({ left, op, right }: Sum, tables: readonly number[] = []): boolean {
  return op !== 'multiply' || tables.length === 0 || tables.includes(left) || tables.includes(right);
}
