import * as v from 'valibot';
import { wholeNumber } from './fields.ts';

export const OPERATIONS = ['add', 'multiply'] as const;

/** Something a child is asked to work out. */
export const SumSchema = v.object({ left: wholeNumber(999), op: v.picklist(OPERATIONS), right: wholeNumber(999) });
export type Sum = v.InferOutput<typeof SumSchema>;

export function answerTo({ left, op, right }: Sum): number {
  switch (op) {
    case 'add':
      return left + right;
    case 'multiply':
      return left * right;
  }
}

const SIGNS: Record<Sum['op'], string> = { add: '+', multiply: '×' };

/** `7 × 8` */
export function writeSum({ left, op, right }: Sum): string {
  return `${left} ${SIGNS[op]} ${right}`;
}

/** `7 × 8 = 56` */
export function writeEquation(sum: Sum): string {
  return `${writeSum(sum)} = ${answerTo(sum)}`;
}

/** A whole hand without its answer: `7 × 8`, or `(7 × 8) + (10 + 5)`. */
export function writeExpression(sums: readonly Sum[]): string {
  return sums.map((sum) => (sums.length > 1 ? `(${writeSum(sum)})` : writeSum(sum))).join(' + ');
}

export function isSameSum(a: Sum, b: Sum): boolean {
  return a.left === b.left && a.op === b.op && a.right === b.right;
}
