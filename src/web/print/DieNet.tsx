import { Die } from '../parts/Die.tsx';
import { t } from './words.ts';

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
    <svg class="sheet-net" viewBox="-1 -1 88 62" role="img" aria-label={t('pieces.net')}>
      <path class="cut" d={OUTLINE} />
      {FACES.map(([face, column, row]) => (
        <svg key={face} x={column * 20} y={row * 20} width="20" height="20" aria-hidden="true">
          <rect width="20" height="20" />
          <Die face={face} />
        </svg>
      ))}
      <path class="edge" d={OUTLINE} />
      <path class="fold" d={FOLDS} />
    </svg>
  );
}
