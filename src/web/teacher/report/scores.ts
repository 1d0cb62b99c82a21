import { writeSum } from '../../../arithmetic/sum.ts';
import { stillLearning } from '../../../learning/growth.ts';
import { factsThatAre } from '../../../learning/knowledge.ts';
import type { ChildReport, Score, SumsReport } from '../../../learning/report.ts';
import { t } from './words.ts';

// Below this, one answer moves a percentage by more than five points, and it would claim more than is known.
const FEWEST_FOR_A_PERCENTAGE = 20;

/** "4 of 5", or "18 of 24 (75%)" */
export function writeScore({ tried, rightFirstTime }: Score): string {
  if (tried === 0) return '–';
  const values = { right: rightFirstTime, tried, percent: rightFirstTime / tried };
  return t(tried < FEWEST_FOR_A_PERCENTAGE ? 'score' : 'score.percent', values);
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
export const STANDINGS = ['known', 'nearly', 'learning'] as const;

export function factsBy(status: (typeof STANDINGS)[number], child: ChildReport): number {
  return (status === 'learning' ? stillLearning(child) : factsThatAre(status, child.knowledge)).length;
}

/** "7 × 8 → 48" */
export function writeWrong({ sum, typed }: SumsReport['latestWrong'][number]): string {
  return `${writeSum(sum)} → ${typed}`;
}

/** A child's cells in the table of the class. */
export function screenRow(child: ChildReport): { text: string; aside?: string }[] {
  return [
    ...STANDINGS.map((status) => ({ text: `${factsBy(status, child)}` })),
    ...KINDS_OF_SUM.flatMap((op) => {
      const { hints, wrongAnswers, latestWrong } = child[op];
      const aside = latestWrong.slice(-1).map(writeWrong)[0];
      return [{ text: writeScore(child[op]) }, { text: `${hints}` }, { text: `${wrongAnswers}`, aside }];
    }),
  ];
}
