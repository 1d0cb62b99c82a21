import { useMemo, useState } from 'preact/hooks';
import { type Day, dayOf, weekOf } from '../../../arithmetic/knowledge.ts';
import { attemptsOf, childrenOf, type Markbook, ownerOf } from '../../../classroom/homework/markbook.ts';
import { buildReport } from '../../../classroom/report.ts';
import { MARKS } from '../../../coach/review.ts';
import { writeDay } from '../../game/homework/words.ts';
import { ReportView } from '../../game/report/ReportView.tsx';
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
    const children = childrenOf(book).map(({ listed: _, ...player }) => {
      const choices = { good: 0, close: 0, costly: 0 };
      for (const handIn of book.handIns) {
        // Choices carry no time, so they go with the week in which the work was begun.
        if (ownerOf(book, handIn.child) !== player.id || !counts(handIn.attempts[0])) continue;
        for (const mark of MARKS) choices[mark] += handIn.choices[mark];
      }
      return { player, choices };
    });
    return buildReport({ children, attempts, timezoneOffset }, counts);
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
