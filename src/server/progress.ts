import { firstAttemptFilter } from '../arithmetic/attempt.ts';
import { dayOf, type Knowledge, learn, type Recall, recallOf } from '../arithmetic/knowledge.ts';
import type { ClassRoster } from '../protocol/stored.ts';
import type { LiveRoom } from './live/rooms.ts';
import { creditIn, creditKey } from './room/credit.ts';
import { isClass } from './room/room.ts';
import { attemptIn } from './store/rows.ts';
import type { Store } from './store/store.ts';

/** Of each pupil. A device sends its oldest work first, so a repeat is of something recent. */
const ATTEMPTS_REMEMBERED = 500;

type Progress = ReturnType<typeof createProgress>;

// It is folded from the attempts, never stored, and goes when its room leaves memory.
const folds = new WeakMap<LiveRoom, Progress>();

/** What a class's pupils know, by all that has been stored. `undefined` for a table of friends. */
export async function progressIn(store: Store, live: LiveRoom): Promise<Progress | undefined> {
  const room = live.queue.room();
  if (!room || !isClass(room)) return undefined;
  let progress = folds.get(live);
  if (progress?.key !== creditKey(room.roster)) progress = createProgress(store, room.code, room.roster);
  folds.set(live, progress);
  await progress.readUpTo(room.revision, room.roster);
  return progress;
}

function createProgress(store: Store, code: string, first: ClassRoster) {
  const knowledge = new Map<string, Knowledge>();
  const ids = new Map<string, Set<string>>();
  const isFirst = firstAttemptFilter(ATTEMPTS_REMEMBERED);
  let revision = 0;
  let reading = Promise.resolve();

  async function read(until: number, roster: ClassRoster): Promise<void> {
    const credit = creditIn(roster);
    for await (const page of store.entries(code, revision, until)) {
      const recalls = new Map<string, Recall[]>();
      for (const attempt of page.flatMap((entry) => (entry.attempt ? attemptIn(entry.attempt) : []))) {
        const player = credit(attempt.player, attempt.at);
        if (!player) continue;
        remember(player, attempt.id);
        if (!isFirst({ player, question: attempt.question })) continue;
        if (!recalls.has(player)) recalls.set(player, []);
        recalls.get(player)?.push(recallOf(attempt, dayOf(attempt.at, roster.timezoneOffset ?? 0)));
      }
      for (const [player, made] of recalls) knowledge.set(player, learn(knowledge.get(player) ?? {}, made));
      revision = page.at(-1)?.revision ?? revision;
    }
  }

  function remember(player: string, id: string): void {
    const latest = ids.get(player) ?? new Set();
    const [oldest = ''] = latest.add(id);
    if (latest.size > ATTEMPTS_REMEMBERED) latest.delete(oldest);
    ids.set(player, latest);
  }

  return {
    key: creditKey(first),
    knowledgeOf: (player: string): Knowledge => knowledge.get(player) ?? {},
    isStored: (id: string) => [...ids.values()].some((latest) => latest.has(id)),
    /** One read at a time, since a whole class asks at once. */
    readUpTo(until: number, roster: ClassRoster): Promise<void> {
      reading = reading.catch(() => {}).then(() => read(until, roster));
      return reading;
    },
  };
}
