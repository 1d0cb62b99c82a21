import type { Score } from '../../../../classroom/report.ts';
import { t } from './words.ts';

// Below this, one answer moves a percentage by more than five points, and it would claim more than is known.
const FEWEST_FOR_A_PERCENTAGE = 20;

/** "4 of 5", or "18 of 24 (75%)" */
export function writeScore({ tried, rightFirstTime }: Score): string {
  if (tried === 0) return '–';
  const values = { right: rightFirstTime, tried, share: rightFirstTime / tried };
  return t(tried < FEWEST_FOR_A_PERCENTAGE ? 'score' : 'score.share', values);
}

export function together(scores: readonly Score[]): Score {
  return scores.reduce(
    (all, { tried, rightFirstTime }) => ({
      tried: all.tried + tried,
      rightFirstTime: all.rightFirstTime + rightFirstTime,
    }),
    { tried: 0, rightFirstTime: 0 },
  );
}

/** In the order that the report shows them. */
export const KINDS_OF_SUM = ['multiply', 'add'] as const;
