import './playing-card.css';
import { type Card, isFace, type Rank, rankOf, type Suit, suitOf } from '../../rules/cards.ts';
import { cardName } from '../messages/common.ts';

// Each fills a box 20 wide, centred on 0, 0.
const SUIT_SHAPES: Record<Suit, string> = {
  H: 'M0 10C-4 5-10 1-10-4A5.2 5.2 0 0 1 0-5A5.2 5.2 0 0 1 10-4C10 1 4 5 0 10Z',
  D: 'M0-10.5Q3.5-4.5 8.5 0Q3.5 4.5 0 10.5Q-3.5 4.5-8.5 0Q-3.5-4.5 0-10.5Z',
  S: 'M0-10C4-5 9.5-2 9.5 2.5A4.4 4.4 0 0 1 1.2 4.5Q1.5 8 4 10H-4Q-1.5 8-1.2 4.5A4.4 4.4 0 0 1-9.5 2.5C-9.5-2-4-5 0-10Z',
  C: 'M-3.5-2A4.8 4.8 0 1 1 3.5-2A4.8 4.8 0 1 1 1.2 4.5Q1.5 8 4 10H-4Q-1.5 8-1.2 4.5A4.8 4.8 0 1 1-3.5-2Z',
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

interface Props {
  card: Card;
  /** For real cards, of which the game is told only the rank. */
  suitless?: boolean;
}

/** Its width is `--card`. Under 48 px it drops the pips for one large rank and suit. */
export function PlayingCard({ card, suitless }: Props) {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const pip = (x: number, y: number, size: number) => (
    <path key={`${x} ${y}`} d={SUIT_SHAPES[suit]} transform={`translate(${x} ${y}) scale(${size / 20})`} />
  );
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const size = sides.length + middle.length > 4 ? 13.5 : 16;
  const red = !suitless && (suit === 'H' || suit === 'D');

  return (
    <span
      class={`card${red ? ' red' : ''}${suitless ? ' suitless' : ''}`}
      role="img"
      aria-label={cardName(card, suitless)}
    >
      <svg viewBox="0 0 70 98" aria-hidden="true">
        <g class="card-full">
          <text x="6" y="26">
            {rank}
          </text>
          {pip(58, 15, 11)}
          {sides.flatMap((height) => [17, 53].map((x) => pip(x, 40 + height * 7.6, size)))}
          {middle.map((height) => pip(35, 40 + height * 7.6, size))}
          {rank === 'A' && pip(35, 60, 40)}
          {isFace(rank) && <Portrait rank={rank} />}
        </g>
        <g class="card-plain">
          <text x="35" y={suitless ? 64 : 45}>
            {rank}
          </text>
          {!suitless && pip(35, 71, 30)}
        </g>
      </svg>
    </span>
  );
}

function Portrait({ rank }: { rank: Rank }) {
  return (
    <g class="portrait">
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
