import { writeSum } from '../../../arithmetic/sum.ts';
import type { Pair } from '../../../rules/cards.ts';
import { CARD_RULES, type CardRule, distinctReadings } from '../../../rules/readings.ts';
import { common } from '../../messages/common.ts';
import { TwoCards } from './pieces.tsx';

const EXAMPLES: Record<CardRule, Pair> = {
  numbers: ['7H', '8S'],
  faces: ['KC', 'QD'],
  'face-and-number': ['JS', '4H'],
  ace: ['AD', '9C'],
};

/** The four ways that two cards make a number, each with a pair worked out. */
export function CardRules() {
  return (
    <div class="sheet-card-rules">
      {CARD_RULES.map((rule) => (
        <div key={rule} class="sheet-box">
          <h3>{common(`rule.${rule}`)}</h3>
          <p>{common(`rule.${rule}.how`)}</p>
          <TwoCards pair={EXAMPLES[rule]} />
          <ul>
            {distinctReadings(EXAMPLES[rule]).map((reading) => (
              <li key={reading.value}>
                {writeSum(reading)} = <b>{reading.value}</b>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
