import { CARD_RULES, cardRule } from '../../../rules/readings.ts';
import type { View } from '../../../table/view.ts';
import { common } from '../../messages/common.ts';
import { t } from './words.ts';

export function DeckAndRules({ view: { step, cardsLeft } }: { view: View }) {
  const lit = 'pair' in step ? cardRule(step.pair) : undefined;
  return (
    <div class="deck-and-rules">
      <div class={step.type === 'deal' ? 'deck shuffling' : 'deck'}>
        <span class="deck-pile">
          <span class="card-back" />
          <span class="card-back" />
          <span class="card-back" />
        </span>
        <p>
          <strong>{common('deck')}</strong> <span class="soft">{t('cardsLeft', { count: cardsLeft })}</span>
        </p>
      </div>
      <ul class={lit ? 'card-rules one-lit' : 'card-rules'} aria-label={t('cardRules')}>
        {CARD_RULES.map((rule) => (
          <li key={rule} aria-current={rule === lit || undefined}>
            <strong>{common(`rule.${rule}`)}</strong> <span>{common(`rule.${rule}.how`)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
