import { useEffect, useState } from 'preact/hooks';
import { type Option, weigh } from '../../../coach/odds.ts';
import type { Round } from '../../../rules/round.ts';

/**
 * The options in each position, once they have been weighed. That is done off the page's thread:
 * the first weighing runs before the browser has compiled it, and on a slow device would take many frames.
 */
export function useOptions(positions: readonly Round[]): Option[][] | undefined {
  const [found, setFound] = useState<{ key: string; options: Option[][] }>();
  const key = JSON.stringify(positions);

  useEffect(() => {
    const weighHere = () => setFound({ key, options: positions.map(weigh) });
    const worker = startWorker();
    if (!worker) return weighHere();
    worker.onmessage = ({ data }) => setFound({ key, options: data });
    worker.onerror = (failure) => {
      failure.preventDefault();
      weighHere();
    };
    worker.postMessage(positions);
    return () => worker.terminate();
  }, [key]);

  return found?.key === key ? found.options : undefined;
}

function startWorker(): Worker | undefined {
  // The one-file game has no second file for a worker to load.
  if (import.meta.env.MODE === 'single-file') return undefined;
  try {
    return new Worker(new URL('./weigh.worker.ts', import.meta.url), { type: 'module' });
  } catch {
    return undefined;
  }
}
