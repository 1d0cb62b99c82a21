import { useState } from 'preact/hooks';
import type { Report } from '../../../learning/report.ts';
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
  const value = made && { ...made, report: withDetails(made.report, open), words: wordPeriod(made.period, open) };
  return { ...loaded, value, period, choose };
}

export function wordPeriod({ lesson, week }: Period, { lessons }: OpenClass): string {
  const found = lessons.find(({ number }) => number === lesson);
  if (found) return t('lesson', { number: found.number, date: writeDate(found.startedAt) });
  return week === undefined ? t('everything') : t('week', { date: writeDay(week) });
}

/** A new name or new tables show at once, without asking for the report again. */
function withDetails(report: Report, open: OpenClass): Report {
  const children = report.children.map((row) => {
    const child = open.children.find(({ player }) => player.id === row.player.id);
    return child
      ? { ...row, player: child.player, tables: child.settings.tables, removed: child.removed ?? false }
      : row;
  });
  return { ...report, children };
}
