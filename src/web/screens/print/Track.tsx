import { CLASSIC } from '../../../rules/games.ts';
import { STAR } from './pieces.tsx';
import { t } from './words.ts';

// In millimetres.
const ACROSS = 11.5;
const UP = 13.6;
const LEFT = 6.5;
const BOTTOM = 142;

/** The track winds upwards, ten to a row. */
function place(step: number): [number, number] {
  const row = Math.floor((step - 1) / 10);
  const along = (step - 1) % 10;
  return [LEFT + ACROSS * (row % 2 ? 9 - along : along), BOTTOM - UP * row];
}

function steps(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function road(first: number, last: number): string {
  return `M${steps(first, last).map(place).join('L')}`;
}

export function Track() {
  const [endX, endY] = place(CLASSIC.pier.end);
  return (
    <svg
      width="116mm"
      height="160mm"
      viewBox="0 0 116 160"
      role="img"
      aria-label={t('track')}
      fill="currentColor"
      font-size="4.6"
      font-weight="700"
      text-anchor="middle"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <g fill="none" stroke-width="10.8">
        <path d={road(1, CLASSIC.pier.end)} stroke="var(--line)" stroke-width="11.6" />
        <path d={road(1, CLASSIC.pier.line)} stroke="var(--plank)" />
        <path d={road(CLASSIC.pier.line, CLASSIC.pier.end)} stroke="var(--gold)" />
      </g>
      {steps(1, CLASSIC.pier.end - 1).map((step) => (
        <Step key={step} step={step} />
      ))}
      <g transform={`translate(${endX - 1} ${endY - 3})`}>
        <path d={STAR} transform="scale(1.05)" fill="var(--gold)" stroke="var(--player1)" stroke-width="0.8" />
        <text y="2" font-size="5.6">
          {CLASSIC.pier.end}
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
        {t('over')}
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
          {t('moveCounter')}
        </text>
      </g>
    </svg>
  );
}

const STEP_LOOKS = {
  one: {
    circle: { r: 4.7, fill: '#fff', stroke: 'var(--line)', 'stroke-width': 0.2 },
    text: { 'font-size': 4.1, 'font-weight': 400 },
  },
  ten: { circle: { r: 4.7, fill: 'var(--sea)', stroke: 'var(--blue)', 'stroke-width': 0.7 }, text: {} },
  dealer: { circle: { r: 5.4, fill: 'var(--dealer)' }, text: { fill: '#fff' } },
};

function Step({ step }: { step: number }) {
  const endsRow = step % 10 === 0;
  const look = STEP_LOOKS[step === CLASSIC.pier.line ? 'dealer' : endsRow ? 'ten' : 'one'];
  return (
    <g transform={`translate(${place(step)})`}>
      <circle {...look.circle} />
      <text dy="0.35em" {...look.text}>
        {step}
      </text>
      {endsRow && <path d="M-1.8-6.3L0-7.9l1.8 1.6" fill="none" stroke="currentColor" stroke-width="0.5" />}
    </g>
  );
}
