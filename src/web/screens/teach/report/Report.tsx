import './report.css';
import { useState } from 'preact/hooks';
import { useReachable } from '../../../client/invitation.ts';
import { common } from '../../../messages/common.ts';
import { Private } from '../Private.tsx';
import { type Teaching, writeDate } from '../teaching.ts';
import { Children } from './Children.tsx';
import { Downloads } from './Downloads.tsx';
import { HeatMap } from './HeatMap.tsx';
import { Summary } from './Summary.tsx';
import { MostMissed, Slips } from './TeachNext.tsx';
import { useReport } from './use-report.ts';
import { t } from './words.ts';

export default function Report({ view, secret }: Teaching) {
  // The latest lesson first: it is nearly always the one wanted, and a whole term takes longer.
  const [lesson, setLesson] = useState(view.lessons.at(-1)?.number);
  const { report, stage, askAgain } = useReport(secret, lesson, view.phase);
  const reachable = useReachable(view.code);

  if (view.lessons.length === 0) return <p class="panel">{t('noLessons')}</p>;

  return (
    <div class="report stack">
      <div class="teach-bar">
        <div class="report-which">
          <select
            aria-label={t('which')}
            value={lesson ?? 'all'}
            onChange={(event) => setLesson(Number(event.currentTarget.value) || undefined)}
          >
            {view.lessons.toReversed().map(({ number, startedAt }) => (
              <option key={number} value={number}>
                {t('lesson', { number, date: writeDate(startedAt) })}
              </option>
            ))}
            <option value="all">{t('allLessons')}</option>
          </select>
          {view.phase === 'playing' && (
            <button type="button" onClick={askAgain}>
              {t('update')}
            </button>
          )}
        </div>
        {report && <Downloads report={report} whole={stage === 'whole'} code={view.code} wanted={{ secret, lesson }} />}
      </div>
      {stage === 'sums' && <p class="loading">{t('working')}</p>}
      {stage === 'failed' && (
        <div class="notice" role="alert">
          <p>{common('loadFailed')}</p>
          <button type="button" onClick={askAgain}>
            {common('tryAgain')}
          </button>
        </div>
      )}
      {report && (
        <Private>
          <Summary {...report} />
          <div class="teach-columns">
            <div class="stack">
              <MostMissed report={report} reachable={reachable} />
              <Slips {...report} />
            </div>
            <HeatMap {...report} />
          </div>
          <Children {...report} marked={stage === 'whole'} />
        </Private>
      )}
    </div>
  );
}
