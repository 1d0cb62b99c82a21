import { useEffect, useState } from 'preact/hooks';
import type { Report } from '../../../../classroom/report.ts';
import type { Phase } from '../../../../protocol/views.ts';
import { fetchReport } from './records.ts';

interface Progress {
  report?: Report;
  /** What is being waited for, or how the wait ended. */
  stage: 'sums' | 'choices' | 'whole' | 'failed';
}

/** The sums come first, by themselves: marking a term's choices takes the server many seconds. */
export function useReport(secret: string, lesson: number | undefined, phase: Phase): Progress & { askAgain(): void } {
  const [progress, setProgress] = useState<Progress>({ stage: 'sums' });
  const [asked, setAsked] = useState(0);

  useEffect(() => {
    const request = new AbortController();
    const wanted = { secret, lesson, signal: request.signal };

    async function load() {
      setProgress({ stage: 'sums' });
      setProgress({ stage: 'choices', report: await fetchReport(wanted, 'skip') });
      setProgress({ stage: 'whole', report: await fetchReport(wanted) });
    }

    load().catch(() => {
      if (!request.signal.aborted) setProgress(({ report }) => ({ report, stage: 'failed' }));
    });
    // The server stops working on a report that nobody is waiting for.
    return () => request.abort();
    // A lesson may be ended from another device, and a report made before then is not its last word.
  }, [secret, lesson, phase, asked]);

  return { ...progress, askAgain: () => setAsked(asked + 1) };
}
