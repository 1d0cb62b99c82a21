import type { Mark } from '../../../coach/review.ts';
import css from './look-back.module.css';

/** Each mark has a shape and a sign of its own, so that none is told by colour. */
const SHAPES: Record<Mark, { outline: string; sign: string }> = {
  good: { outline: 'M12 1a11 11 0 1 0 .01 0z', sign: 'M7 12.5l3.5 3.5l6.5-7.5' },
  close: {
    outline: 'M6 2h12q4 0 4 4v12q0 4-4 4H6q-4 0-4-4V6q0-4 4-4z',
    sign: 'M7 10q2.5-2.5 5 0t5 0M7 15q2.5-2.5 5 0t5 0',
  },
  costly: { outline: 'M12 .5L23.5 12L12 23.5L.5 12z', sign: 'M12 6.5v6.5m0 4v.1' },
};

export function MarkSign({ mark }: { mark: Mark }) {
  return (
    <svg class={css.sign} data-mark={mark} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[mark].outline} />
      <path d={SHAPES[mark].sign} />
    </svg>
  );
}
