import type { Game } from '../../../rules/games.ts';
import { showTotal } from '../../messages/numbers.ts';
import { t, wordsFor } from './words.ts';

// In millimetres.
const ACROSS = 11.5;
const LEFT = 6.5;
const TOP = 19.6;
const BOTTOM = 142;

/** Five points, 20 across, centred on 0, 0. */
const STAR = 'M0-10L3.5-4.9L9.5-3.1L5.7 1.9L5.9 8.1L0 6L-5.9 8.1L-5.7 1.9L-9.5-3.1L-3.5-4.9Z';

function steps(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** How many steps a game's track has. A thousand would not fit on the page, so there a step is ten. */
export const trackLength = ({ pier }: Game) => (pier.end > 200 ? pier.end / 10 : pier.end);

/** It winds upwards, ten to a row. A longer one has lower rows. */
export function Track({ game }: { game: Game }) {
  const say = wordsFor(game);
  const end = trackLength(game);
  const stride = game.pier.end / end;
  const line = game.pier.line / stride;
  const label = (step: number) => showTotal(game, step * stride);
  const up = (BOTTOM - TOP) / (end / 10 - 1);
  const width = up * 0.8;

  function place(step: number): [number, number] {
    const row = Math.floor((step - 1) / 10);
    const along = (step - 1) % 10;
    return [LEFT + ACROSS * (row % 2 ? 9 - along : along), BOTTOM - up * row];
  }

  const road = (first: number, last: number) => `M${steps(first, last).map(place).join('L')}`;
  const [endX, endY] = place(end);
  return (
    <svg
      width="116mm"
      height="160mm"
      viewBox="0 0 116 160"
      role="img"
      aria-label={say('track')}
      fill="currentColor"
      font-size="4.6"
      font-weight="700"
      text-anchor="middle"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <g fill="none" stroke-width={width}>
        <path d={road(1, end)} stroke="var(--line)" stroke-width={width + 0.7} />
        <path d={road(1, line)} stroke="var(--plank)" />
        <path d={road(line, end)} stroke="var(--gold)" />
      </g>
      {steps(1, end - 1).map((step) => (
        <g key={step} transform={`translate(${place(step)})`}>
          <Step step={step} label={label(step)} isLine={step === line} height={width * 0.87} />
        </g>
      ))}
      <g transform={`translate(${endX - 1} ${endY + width / 2 - 8.4})`}>
        <path d={STAR} transform="scale(1.05)" fill="var(--gold)" stroke="var(--player1)" stroke-width="0.8" />
        <text y="2" font-size={label(end).length > 3 ? 4.4 : 5.6}>
          {label(end)}
        </text>
      </g>
      <rect
        x="70"
        y="0.5"
        width="45"
        height="11"
        rx="5.5"
        fill="#fff"
        stroke="var(--player1)"
        stroke-width="0.5"
        stroke-dasharray="2 1.2"
      />
      <text x="92.5" y="7.6">
        {say('over')}
      </text>
      <g fill="var(--player2)">
        <path d={`M${LEFT - 2.5} 151l2.5-3.8l2.5 3.8z`} />
        <rect x="0.7" y="150" width="36" height="9" rx="3" />
        <text x="18.7" y="156.1" fill="#fff">
          {t('start')}
        </text>
      </g>
      <g font-size="3.7" font-weight="400" text-anchor="start">
        <text x="17" y="7.3">
          {t('aim')}
        </text>
        <text x="41" y="155.8">
          {say('moveCounter')}
        </text>
      </g>
    </svg>
  );
}

const STEP_WIDTH = 9.4;
const STEP_LOOKS = {
  one: { fill: '#fff', stroke: 'var(--line)', 'stroke-width': 0.2 },
  ten: { fill: 'var(--sea)', stroke: 'var(--blue)', 'stroke-width': 0.6 },
  line: { fill: 'var(--dealer)', stroke: 'var(--dealer)', 'stroke-width': 1.2 },
};

function Step({ step, label, isLine, height }: { step: number; label: string; isLine: boolean; height: number }) {
  const endsRow = step % 10 === 0;
  const isRound = height >= STEP_WIDTH;
  const look = STEP_LOOKS[isLine ? 'line' : endsRow ? 'ten' : 'one'];
  return (
    <>
      <rect x={-STEP_WIDTH / 2} y={-height / 2} width={STEP_WIDTH} height={height} rx={height / 2} {...look} />
      <text
        dy="0.35em"
        font-size={isRound ? (label.length < 3 ? 4.3 : 3.9) : 3.5}
        font-weight={endsRow ? 700 : 400}
        fill={isLine ? '#fff' : undefined}
      >
        {label}
      </text>
      {endsRow && isRound && <path d="M-1.8-6.3L0-7.9l1.8 1.6" fill="none" stroke="currentColor" stroke-width="0.5" />}
    </>
  );
}
