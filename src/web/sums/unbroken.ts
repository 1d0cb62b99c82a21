import { type Sum, writeExpression } from '../../arithmetic/sum.ts';

/** A whole expression, with spaces that let a line end only between brackets. */
export function unbroken(sums: readonly Sum[]): string {
  return writeExpression(sums).replace(/(\d) (.) /g, '$1\u00a0$2\u00a0');
}
