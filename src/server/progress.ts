import { HANDED_IN } from '../classroom/homework/hand-in.ts';
import { dayOf, type Knowledge, learn, type Recall, recallOf } from '../learning/knowledge.ts';
import { type Answer, firstTryFilter } from '../learning/report.ts';
import { digestsOf, spansOf } from './digests.ts';
import { yieldToEventLoop } from './event-loop.ts';
import type { LiveRoom } from './live/rooms.ts';
import { creditIn, creditKey } from './room/credit.ts';
import { type ClassRoom, isClass } from './room/room.ts';
import { OWN_WORK, WARM_UP, workAmong } from './room/work.ts';
import type { Services } from './services.ts';
import { attemptIn } from './store/rows.ts';
import { PAGE } from './store/store.ts';

/** Months of a class's work away from its tables. A device that missed a reply may not be back for weeks. */
const IDS_REMEMBERED = 30_000;

type Progress = ReturnType<typeof createProgress>;

// It is folded from the attempts, never stored, and goes when its room leaves memory.
const folds = new WeakMap<LiveRoom, Progress>();

/** What a class's pupils know, by all that is stored but at most the last `lag` entries. `undefined` among friends. */
export async function progressIn(services: Services, live: LiveRoom, lag = 0): Promise<Progress | undefined> {
  const room = live.queue.room();
  if (!room || !isClass(room)) return undefined;
  const key = creditKey(room.roster);
  let progress = folds.get(live);
  if (progress?.key !== key) progress = createProgress(services, key);
  folds.set(live, progress);
  if (!progress.hasRead(room.revision - lag)) await progress.catchUp(room);
  return progress;
}

/** What a pupil knows, as their teacher's report has it. */
export async function knowledgeIn(services: Services, live: LiveRoom, pupil: string): Promise<Knowledge | undefined> {
  const progress = await progressIn(services, live);
  if (!progress?.isOutOfOrder(pupil)) return progress?.knowledgeOf(pupil);
  if (folds.get(live) === progress) folds.delete(live);
  return (await progressIn(services, live))?.knowledgeOf(pupil);
}

function createProgress(services: Services, key: string) {
  const { store } = services;
  const knowledge = new Map<string, Knowledge>();
  const unlearned = new Map<string, Recall[]>();
  // Those whose work came late, after a later try at the same fact had been counted.
  const outOfOrder = new Set<string>();
  let [ids, olderIds] = [new Set<string>(), new Set<string>()];
  // A teacher may add a hand-in again at any time, so all of these are remembered.
  const handedIn = new Set<string>();
  const isFirst = firstTryFilter();
  let revision = 0;
  let learnedUntil = Number.NEGATIVE_INFINITY;
  let reading = Promise.resolve();

  async function read(room: ClassRoom): Promise<void> {
    // Earlier lessons are far quicker to read from the report's digests.
    const digests = digestsOf(services, room, new AbortController().signal);
    for (const span of spansOf(room).slice(0, -1)) {
      if (span.after !== revision) continue;
      const { answers } = await digests.answersIn(span);
      fold(room, answers, await store.requests(room.code, [WARM_UP, OWN_WORK], span.after, span.until));
      revision = span.until;
    }
    for await (const page of store.entries(room.code, revision, room.revision)) {
      const attempts = page.flatMap(({ attempt }) => (attempt ? attemptIn(attempt) : []));
      fold(room, attempts, workAmong(page));
      revision = page.at(-1)?.revision ?? revision;
    }
    for (const [player, recalls] of unlearned) {
      const before = knowledge.get(player) ?? {};
      if (recalls.some(({ fact, at }) => at < (before[fact]?.at ?? 0))) outOfOrder.add(player);
      recalls.sort((a, b) => a.at - b.at);
      knowledge.set(player, learn(before, recalls));
      if (recalls.length > PAGE) await yieldToEventLoop();
    }
    unlearned.clear();
    learnedUntil = revision;
  }

  function fold({ roster }: ClassRoom, answers: readonly Answer[], stored: readonly string[]): void {
    const credit = creditIn(roster);
    for (const answer of answers) {
      const player = credit(answer.player, answer.at);
      if (!player || !isFirst({ player, question: answer.question })) continue;
      if (!unlearned.has(player)) unlearned.set(player, []);
      unlearned.get(player)?.push(recallOf(answer, dayOf(answer.at, roster.timezoneOffset ?? 0)));
    }
    if (ids.size > IDS_REMEMBERED) [ids, olderIds] = [new Set(), ids];
    for (const id of stored) (id.startsWith(HANDED_IN) ? handedIn : ids).add(id);
  }

  return {
    key,
    knowledgeOf: (player: string): Knowledge => knowledge.get(player) ?? {},
    isOutOfOrder: (player: string) => outOfOrder.has(player),
    isStored: (id: string) => handedIn.has(id) || ids.has(id) || olderIds.has(id),
    /** Never before the first read has ended: a room remembers no work from before it was loaded. */
    hasRead: (until: number) => learnedUntil >= until,
    /** One read at a time, since a whole class asks at once. */
    catchUp(room: ClassRoom): Promise<void> {
      reading = reading.catch(() => {}).then(() => read(room));
      return reading;
    },
  };
}
