import { clsx } from 'clsx/lite';
import css from './pieces.module.css';

// Places on a three-by-three grid, numbered as a book is read.
const SPOTS = ['4', '26', '246', '0268', '02468', '023568'];

/** Decoration: say the number in words nearby. Its size is `--die`. */
export function Die({ face, tumbling }: { face: number; tumbling?: boolean }) {
  return (
    <svg class={clsx(css.die, tumbling && css.tumbling)} data-die viewBox="0 0 48 48" aria-hidden="true">
      <rect x="1" y="1" width="46" height="46" rx="10" fill="#fff" stroke="#1f2a48" stroke-width="2" />
      {[...(SPOTS[face - 1] ?? '')].map(Number).map((spot) => (
        <circle key={spot} cx={13 + (spot % 3) * 11} cy={13 + Math.floor(spot / 3) * 11} r="4.3" fill="#1f2a48" />
      ))}
    </svg>
  );
}
