import { Die } from '../../game/pieces/Die.tsx';
import { CardRules } from './CardRules.tsx';
import { TwoCards } from './pieces.tsx';
import { Sheet } from './Sheet.tsx';
import { t } from './words.ts';

const RULINGS = ['hits', 'fixed', 'dice', 'over', 'ties', 'match'] as const;

export function RulesSheet() {
  return (
    <Sheet name="rules" title={t('rules')} corner={<p>{t('rules.for')}</p>}>
      <p class="sheet-banner">{t('rules.aim')}</p>
      <div class="sheet-beside">
        <Step number={1} name="seats" />
        <span class="sheet-pair">
          <Die face={5} />
          <Die face={3} />
        </span>
      </div>
      <Step number={2} name="pair" />
      <CardRules />
      <div class="sheet-beside">
        <Step number={3} name="turn" />
        <figure>
          <TwoCards pair={['7D', '8C']} /> + <TwoCards pair={['KH', '5S']} />
          <figcaption>(7 × 8) + (10 + 5) = 71</figcaption>
        </figure>
      </div>
      <Step number={4} name="win" />
      <div class="sheet-box sheet-rulings">
        <h3>{t('rulings')}</h3>
        <ul>
          {RULINGS.map((ruling) => (
            <li key={ruling}>
              <b>{t(`ruling.${ruling}.ask`)}</b> {t(`ruling.${ruling}`)}
            </li>
          ))}
        </ul>
      </div>
    </Sheet>
  );
}

function Step({ number, name }: { number: number; name: 'seats' | 'pair' | 'turn' | 'win' }) {
  return (
    <div class="sheet-step">
      <b class="sheet-number">{number}</b>
      <h3>{t(`rules.${name}.title`)}</h3>
      <p>{t(`rules.${name}`)}</p>
    </div>
  );
}
