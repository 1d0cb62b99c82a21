import { useState } from 'preact/hooks';
import type { Report } from '../../../../learning/report.ts';
import type { TeacherView } from '../../../../protocol/views.ts';
import { writeDate } from '../../../messages/catalogue.ts';
import { common } from '../../../messages/common.ts';
import { Private } from '../../../teacher/Private.tsx';
import { ReportView } from '../../../teacher/report/ReportView.tsx';
import type { PupilSettings } from '../../../teacher/report/TablesAndHelp.tsx';
import { t } from '../../../teacher/report/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Layout.tsx';
import { Loading } from '../../../ui/Text.tsx';
import type { Teaching } from '../live/teaching.ts';
import { useOrders } from '../live/use-orders.tsx';
import { fetchAnswers } from './records.ts';
import { useReport } from './use-report.ts';

/** The report of a class on a server. */
export default function ClassReport({ view, channel, secret }: Teaching) {
  const [lesson, setLesson] = useState<number>();
  const { loaded, stage, askAgain } = useReport(secret, lesson, view);
  const { give, refusal } = useOrders(channel);

  const settings: PupilSettings = {
    of(child) {
      const { timesTables, help } = view.pupils.find(({ player }) => player.id === child) ?? view;
      return { tables: timesTables, help };
    },
    setTables: (tables, pupil) => give({ type: 'times-tables', pupil, tables }),
    setHelp: (level, pupil) => give({ type: 'help', pupil, level }),
    refusal,
  };

  function periodOf(number?: number): string {
    const found = view.lessons.find((each) => each.number === number);
    return found ? t('lesson', { number: found.number, date: writeDate(found.startedAt) }) : t('allLessons');
  }

  const choosePeriod = (
    <>
      <select
        aria-label={t('which')}
        value={lesson ?? 'all'}
        onChange={(event) => setLesson(Number(event.currentTarget.value) || undefined)}
      >
        <option value="all">{periodOf()}</option>
        {[...view.lessons].reverse().map(({ number }) => (
          <option key={number} value={number}>
            {periodOf(number)}
          </option>
        ))}
      </select>
      <Button onClick={askAgain}>{stage === 'fetching' ? common('loading') : t('update')}</Button>
    </>
  );

  return (
    <Private>
      {stage === 'failed' && (
        <Notice role="alert">
          <p>{common('loadFailed')}</p>
          <Button onClick={askAgain}>{common('tryAgain')}</Button>
        </Notice>
      )}
      {stage === 'fetching' && !loaded && <Loading>{t('working')}</Loading>}
      {loaded && (
        <ReportView
          report={withDetails(loaded.report, view)}
          fileName={`${view.code}-${loaded.lesson ? t('file.lesson', { number: loaded.lesson }) : t('file.all')}`}
          answers={async () => {
            const answers = await fetchAnswers({ secret, lesson: loaded.lesson }, loaded.report);
            if (!answers) askAgain();
            return answers;
          }}
          period={periodOf(loaded.lesson)}
          choosePeriod={choosePeriod}
          marking={!loaded.report.marked}
          settings={settings}
        />
      )}
    </Private>
  );
}

/** A new name or new tables show at once, without asking for the report again. */
function withDetails(report: Report, { pupils }: TeacherView): Report {
  const children = report.children.map((child) => {
    const pupil = pupils.find(({ player }) => player.id === child.player.id);
    return pupil ? { ...child, player: pupil.player, tables: pupil.timesTables, removed: pupil.removed } : child;
  });
  return { ...report, children };
}
