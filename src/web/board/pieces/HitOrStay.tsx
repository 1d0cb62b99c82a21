import { common } from '../../messages/common.ts';
import css from './pieces.module.css';

const PICTURES = {
  // One more card.
  hit: 'M6 2h12a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM12 8v8M8 12h8',
  // A raised hand.
  stay: 'M8 14V5a1.6 1.6 0 0 1 3.3 0v6V3.2a1.6 1.6 0 0 1 3.3 0V11V4.5a1.6 1.6 0 0 1 3.2 0v7V8a1.6 1.6 0 0 1 3.2 0v7q0 7.5-7 7.5q-4 0-6.5-3.5l-4.5-6q1.5-2.5 5 1z',
};

/** The word with its picture, for a child who cannot read it yet. */
export function HitOrStay({ choice }: { choice: 'hit' | 'stay' }) {
  return (
    <span class={css.choice}>
      <svg viewBox="0 0 24 24" aria-hidden="true" data-picture={choice}>
        <path d={PICTURES[choice]} />
      </svg>
      {common(choice)}
    </span>
  );
}
