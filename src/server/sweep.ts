import type { About } from '../protocol/about.ts';
import { TOUCH_MS } from './live/queue.ts';
import { faultOf } from './log.ts';
import type { Services } from './services.ts';

export const KEEP_TABLE_DAYS = 7;
const HOUR_MS = 3600_000;

/** Deletes idle rooms, now and every hour. Gives a function that stops it. */
export function sweepRegularly({ store, rooms, log, clock }: Services, keepDays: About['keepDays']): () => void {
  async function sweep(): Promise<void> {
    try {
      for (const kind of ['table', 'class'] as const) {
        // A room may have been used for up to `TOUCH_MS` after the time that is stored.
        const idle = await store.untouchedSince(kind, clock.now() - keepDays[kind] * 24 * HOUR_MS - TOUCH_MS);
        await rooms.erase(idle);
        if (idle.length > 0) log.info({ kind, count: idle.length }, 'deleted idle rooms');
      }
      // In case a crash, or a backup in progress, kept an earlier deletion from doing so.
      await store.scrub();
    } catch (error) {
      log.error(faultOf(error), 'could not delete idle rooms');
    }
  }

  sweep();
  return clock.every(HOUR_MS, sweep);
}
