import { clsx } from 'clsx/lite';
import { writeSum } from '../../../arithmetic/sum.ts';
import { type Card, isFace, type Rank, rankOf, type Suit, suitOf } from '../../../rules/cards.ts';
import { numberOn } from '../../../rules/readings.ts';
import type { HeldPair } from '../../../rules/round.ts';
import { keptCards } from '../../../rules/round.ts';
import { cardName } from '../../messages/common.ts';
import css from './pieces.module.css';

// Each fills a box 20 wide, centred on where the pen is.
const SUIT_SHAPES: Record<Suit, string> = {
  H: 'm0 10c-4-5-10-9-10-14a5.2 5.2 0 0 1 10-1a5.2 5.2 0 0 1 10 1c0 5-6 9-10 14z',
  D: 'm0-10.5q3.5 6 8.5 10.5q-5 4.5-8.5 10.5q-3.5-6-8.5-10.5q5-4.5 8.5-10.5z',
  S: 'm0-10c4 5 9.5 8 9.5 12.5a4.4 4.4 0 0 1-8.3 2q0.3 3.5 2.8 5.5h-8q2.5-2 2.8-5.5a4.4 4.4 0 0 1-8.3-2c0-4.5 5.5-7.5 9.5-12.5z',
  C: 'm-3.5-2a4.8 4.8 0 1 1 7 0a4.8 4.8 0 1 1-2.3 6.5q0.3 3.5 2.8 5.5h-8q2.5-2 2.8-5.5a4.8 4.8 0 1 1-2.3-6.5z',
};

/** For each number card, the heights (0 to 6) of the pips down each side, and of those down the middle. */
const PIPS: Partial<Record<Rank, [number[], number[]]>> = {
  2: [[], [0.5, 5.5]],
  3: [[], [0, 3, 6]],
  4: [[0.5, 5.5], []],
  5: [[0.5, 5.5], [3]],
  6: [[0, 3, 6], []],
  7: [[0, 3, 6], [1.5]],
  8: [
    [0, 3, 6],
    [1.5, 4.5],
  ],
  9: [[0, 2, 4, 6], [3]],
  10: [
    [0, 2, 4, 6],
    [1, 5],
  ],
};

const HATS: Partial<Record<Rank, string>> = {
  K: 'M22 52l-2-17l8 8l7-11l7 11l8-8l-2 17z',
  Q: 'M24 51l-1-11l7 4l5-9l5 9l7-4l-1 11q-11-4-22 0z',
  J: 'M20 53q0-14 16-14q5-8 15-6q-2 7-7 9q6 3 6 11q-15-4-30 0z',
};

type Spot = [x: number, y: number];

interface Props {
  card: Card;
  /** For real cards, of which the game is told only the rank. */
  suitless?: boolean;
  /** Drops the pips for one large rank and suit, which can still be read under 48 px. */
  small?: boolean;
  /** It arrives face down from `--from-deck`, and is turned over. */
  dealt?: boolean;
  class?: string;
}

/** Its width is `--card`. */
export function PlayingCard({ card, suitless, small, dealt, class: own }: Props) {
  const rank = rankOf(card);
  const suit = suitOf(card);
  // One path for all the pips of a size, since each transformed element adds to the cost of every frame.
  const pips = (size: number, ...spots: Spot[]) => {
    const scale = size / 20;
    const shapes = spots.map(([x, y]) => `M${x / scale} ${y / scale}${SUIT_SHAPES[suit]}`);
    return <path d={shapes.join('')} transform={`scale(${scale})`} />;
  };
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const column = (x: number, heights: number[]) => heights.map((height): Spot => [x, 40 + height * 7.6]);
  const size = sides.length + middle.length > 4 ? 13.5 : 16;
  const red = !suitless && (suit === 'H' || suit === 'D');

  return (
    <span
      class={clsx(css.card, dealt && css.dealt, own)}
      data-card={red ? 'red' : 'black'}
      translate={false}
      role="img"
      aria-label={cardName(card, suitless)}
    >
      {small || suitless ? (
        <svg viewBox="0 0 70 98" aria-hidden="true">
          <text x="35" y={suitless ? 66 : 46} font-size="46" text-anchor="middle">
            {rank}
          </text>
          {!suitless && pips(32, [35, 72])}
        </svg>
      ) : (
        <svg viewBox="0 0 70 98" aria-hidden="true">
          <text x="6" y="26" font-size="26">
            {rank}
          </text>
          {pips(11, [58, 15])}
          {rank in PIPS && pips(size, ...column(17, sides), ...column(35, middle), ...column(53, sides))}
          {rank === 'A' && pips(40, [35, 60])}
          {isFace(rank) && <Portrait rank={rank} />}
        </svg>
      )}
    </span>
  );
}

/** The cards that a reading keeps. Three lie as they were placed, so that 4, 7 and 6 read as 64 × 7 show 6, 4, 7. */
export function cardsAsRead(held: HeldPair): readonly Card[] {
  const rest = [...keptCards(held)];
  if (!held.reading || rest.length < 3) return rest;
  const numbers = writeSum(held.reading).match(held.reading.bracket ? /\d+/g : /\d/g) ?? [];
  return numbers.flatMap((number) => rest.splice(rest.map(numberOn).indexOf(Number(number)), 1));
}

export function CardBack() {
  return <span class={css.back} />;
}

function Portrait({ rank }: { rank: Rank }) {
  return (
    <g data-portrait stroke="#1f2a48" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round">
      <rect x="7" y="30" width="56" height="62" rx="5" fill="#fff3d1" stroke="none" />
      {rank === 'Q' && <path d="M23 50q-8 16-4 27h32q4-11-4-27z" fill="#6b3d1e" />}
      <path d="M12 92q1-19 23-19t23 19z" fill="currentColor" />
      <path d="M25 75l10 12l10-12" fill="#ffd45e" />
      <circle cx="35" cy="60" r="13" fill={{ K: '#e8b486', Q: '#c98a5b', J: '#f5cfa8' }[rank as 'K' | 'Q' | 'J']} />
      {rank === 'K' && <path d="M22 61q0 15 13 19q13-4 13-19q-5 5-13 3q-8 2-13-3z" fill="#fff" />}
      <path d={HATS[rank]} fill={rank === 'J' ? '#3f8f5a' : '#ffd45e'} />
      <path d="M30 58v2m10-2v2" stroke-width="2.4" />
      <path d="M31 66.5q4 3.5 8 0" fill="none" />
    </g>
  );
}
