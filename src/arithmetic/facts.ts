import type { Sum } from './sum.ts';

/** An ace counts for 11, so the game's times tables stop there. */
export const TABLES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] as const;
export const MOST_LINKED_FACTS = 40;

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

// A plus sign that was not escaped in a link arrives as a space.
const FACT = /^(\d{1,3})(?:\s*([x×*])\s*|\s*\+\s*|\s+)(\d{1,3})$/i;

/** The sum that `7x8` or `56+27` names, if it is one that can be practised. */
export function readFact(written: string): Sum | undefined {
  const [, left, times, right] = FACT.exec(written.trim()) ?? [];
  const sum: Sum = { left: Number(left), op: times ? 'multiply' : 'add', right: Number(right) };
  const fits = (number: number) => number >= 1 && (!times || number <= TABLES.length);
  return fits(sum.left) && fits(sum.right) ? sum : undefined;
}

/** The facts in a link's list, each once, and the parts of the list that had to be left out. */
export function readFacts(list: string): { facts: Sum[]; leftOut: string[] } {
  const facts = new Map<string, Sum>();
  const leftOut: string[] = [];
  for (const part of list.split(/[,;]/)) {
    const fact = readFact(part);
    if (part.trim() === '' || (fact && facts.has(factKey(fact)))) continue;
    if (fact && facts.size < MOST_LINKED_FACTS) facts.set(factKey(fact), fact);
    else leftOut.push(part.trim());
  }
  return { facts: [...facts.values()], leftOut };
}

const LINK_SIGNS: Record<Sum['op'], string> = { add: '%2B', multiply: 'x' };

/** A list of facts for the `facts` of a link, already escaped. */
export function writeFacts(facts: readonly Sum[]): string {
  return facts.map(({ left, op, right }) => `${left}${LINK_SIGNS[op]}${right}`).join(',');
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
