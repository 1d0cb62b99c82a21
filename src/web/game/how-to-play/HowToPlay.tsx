import './how-to-play.css';
import { writeEquation } from '../../../arithmetic/sum.ts';
import type { Pair } from '../../../rules/cards.ts';
import { cardRule, distinctReadings } from '../../../rules/readings.ts';
import { common } from '../../messages/common.ts';
import { Die } from '../pieces/Die.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import { t } from './words.ts';

const EXAMPLES: Pair[] = [
  ['10C', '9D'],
  ['KS', 'QH'],
  ['KD', '4C'],
  ['AS', '9H'],
];
const WAYS_TO_WIN = ['over', 'bothOver', 'dealerOver', 'closest'] as const;
const RULINGS = [
  'hit',
  'change',
  'faceUp',
  'eighty',
  'hundred',
  'bothOver',
  'oneOver',
  'tie',
  'dice',
  'match',
] as const;

export default function HowToPlay() {
  return (
    <div class="how-to-play stack">
      <p class="how-goal">{t('goal')}</p>
      <ol class="stack">
        <li>
          <h3>
            {t('seats')} <Die face={6} /> <Die face={3} />
          </h3>
          <p>{t('seats.how')}</p>
        </li>
        <li>
          <h3>{t('cards')}</h3>
          <p>{t('cards.how')}</p>
          <div class="how-examples">
            {EXAMPLES.map((pair) => (
              <Example key={pair[0]} pair={pair} />
            ))}
          </div>
        </li>
        <li>
          <h3>{t('turn')}</h3>
          <p>{t('turn.how')}</p>
          <p>
            <strong>{t('turn.dealer')}</strong>
          </p>
        </li>
        <li>
          <h3>{t('win')}</h3>
          <ul>
            {WAYS_TO_WIN.map((way) => (
              <li key={way}>{t(`win.${way}`)}</li>
            ))}
          </ul>
        </li>
      </ol>
      <section class="panel">
        <h3>{t('rulings')}</h3>
        <p class="soft">{t('rulings.why')}</p>
        <dl>
          {RULINGS.map((ruling) => (
            <div key={ruling}>
              <dt>{t(`${ruling}.q`)}</dt>
              <dd>
                {t(`${ruling}.a`)}
                {ruling === 'hit' && <p>(7 × 8) + (10 + 5) = 71</p>}
              </dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}

function Example({ pair }: { pair: Pair }) {
  const rule = cardRule(pair);
  return (
    <div class="panel">
      <div class="how-cards">
        <PlayingCard card={pair[0]} />
        <PlayingCard card={pair[1]} />
      </div>
      <div>
        <strong>{common(`rule.${rule}`)}</strong>
        <p>{common(`rule.${rule}.how`)}</p>
        <p class="how-sums soft">
          {distinctReadings(pair).map((reading) => (
            <span key={reading.value}>{writeEquation(reading)} </span>
          ))}
        </p>
      </div>
    </div>
  );
}
