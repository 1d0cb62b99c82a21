import { riskInTenths } from '../../../coach/figures.ts';
import { overCount } from '../../../coach/odds.ts';
import { gameOf } from '../../../rules/games.ts';
import type { Round } from '../../../rules/round.ts';
import { pierWords } from '../../messages/numbers.ts';
import { Panel } from '../../ui/Layout.tsx';
import css from './coach.module.css';
import { t } from './words.ts';

const TEN = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
// Drawn, because the typeface has no tick or cross, and finding one that has takes a slow device several frames.
const SIGNS = { safe: 'M8 22l5 5l8-12', over: 'M9 15l11 12m0-12L9 27' };

function riskSentence(round: Round): string {
  const { size, tenths } = riskInTenths(overCount(round));
  return t(`risk.${size}`, { tenths, ...pierWords(gameOf(round)) });
}

/** Ten hits as ten little pairs of cards. */
export function Risk({ round }: { round: Round }) {
  const safeTenths = 10 - riskInTenths(overCount(round)).tenths;
  return (
    <Panel as="figure" gap={1}>
      <figcaption>{riskSentence(round)}</figcaption>
      <svg class={css.hits} viewBox="0 0 400 52" aria-hidden="true">
        {TEN.map((place) => {
          const result = place < safeTenths ? 'safe' : 'over';
          return (
            <g key={place} class={css[result]} data-hit={result} transform={`translate(${place * 40 + 8} 7)`}>
              <rect width="29" height="42" rx="5" transform="translate(-6 -1) rotate(-7)" />
              <rect width="29" height="42" rx="5" />
              <path d={SIGNS[result]} />
            </g>
          );
        })}
      </svg>
    </Panel>
  );
}
