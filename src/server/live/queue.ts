import { HOUR_MS } from '../../arithmetic/fields.ts';
import type { Random } from '../../coach/random.ts';
import type { Reason } from '../../protocol/refusals.ts';
import type { Clock } from '../clock.ts';
import { faultOf, isOutage, type Logger } from '../log.ts';
import type { Change, Room } from '../room/room.ts';
import { toAppend } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import type { Audience } from './audience.ts';
import type { Gather } from './gathering.ts';

/** A room's time of last use is stored no more often than this, so that a move need write only its own row. */
export const TOUCH_MS = HOUR_MS;
/** Each lost race means that another instance stored something, so this many is a flood. */
const MOST_RACES = 20;
/** How much longer the others are asked to hold back, for each race lost in a row. */
const BACK_OFF_MS = 20;

interface Job {
  change: Change;
  /** Called once the change is stored, just before anyone is told. */
  onStored: (() => void) | undefined;
  resolve(refusal: Reason | undefined): void;
}

interface QueueOptions {
  store: Store;
  log: Logger;
  clock: Clock;
  random: Random;
  gather: Gather;
  /** Whether other instances write to the same store. */
  shared: boolean;
  stored(room: Room): void;
  askPeersToWait(ms: number): void;
  gone(): void;
}

export type ChangeQueue = ReturnType<typeof createQueue>;

/** Makes one room's changes in order: decides, stores, and only then tells. */
export function createQueue(
  first: Room,
  audience: Audience,
  { store, log, clock, random, gather, shared, stored, askPeersToWait, gone }: QueueOptions,
) {
  const { code } = first;
  let room: Room | undefined = first;
  const jobs: Job[] = [];
  let working: Promise<void> | undefined;
  let mayBeBehind = false;
  let holdBackMs = 0;

  async function work(): Promise<void> {
    do {
      if (holdBackMs > 0) await new Promise<void>((resolve) => clock.after(holdBackMs, resolve));
      holdBackMs = 0;
      if (jobs.some(({ change }) => change !== noChange)) await gather(code);
      // All that came meanwhile goes into one write, so a big class is not held to one move a sync.
      const batch = jobs.splice(0);
      const refusals = await commit(batch).catch((error) => {
        log.error(faultOf(error), 'could not store or read a room');
        // The write may have gone through, with only its answer lost.
        mayBeBehind = true;
        return batch.map((): Reason => (isOutage(error) ? 'cannot-save' : 'server-error'));
      });
      for (const [index, job] of batch.entries()) job.resolve(refusals[index]);
    } while (jobs.length > 0);
    working = undefined;
  }

  async function commit(batch: Job[]): Promise<(Reason | undefined)[]> {
    for (let race = 0; race < MOST_RACES; race++) {
      if (mayBeBehind) await catchUp();
      if (!room) return batch.map(() => 'not-found');
      const at = clock.now();
      const { after, refusals } = decideAll(room, batch, at);

      const used =
        at - room.touchedAt > TOUCH_MS && batch.some((job, index) => job.change !== noChange && !refusals[index]);
      const rosterAt = used || after.roster !== room.roster ? at : undefined;
      if (rosterAt === undefined && after.unsaved.length === 0) {
        // With nothing to write, nothing would show that these answers rest on an old state.
        if (shared && race === 0 && (await catchUp())) continue;
        return refusals;
      }

      const { append, saved } = toAppend(after, rosterAt);
      mayBeBehind = (await store.append(append)) === 'stale';
      // A loser must read before it writes again, so a busy winner would otherwise win every time.
      if (mayBeBehind && race > 0) askPeersToWait(race * BACK_OFF_MS);
      if (mayBeBehind) continue;
      // Tell the room only after the write: a move that a child has seen must survive a crash.
      room = saved;
      for (const [index, job] of batch.entries()) if (!refusals[index]) job.onStored?.();
      audience.show(saved);
      stored(saved);
      return refusals;
    }
    return batch.map(() => 'cannot-save');
  }

  function decideAll(before: Room, batch: Job[], at: number) {
    const context = { at, isHere: audience.isHere, random };
    let after = before;
    const refusals = batch.map(({ change }): Reason | undefined => {
      try {
        const outcome = change(after, context);
        if (typeof outcome === 'string') return outcome;
        after = outcome;
        return undefined;
      } catch (error) {
        log.error(faultOf(error), 'a change failed');
        return 'server-error';
      }
    });
    return { after, refusals };
  }

  /** Reads what others have stored, and says whether there was any. */
  async function catchUp(): Promise<boolean> {
    const known = room;
    room = known && (await store.read(known.code, known));
    mayBeBehind = false;
    if (room === known) return false;
    if (room) audience.show(room);
    else gone();
    return true;
  }

  function run(change: Change, onStored?: () => void): Promise<Reason | undefined> {
    return new Promise((resolve) => {
      jobs.push({ change, onStored, resolve });
      if (!working) working = work();
    });
  }

  return {
    /** Resolves to the reason if it was refused. Never rejects. */
    run,
    /** As stored, or `undefined` once deleted. */
    room: () => room,
    /** Brings the room up to date with the store, if anything else can have changed that. */
    refresh: async () => (shared || mayBeBehind ? run(noChange) : undefined),
    /** The same, when something certainly has. */
    reread() {
      mayBeBehind = true;
      return run(noChange);
    },
    /** Delays the next write, so that another instance can get one in. */
    delayNextWrite(ms: number) {
      if (working) holdBackMs = ms;
    },
    finished: () => working,
  };
}

const noChange: Change = (room) => room;
