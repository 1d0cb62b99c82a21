import { DEALER_MINIMUM, TARGET } from '../../../rules/round.ts';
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
  const [endX, endY] = place(TARGET);
  return (
    <svg class="sheet-track" viewBox="0 0 116 160" role="img" aria-label={t('track')}>
      <path class="road-edge" d={road(1, TARGET)} />
      <path class="road" d={road(1, DEALER_MINIMUM)} />
      <path class="road near" d={road(DEALER_MINIMUM, TARGET)} />
      {steps(1, TARGET - 1).map((step) => (
        <g
          key={step}
          class={step === DEALER_MINIMUM ? 'step line' : step % 10 ? 'step' : 'step ten'}
          transform={`translate(${place(step)})`}
        >
          <circle r={step === DEALER_MINIMUM ? 5.4 : 4.7} />
          <text>{step}</text>
          {step % 10 === 0 && <path class="onwards" d="M-1.8-6.3L0-7.9l1.8 1.6" />}
        </g>
      ))}
      <g class="goal" transform={`translate(${endX - 1} ${endY - 3})`}>
        <path d={STAR} transform="scale(1.05)" />
        <text>{TARGET}</text>
      </g>
      <g class="sign over">
        <rect x="70" y="0.5" width="45" height="11" rx="5.5" />
        <text x="92.5" y="6">
          {t('over')}
        </text>
      </g>
      <text class="aim" x="17" y="6">
        {t('aim')}
      </text>
      <g class="sign start">
        <path d={`M${LEFT - 2.5} 151l2.5-3.8l2.5 3.8z`} />
        <rect x="0.7" y="150" width="36" height="9" rx="3" />
        <text x="18.7" y="154.5">
          {t('start')}
        </text>
      </g>
      <text class="aim" x="41" y="154.5">
        {t('moveCounter')}
      </text>
    </svg>
  );
}
