import type { Seat } from '../../rules/round.ts';
import { Animal } from '../parts/Animal.tsx';

const ANIMALS = { player1: 'fox', player2: 'frog', dealer: 'owl' } as const;
const SHAPES = { player1: 'M10 2a8 8 0 1 0 .01 0z', player2: 'M10 2l9 15H1z', dealer: 'M3 3h14v14H3z' };

/** An animal in colour. A copier would smudge it, so there the seat has a solid shape. */
export function SeatBadge({ seat }: { seat: Seat }) {
  return (
    <span class="sheet-badge">
      <Animal animal={ANIMALS[seat]} />
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={SHAPES[seat]} />
      </svg>
    </span>
  );
}
