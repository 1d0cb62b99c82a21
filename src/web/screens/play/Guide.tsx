import { useEffect } from 'preact/hooks';
import { CARD_RULES } from '../../../rules/readings.ts';
import type { View } from '../../../table/view.ts';
import { t } from '../../board/voyage/island-words.ts';
import { announce } from '../../ui/announce.ts';
import css from './Guide.module.css';
import { rulesMet, tipFor } from './tips.ts';

/** The board draws the guide afresh at each question, often with the tip that it has just given. */
let told = '';

function tell(tip: string) {
  if (tip && tip !== told) announce(tip);
  told = tip;
}

export function Guide({ view }: { view: View }) {
  const name = tipFor(view);
  const tip = name ? t(`tip.${name}`) : '';
  const met = rulesMet(view).length;
  // After the board has said what just happened.
  useEffect(() => queueMicrotask(() => tell(tip)), [tip]);
  if (!tip) return null;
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
