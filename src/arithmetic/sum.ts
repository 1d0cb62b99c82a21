import * as v from 'valibot';
import { OPERATION, OPERATIONS, operate } from '../rules/operations.ts';
import { wholeNumber } from './fields.ts';

const TERM = { left: wholeNumber(9999), op: v.picklist(OPERATIONS), right: wholeNumber(9999) };

/** Something a child is asked to work out. With a `bracket`, it is the second step of an expression. */
export const SumSchema = v.object({
  ...TERM,
  bracket: v.optional(v.object({ ...TERM, side: v.picklist(['left', 'right']) })),
});
export type Sum = v.InferOutput<typeof SumSchema>;

/** The number that a child types: 5.6 for 0.7 × 8. One division of whole tenths gives the very number that "5.6" reads as. */
export function answerTo(sum: Sum): number {
  return operate(sum) / (OPERATION[sum.op].tenths === 'none' ? 1 : 10);
}

/** 56 tenths as `5.6`, and 10 as `1.0`. */
export function writeTenths(tenths: number): string {
  return `${Math.floor(tenths / 10)}.${tenths % 10}`;
}

/** `7 × 8`, `0.7 × 8` or `(9 − 2) × 8` */
export function writeSum({ left, op, right, bracket }: Sum): string {
  const { sign, tenths } = OPERATION[op];
  const side = (which: 'left' | 'right', number: number) => {
    if (bracket?.side === which) return `(${writeSum(bracket)})`;
    return tenths === 'both' || tenths === which ? writeTenths(number) : number;
  };
  return `${side('left', left)} ${sign} ${side('right', right)}`;
}

function writeAnswer(sum: Sum): string {
  return OPERATION[sum.op].tenths === 'none' ? `${operate(sum)}` : writeTenths(operate(sum));
}

/** `7 × 8 = 56` */
export function writeEquation(sum: Sum): string {
  return `${writeSum(sum)} = ${writeAnswer(sum)}`;
}

/** A whole hand without its answer: `7 × 8`, or `(7 × 8) + (10 + 5)`. */
export function writeExpression(sums: readonly Sum[]): string {
  return sums.map((sum) => (sums.length > 1 ? `(${writeSum(sum)})` : writeSum(sum))).join(' + ');
}

/** The step itself, with its bracket already worked out: `7 × 8` for `(9 − 2) × 8`. */
export function stepIn({ left, op, right }: Sum): Sum {
  return { left, op, right };
}

export function isSameSum(a: Sum, b: Sum): boolean {
  return a.left === b.left && a.op === b.op && a.right === b.right;
}
