import { factKey, KEY_MARKS, TABLES } from './facts.ts';
import type { Sum } from './sum.ts';

// A list of facts, as a link carries it.

export const MOST_LINKED_FACTS = 40;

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

/** A list of facts for the `facts` of a link, already escaped. */
export function writeFacts(facts: readonly Sum[]): string {
  return facts.map(({ left, op, right }) => `${left}${encodeURIComponent(KEY_MARKS[op])}${right}`).join(',');
}
