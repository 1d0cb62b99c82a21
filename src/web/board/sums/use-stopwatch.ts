import { useLayoutEffect, useRef } from 'preact/hooks';
import { MOST_SECONDS } from '../../../arithmetic/attempt.ts';

const LOOK_EVERY_MS = 500;
/** No timer is this late on a device that is awake. */
const ASLEEP_MS = 10_000;

/** A child who comes back to a sum has had a start on it. */
const shown = new Set<string>();

/** The teacher's pause is a dialog too. */
const isCovered = () => document.hidden || document.querySelector('dialog[open]') !== null;

/**
 * Times one asking of a sum, from when it is drawn. The function that it gives stops it, and says once how many seconds
 * passed. If the child was away for any of them it says nothing, since nobody knows whether they went on thinking.
 */
export function useStopwatch(asking: string): () => number | undefined {
  const stop = useRef<() => number | undefined>(undefined);

  useLayoutEffect(() => {
    // A page's first sum may have been on the screen before a reload.
    const wasSeen = shown.has(asking) || shown.size === 0;
    shown.add(asking);
    if (wasSeen || isCovered()) return undefined;

    // The date runs on while a device sleeps, and `performance.now` may not. Only the date can be put back.
    const started = performance.now();
    let lookedAt = Date.now();
    const isAway = () =>
      isCovered() || Date.now() - lookedAt > ASLEEP_MS || performance.now() - started > MOST_SECONDS * 1000;
    const timer = setInterval(() => {
      if (isAway()) drop();
      lookedAt = Date.now();
    }, LOOK_EVERY_MS);

    function drop() {
      stop.current = undefined;
      clearInterval(timer);
      removeEventListener('blur', drop);
      document.removeEventListener('visibilitychange', drop);
    }
    addEventListener('blur', drop);
    document.addEventListener('visibilitychange', drop);
    stop.current = () => {
      const seconds = Math.max(1, Math.ceil((performance.now() - started) / 1000));
      drop();
      return isAway() ? undefined : seconds;
    };
    return drop;
  }, [asking]);

  return () => stop.current?.();
}
