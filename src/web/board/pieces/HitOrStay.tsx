import { common } from '../../messages/common.ts';
import hit from './hit.svg';
import css from './pieces.module.css';
import stay from './stay.svg';

/** The word with its picture, for a child who cannot read it yet. */
export function HitOrStay({ choice }: { choice: 'hit' | 'stay' }) {
  return (
    <span class={css.choice}>
      <img src={{ hit, stay }[choice]} alt="" />
      {common(choice)}
    </span>
  );
}
