import { useEffect, useState } from 'preact/hooks';
import type { ClassReport } from '../../../../protocol/records.ts';
import type { TeacherView } from '../../../../protocol/views.ts';
import { fetchReport } from './records.ts';

interface Loaded {
  report: ClassReport;
  /** The lesson that it counts, which for a moment may not be the one that is wanted. */
  lesson: number | undefined;
}

/** The latest report stays on the screen while the next is fetched. */
export function useReport(secret: string, lesson: number | undefined, { phase, pupils, merged }: TeacherView) {
  const [loaded, setLoaded] = useState<Loaded>();
  const [stage, setStage] = useState<'fetching' | 'failed' | 'done'>('fetching');
  const [asked, setAsked] = useState(0);

  useEffect(() => {
    const request = new AbortController();
    const wanted = { secret, lesson, signal: request.signal };

    async function load() {
      setStage('fetching');
      const report = await fetchReport(wanted, 'stored');
      setLoaded({ report, lesson });
      setStage('done');
      // A lesson takes the coach a second or two, and just after an upgrade a whole year may be waiting.
      if (!report.marked) setLoaded({ report: await fetchReport(wanted, 'mark'), lesson });
    }

    load().catch(() => request.signal.aborted || setStage('failed'));
    // The server stops working on a report that nobody is waiting for.
    return () => request.abort();
    // A lesson may be ended, or a child merged or erased, from another device.
  }, [secret, lesson, phase, pupils.length, merged.length, asked]);

  return { loaded, stage, askAgain: () => setAsked((times) => times + 1) };
}
