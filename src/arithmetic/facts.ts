import type { Sum } from './sum.ts';

/** An ace counts for 11, so the game's times tables stop there. */
export const TABLES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] as const;

/** `7x8` or `56+27`: the same for a sum whichever way round it is asked. */
export function factKey({ left, op, right }: Sum): string {
  const [small, large] = [Math.min(left, right), Math.max(left, right)];
  switch (op) {
    case 'add':
      return `${large}+${small}`;
    case 'multiply':
      return `${small}x${large}`;
  }
}

/** The sum that a `factKey` stands for. A product of the grid is always the same object. */
export function factNamed(key: string): Sum {
  const [left = 0, right = 0] = key.split(/[x+]/).map(Number);
  if (key.includes('+')) return { left, op: 'add', right };
  return PRODUCTS.find((fact) => fact.left === left && fact.right === right) ?? { left, op: 'multiply', right };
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
