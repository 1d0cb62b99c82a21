import { useEffect, useState } from 'preact/hooks';
import { type Option, weigh } from '../../../coach/odds.ts';
import type { Position } from '../../../coach/position.ts';

type Weighed = Option[][];

/** The options in each position, once they have been weighed. */
export function useOptions(positions: readonly Position[]): Weighed | undefined {
  const [found, setFound] = useState<{ key: string; options: Weighed }>();
  const key = JSON.stringify(positions);
  useEffect(() => {
    weighAside(positions).then((options) => setFound({ key, options }));
  }, [key]);
  return found?.key === key ? found.options : undefined;
}

/** Off the page's thread: the first weighing runs before the browser has compiled it, and would take many frames. */
function weighAside(positions: readonly Position[]): Promise<Weighed> {
  return askWorker(positions).catch(() => positions.map(weigh));
}

let worker: Promise<Worker> | undefined;

async function askWorker(positions: readonly Position[]): Promise<Weighed> {
  worker ??= startWorker();
  const { port1, port2 } = new MessageChannel();
  (await worker).postMessage(positions, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

function startWorker(): Promise<Worker> {
  return new Promise((resolve, reject) => {
    // The one-file game has no second file for a worker to load.
    if (import.meta.env.MODE === 'single-file') return reject();
    const started = new Worker(new URL('./weigh.worker.ts', import.meta.url), { type: 'module' });
    started.onmessage = () => resolve(started);
    started.onerror = (failure) => {
      failure.preventDefault();
      reject();
    };
  });
}
