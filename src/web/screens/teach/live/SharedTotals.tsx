import { type Bar, histogram, hundredsMade, type Totals, turnsPlayed } from '../../../../classroom/totals.ts';
import { CLASSIC } from '../../../../rules/games.ts';
import { Grid, Panel, Stack } from '../../../ui/Layout.tsx';
import { VisuallyHidden } from '../../../ui/Text.tsx';
import css from './SharedTotals.module.css';
import { t } from './words.ts';

export function SharedTotals({ totals }: { totals: Totals }) {
  const bars = histogram(totals);
  const tallest = Math.max(1, ...bars.map(({ count }) => count));
  const counts = [
    ['totals.sums', totals.sumsSolved],
    [totals.otherPiers ? 'totals.ends' : 'totals.hundreds', hundredsMade(totals)],
    ['totals.turns', turnsPlayed(totals)],
  ] as const;

  return (
    <Stack class={css.totals}>
      <Grid as="ul" column="5.5em">
        {counts.map(([words, count]) => (
          <Panel as="li" key={words} gap={1} centred class={css.count}>
            <strong>{count}</strong> {t(words, { count })}
          </Panel>
        ))}
      </Grid>
      <Panel as="figure" gap={1} class={css.totals}>
        <figcaption>{t(totals.otherPiers ? 'histogram.along' : 'histogram')}</figcaption>
        <ol class={css.bars}>
          {bars.map((bar) => (
            <Column key={bar.from} {...bar} tallest={tallest} inPercent={totals.otherPiers} />
          ))}
        </ol>
      </Panel>
    </Stack>
  );
}

function Column({ from, to, count, tallest, inPercent }: Bar & { tallest: number; inPercent: boolean | undefined }) {
  const unit = inPercent ? '%' : '';
  const over = t(inPercent ? 'over.end' : 'over');
  return (
    <li style={{ '--bar': `var(${to === null ? '--soft-ink' : to === CLASSIC.pier.end ? '--player2' : '--dealer'})` }}>
      <VisuallyHidden>
        {to === null ? t('histogram.over', { over, count }) : t('histogram.bar', { from, to: to + unit, count })}
      </VisuallyHidden>
      <span class={css.bar} aria-hidden="true" style={{ '--height': count / tallest }}>
        {count > 0 && count}
      </span>
      <span aria-hidden="true">
        {to === null ? (
          over
        ) : (
          <>
            {from}–<br />
            {to + unit}
          </>
        )}
      </span>
    </li>
  );
}
