import { type Bar, histogram, hundredsMade, type Totals, turnsPlayed } from '../../../classroom/totals.ts';
import { TARGET } from '../../../rules/round.ts';
import { t } from './words.ts';

export function SharedTotals({ totals }: { totals: Totals }) {
  const bars = histogram(totals);
  const tallest = Math.max(1, ...bars.map(({ count }) => count));
  const counts = [
    ['totals.sums', totals.sumsSolved],
    ['totals.hundreds', hundredsMade(totals)],
    ['totals.turns', turnsPlayed(totals)],
  ] as const;

  return (
    <div class="projector-totals">
      <ul class="teach-list teach-counts">
        {counts.map(([words, count]) => (
          <li key={words} class="panel">
            <strong>{count}</strong> {t(words, { count })}
          </li>
        ))}
      </ul>
      <figure class="panel histogram">
        <figcaption>{t('histogram')}</figcaption>
        <ol class="teach-list">
          {bars.map((bar) => (
            <Column key={bar.from} {...bar} tallest={tallest} />
          ))}
        </ol>
      </figure>
    </div>
  );
}

function Column({ from, to, count, tallest }: Bar & { tallest: number }) {
  return (
    <li class={to === null ? 'over' : to === TARGET ? 'closest' : undefined}>
      <span class="unseen">
        {to === null ? t('histogram.over', { count }) : t('histogram.bar', { from, to, count })}
      </span>
      <span class="histogram-bar" aria-hidden="true" style={{ '--share': count / tallest }}>
        {count > 0 && count}
      </span>
      <span class="histogram-range" aria-hidden="true">
        {to === null ? t('over') : `${from}–\u200b${to}`}
      </span>
    </li>
  );
}
