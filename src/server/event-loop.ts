import { setImmediate } from 'node:timers/promises';

let latest: Promise<void> = Promise.resolve();

/**
 * Lets tables be served in the middle of long work. Callers take turns, one to each pass of the event loop,
 * so that a hundred reports at the end of a lesson hold a move up no longer than one does.
 */
export function yieldToEventLoop(): Promise<void> {
  latest = latest.then(() => setImmediate());
  return latest;
}
