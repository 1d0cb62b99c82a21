import './report.css';
import { useEffect, useState } from 'preact/hooks';
import type { Report as Figures } from '../../../classroom/report.ts';
import { common } from '../../messages/common.ts';
import { Private } from '../Private.tsx';
import { type Teaching, writeDate } from '../teaching.ts';
import { useReachable } from '../use-reachable.ts';
import { Children } from './Children.tsx';
import { Downloads } from './Downloads.tsx';
import { HeatMap } from './HeatMap.tsx';
import { fetchReport } from './records.ts';
import { Summary } from './Summary.tsx';
import { MostMissed, Slips } from './TeachNext.tsx';
import { t } from './words.ts';

export default function Report({ view, secret }: Teaching) {
  // The latest lesson first: it is nearly always the one wanted, and a whole term takes longer to work out.
  const [lesson, setLesson] = useState(view.lessons.at(-1)?.number);
  const [asked, setAsked] = useState(0);
  const [report, setReport] = useState<Figures | 'failed'>();
  const reachable = useReachable(view.code);
  const askAgain = () => setAsked(asked + 1);

  useEffect(() => {
    const request = new AbortController();
    setReport(undefined);
    fetchReport({ secret, lesson, signal: request.signal })
      .catch(() => 'failed' as const)
      .then((result) => request.signal.aborted || setReport(result));
    // The server stops working on a report that nobody is waiting for.
    return () => request.abort();
  }, [lesson, asked]);

  if (view.lessons.length === 0) return <p class="panel">{t('noLessons')}</p>;
  const ready = report !== 'failed' && report;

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
        {ready && <Downloads report={ready} code={view.code} wanted={{ secret, lesson }} />}
      </div>
      {report === undefined && <p class="loading">{t('working')}</p>}
      {report === 'failed' && (
        <div class="notice" role="alert">
          <p>{common('loadFailed')}</p>
          <button type="button" onClick={askAgain}>
            {common('tryAgain')}
          </button>
        </div>
      )}
      {ready && (
        <Private>
          <Summary {...ready} />
          <div class="teach-columns">
            <div class="stack">
              <MostMissed report={ready} reachable={reachable} />
              <Slips {...ready} />
            </div>
            <HeatMap {...ready} />
          </div>
          <Children {...ready} />
        </Private>
      )}
    </div>
  );
}
