import { canBePractised, factKey, KEY_SIGNS } from './facts.ts';
import type { Sum } from './sum.ts';

// A list of facts, as a link carries it.

export const MOST_LINKED_FACTS = 40;

const FACT = /^(\d{1,3})(?:\s*([^\d\s])\s*|\s+)(\d{1,3})$/;

const SIGNS: [Sum['op'], string][] = [
  ['multiply', 'xX×*'],
  ['divide', '/÷'],
  ['add', '+'],
  ['subtract', '-−'],
];

/** The sum that `7x8`, `56/7`, `56+27` or `83-27` names, if it is one that can be practised. */
export function readFact(written: string): Sum | undefined {
  // A plus sign that was not escaped in a link arrives as a space.
  const [, left, sign = '+', right] = FACT.exec(written.trim()) ?? [];
  const [op] = SIGNS.find(([, signs]) => signs.includes(sign)) ?? [];
  const sum = op && left ? { left: Number(left), op, right: Number(right) } : undefined;
  return sum && canBePractised(sum) ? sum : undefined;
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
  return facts.map(({ left, op, right }) => `${left}${encodeURIComponent(KEY_SIGNS[op])}${right}`).join(',');
}
