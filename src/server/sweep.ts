import { DAY_MS, HOUR_MS } from '../arithmetic/fields.ts';
import { isDueToGo } from '../classroom/class.ts';
import { changeRecord } from './classes/changes.ts';
import { inClass } from './classes/class-room.ts';
import { TOUCH_MS } from './live/queue.ts';
import { faultOf } from './log.ts';
import type { Services } from './services.ts';

export const KEEP_TABLE_DAYS = 7;
/** Days of uptime between setting a room aside and erasing it. A table's is the last of its seven, and it stays open. */
export const GRACE_DAYS = { table: 1, class: 30 };

/**
 * Sets idle rooms aside, and erases those whose grace is over, now and every hour. Gives a function that stops it.
 *
 * The date and `keepClasses` can both be wrong, so they only ever set a room aside, which the next sweep can undo.
 * The grace is counted in uptime: how long the database has had a server running on it.
 */
export async function sweepRegularly({ store, rooms, log, clock }: Services, keepClasses: number) {
  const idleDays = { table: KEEP_TABLE_DAYS - GRACE_DAYS.table, class: keepClasses };
  let last = { uptime: 0, at: clock.elapsed() };

  async function countUptime(): Promise<number> {
    const at = clock.elapsed();
    // Raised, not added to, so that several instances count an hour once. A long gap is a computer that slept.
    last = { uptime: await store.raiseUptime(last.uptime + Math.floor(Math.min(at - last.at, DAY_MS))), at };
    return last.uptime;
  }

  /** A class that nobody changes would otherwise keep its deleted work for as long as it lasts. */
  async function eraseDeletedWork(): Promise<void> {
    const emptyChange = inClass((room, context) =>
      changeRecord(room, { type: 'move', children: [], sources: [] }, context),
    );
    for await (const { code, times } of store.deletions()) {
      if (times.some((time) => isDueToGo(time, clock.now()))) await (await rooms.find(code))?.queue.run(emptyChange);
    }
  }

  async function sweep(): Promise<void> {
    try {
      const uptime = await countUptime();
      for (const kind of ['table', 'class'] as const) {
        // A room may have been used for up to `TOUCH_MS` after the time that is stored.
        const date = clock.now() - idleDays[kind] * DAY_MS - TOUCH_MS;
        const { setAside, broughtBack } = await store.expire(kind, date, uptime, GRACE_DAYS[kind] * DAY_MS);
        if (setAside > 0) log.info({ kind, count: setAside }, 'set idle rooms aside');
        if (broughtBack > 0) log.info({ kind, count: broughtBack }, 'brought rooms back');
      }
      const closed = await store.closed();
      await rooms.erase(closed);
      if (closed.length > 0) log.info({ count: closed.length }, 'deleted idle rooms');
      await eraseDeletedWork();
      // For these deletions, and for any that a crash or a backup in progress kept from doing so.
      await store.scrub();
    } catch (error) {
      log.error(faultOf(error), 'could not delete idle rooms');
    }
  }

  await sweep();
  const stop = clock.every(HOUR_MS, sweep);
  return async () => {
    stop();
    // A laptop may never serve for a whole hour. Losing this count only keeps rooms for longer.
    await countUptime().catch(() => {});
  };
}
