import { useEffect } from 'preact/hooks';
import { CARD_RULES } from '../../../rules/readings.ts';
import type { View } from '../../../table/view.ts';
import css from './Guide.module.css';
import { rulesMet, tipFor } from './tips.ts';
import { t } from './words.ts';

export function Guide({ view, tell }: { view: View; tell(tip: string): void }) {
  const tip = t(`tip.${tipFor(view)}`);
  const met = rulesMet(view).length;
  // After the board has said what just happened.
  useEffect(() => queueMicrotask(() => tell(tip)), [tip]);
  return (
    <div class={css.guide} role="note">
      <svg viewBox="0 0 25 31" role="img" aria-label={t('met', { met, all: CARD_RULES.length })}>
        {CARD_RULES.map((rule, place) => (
          <g key={rule} transform={`translate(${1 + (place % 2) * 13} ${place < 2 ? 1 : 17})`}>
            <rect width="10" height="13" rx="2" />
            {place < met && <path d="M2 7l2.5 3L8 3.5" />}
          </g>
        ))}
      </svg>
      <p key={tip}>{tip}</p>
    </div>
  );
}
