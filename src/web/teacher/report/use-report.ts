import { useState } from 'preact/hooks';
import type { OpenClass, Period } from '../../client/open-class.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { writeDate } from '../../messages/catalogue.ts';
import { writeDay } from './WeekGraph.tsx';
import { t } from './words.ts';

export type Reporting = ReturnType<typeof useReport>;

/** A class's report, for as long as it is wanted. The latest stays on the screen while the next is made. */
export function useReport(open: OpenClass, isWanted: boolean) {
  const [period, choose] = useState<Period>({});
  const loaded = useLoaded(
    async (signal) => (isWanted ? { ...(await open.report(period, signal)), period } : undefined),
    [open.version, period, isWanted],
  );
  const made = isWanted ? loaded.value : undefined;
  // `period` may for a moment be ahead of the one that `value` counts.
  const value = made && { ...made, words: wordPeriod(made.period, open) };
  return { ...loaded, value, period, choose };
}

export function wordPeriod({ lesson, week }: Period, { lessons }: OpenClass): string {
  const found = lessons.find(({ number }) => number === lesson);
  if (found) return t('lesson', { number: found.number, date: writeDate(found.startedAt) });
  return week === undefined ? t('everything') : t('week', { date: writeDay(week) });
}
