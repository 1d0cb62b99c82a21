import type { Card } from '../../../rules/cards.ts';
import type { Seat } from '../../../rules/round.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { Die } from '../../board/pieces/Die.tsx';
import { PlayingCard } from '../../board/pieces/PlayingCard.tsx';
import css from './sheets.module.css';
import { t } from './words.ts';

/** A line centred on the very edge of its parent. A CSS border would lie inside it, and so measure less than a card. */
export function CardOutline({ bold }: { bold?: boolean }) {
  return (
    <svg class={css.outline} width="100%" height="100%" fill="none" aria-hidden="true">
      <rect
        width="100%"
        height="100%"
        stroke={bold ? 'var(--blue)' : 'var(--line)'}
        stroke-width={bold ? '1mm' : 0.8}
      />
    </svg>
  );
}

/** `spare` is the one that is not used. */
export function Cards({ cards, spare }: { cards: readonly Card[]; spare?: Card | undefined }) {
  return (
    <span class={css.pair}>
      {cards.map((card) => (
        <PlayingCard key={card} card={card} class={card === spare ? css.spare : undefined} />
      ))}
    </span>
  );
}

export function TickBox() {
  return (
    <svg width="4.5mm" height="4.5mm" viewBox="0 0 17 17" aria-hidden="true">
      <rect x="1" y="1" width="15" height="15" rx="3" fill="none" stroke="currentColor" />
    </svg>
  );
}

const ANIMALS = { player1: 'fox', player2: 'frog', dealer: 'owl' } as const;
const SHAPES = { player1: 'M10 2a8 8 0 1 0 .01 0z', player2: 'M10 2l9 15H1z', dealer: 'M3 3h14v14H3z' };

/** An animal in colour. A copier would smudge it, so there the seat has a solid shape. */
export function SeatBadge({ seat }: { seat: Seat }) {
  return (
    <span class={css.badge}>
      <span data-ink="colour">
        <Animal animal={ANIMALS[seat]} />
      </span>
      <svg data-ink="copier" viewBox="0 0 20 20" aria-hidden="true">
        <path d={SHAPES[seat]} />
      </svg>
    </span>
  );
}

/** A cross of 20 mm squares, as [face, column, row]. Faces that fold to opposite sides add up to 7. */
const FACES = [
  [1, 1, 0],
  [2, 0, 1],
  [3, 1, 1],
  [5, 2, 1],
  [4, 3, 1],
  [6, 1, 2],
] as const;

// A cube's net has seven seams, and each has one tab.
const OUTLINE =
  'M20 0H40V20l6-6h10l4 6l4-6h12l4 6l6 4v12l-6 4l-4 6H64l-4-6l-4 6H46l-6-6V60H20V40l-6 6H4l-4-6V20l4-6h10l6 6Z';
const FOLDS = 'M0 20H80V40H0M20 20V40M40 20V40M60 20V40';

export function DieNet() {
  return (
    <svg
      class={css.net}
      width="88mm"
      height="62mm"
      stroke-linejoin="round"
      viewBox="-1 -1 88 62"
      role="img"
      aria-label={t('pieces.net')}
    >
      <path fill="var(--plank)" d={OUTLINE} />
      {FACES.map(([face, column, row]) => (
        <svg key={face} x={column * 20} y={row * 20} width="20" height="20" aria-hidden="true">
          <rect width="20" height="20" fill="#fff" />
          <Die face={face} />
        </svg>
      ))}
      <path fill="none" stroke="currentColor" stroke-width="0.45" d={OUTLINE} />
      <path fill="none" stroke="currentColor" stroke-width="0.25" stroke-dasharray="1.2 1" d={FOLDS} />
    </svg>
  );
}
