import { useState } from 'preact/hooks';
import { ReportView } from '../../../game/report/ReportView.tsx';
import type { Settings } from '../../../game/report/TablesAndHelp.tsx';
import { t } from '../../../game/report/words.ts';
import { writeDate } from '../../../messages/catalogue.ts';
import { common } from '../../../messages/common.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Layout.tsx';
import { Loading } from '../../../ui/Text.tsx';
import { Private } from '../Private.tsx';
import type { Teaching } from '../teaching.ts';
import { useOrders } from '../use-orders.tsx';
import { fetchAnswers } from './records.ts';
import { useReport } from './use-report.ts';

/** The report of a class on a server. */
export default function ClassReport({ view, channel, secret }: Teaching) {
  const [lesson, setLesson] = useState<number>();
  const { report, stage, askAgain } = useReport(secret, lesson, view.phase);
  const { give, refusal } = useOrders(channel);

  const settings: Settings = {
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
      <Button onClick={askAgain}>{t('update')}</Button>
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
      {stage === 'sums' && <Loading>{t('working')}</Loading>}
      {report && (
        <ReportView
          report={report}
          fileName={`${view.code}-${lesson ? t('file.lesson', { number: lesson }) : t('file.all')}`}
          answers={() => fetchAnswers({ secret, lesson })}
          period={periodOf(lesson)}
          choosePeriod={choosePeriod}
          marking={stage !== 'whole'}
          settings={settings}
        />
      )}
    </Private>
  );
}
