import { useMemo, useState } from 'preact/hooks';
import { attemptsOf, childrenOf, type Markbook } from '../../../classroom/homework/markbook.ts';
import { type Day, dayOf, weekOf } from '../../../learning/knowledge.ts';
import { reportOnChild, reportOnClass } from '../../../learning/report.ts';
import { DEFAULT_CHILD_SETTINGS } from '../../../learning/settings.ts';
import { writeDay } from '../../messages/homework.ts';
import { ReportView } from '../../teacher/report/ReportView.tsx';
import { t } from './words.ts';

/** The one report, over a markbook. */
export function HandInReport({ book, onSheets }: { book: Markbook; onSheets(shown: boolean): void }) {
  const [chosen, choose] = useState<Day>();
  const timezoneOffset = new Date().getTimezoneOffset();
  const weekAt = ({ at }: { at: number }) => weekOf(dayOf(at, timezoneOffset));
  const attempts = useMemo(() => attemptsOf(book), [book]);
  const weeks = useMemo(() => [...new Set(attempts.map(weekAt))].reverse(), [attempts]);
  const week = weeks.find((each) => each === chosen);
  const counts = (made: { at: number } | undefined) => week === undefined || (made && weekAt(made)) === week;

  const report = useMemo(() => {
    return reportOnClass(
      childrenOf(book).map((player) =>
        reportOnChild(
          { player, settings: DEFAULT_CHILD_SETTINGS, changedAt: 0 },
          attempts.filter((each) => each.player === player.id),
          { timezoneOffset, counts },
        ),
      ),
    );
  }, [attempts, week]);

  const periodOf = (monday?: Day) => (monday === undefined ? t('allWeeks') : t('week', { date: writeDay(monday) }));
  const choosePeriod = (
    <select
      aria-label={t('whichWeek')}
      value={week ?? ''}
      onChange={(event) => choose(Number(event.currentTarget.value))}
    >
      {[undefined, ...weeks].map((each) => (
        <option key={each} value={each ?? ''}>
          {periodOf(each)}
        </option>
      ))}
    </select>
  );

  return (
    <ReportView
      report={report}
      fileName={t('fileName') + (week === undefined ? '' : `-${new Date(week * 864e5).toISOString().slice(0, 10)}`)}
      answers={async () => attempts.filter(counts)}
      period={`${periodOf(week)}. ${t('ownWord.short')}`}
      choosePeriod={choosePeriod}
      onSheets={onSheets}
    />
  );
}
