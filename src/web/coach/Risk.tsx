import './coach.css';
import { riskInTenths } from '../../coach/advice.ts';
import { overCount } from '../../coach/odds.ts';
import type { Round } from '../../rules/round.ts';
import { t } from './words.ts';

const TEN = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export function riskSentence(round: Round): string {
  const { size, tenths } = riskInTenths(overCount(round));
  return t(`risk.${size}`, { tenths });
}

/** Ten hits as ten little pairs of cards, and under them the exact count. */
export function Risk({ round }: { round: Round }) {
  const { over, of } = overCount(round);
  const safeTenths = 10 - riskInTenths({ over, of }).tenths;
  return (
    <figure class="risk panel">
      <figcaption>{riskSentence(round)}</figcaption>
      <div class="risk-hits" aria-hidden="true">
        {TEN.map((place) => (
          <span key={place} class={place < safeTenths ? 'safe' : 'over'} style={{ '--place': place }} />
        ))}
      </div>
      <p class="risk-key">
        <span class="safe">{t('risk.safe', { count: of - over })}</span>
        <span class="over">{t('risk.over', { count: over })}</span>
      </p>
      <p class="soft">{t('risk.exact', { over, of })}</p>
    </figure>
  );
}
