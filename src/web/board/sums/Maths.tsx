import type { Sum } from '../../../arithmetic/sum.ts';
import { showExpression } from '../../messages/numbers.ts';
import css from './sums.module.css';

const SUM = /(\(*\d+(?:[.,]\d)? [+−×÷] \(?\d+(?:[.,]\d)?\)?(?: [+−×÷] \d+\)+)?(?: \+| = \d+(?:[.,]\d)?)?)/;

/** Text in which no sum is broken across two lines, or translated by the browser. */
export function Maths({ text }: { text: string }) {
  return (
    <>
      {text.split(SUM).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} class={css.sum} translate={false}>
            {part}
          </span>
        ),
      )}
    </>
  );
}

/** A whole expression, with spaces that let a line end only between brackets. */
export function unbroken(sums: readonly Sum[]): string {
  return showExpression(sums).replace(/(\d) (.) /g, '$1\u00a0$2\u00a0');
}
