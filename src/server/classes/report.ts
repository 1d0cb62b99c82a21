import type { Knowledge } from '../../learning/knowledge.ts';
import { learn } from '../../learning/knowledge.ts';
import type { Answer, ChildReport } from '../../learning/report.ts';
import { isInWeek, recallsIn, reportOnChild, reportOnClass, scoreOf } from '../../learning/report.ts';
import { countedFor } from '../../learning/sources.ts';
import type { AnswersPage, ClassReport } from '../../protocol/records.ts';
import { yieldToEventLoop } from '../event-loop.ts';
import type { Store } from '../store/store.ts';
import type { ClassRoom } from './class-room.ts';

const ANSWERS_IN_PAGE = 2000;

/** The answers in a child's sources, in the order they were stored. */
async function answersOf(store: Store, room: ClassRoom, child: string) {
  const filed = await store.attempts.inSources(room.code, countedFor(child, room.sources.values()), room.revision);
  return filed.map(({ answer }) => Object.assign(answer, { player: child }));
}

/** What a pupil knows, as their teacher's report has it. */
export async function knowledgeOf(store: Store, room: ClassRoom, child: string): Promise<Knowledge> {
  // A whole class asks at once.
  await yieldToEventLoop();
  return learn({}, recallsIn(await answersOf(store, room, child), room.roster.timezoneOffset ?? 0));
}

/** Counts one lesson or one week, or else everything. It gives up, by throwing, when `signal` says to. */
export async function reportOn(
  store: Store,
  room: ClassRoom,
  { lesson, week }: { lesson?: number; week?: number },
  signal: AbortSignal,
): Promise<ClassReport> {
  const { members, timezoneOffset, recordVersion } = room.roster;
  const period = {
    timezoneOffset: timezoneOffset ?? 0,
    counts: (answer: Answer) =>
      (lesson === undefined || answer.lesson === lesson) && isInWeek(answer, week, timezoneOffset ?? 0),
  };
  const children: ChildReport[] = [];
  for (const child of members) {
    await yieldToEventLoop();
    signal.throwIfAborted();
    children.push(reportOnChild(child, await answersOf(store, room, child.player.id), period));
  }
  return { ...reportOnClass(children), until: room.revision, credit: `${recordVersion}` };
}

/** The answers that a report counts, with revisions above `after` and up to `until`. */
export async function answersIn(
  store: Store,
  room: ClassRoom,
  {
    lesson,
    week,
    after = 0,
    until = room.revision,
  }: { lesson?: number; week?: number; after?: number; until?: number },
): Promise<AnswersPage> {
  const span = { after, until: Math.min(until, room.revision), lesson };
  const { filed, next } = await store.attempts.page(room.code, span, ANSWERS_IN_PAGE);
  const answers = filed.flatMap(({ attempt: { seconds, ...attempt }, source, lesson }) => {
    const { child, deletedAt } = room.sources.get(source) ?? {};
    const counts = !deletedAt && isInWeek(attempt, week, room.roster.timezoneOffset ?? 0);
    return child && counts ? { ...attempt, player: child, lesson, seconds } : [];
  });
  return { answers, next };
}

/** Every hand-in, or all of one child's sources with their scores. */
export async function sourcesIn(store: Store, room: ClassRoom, child: string | undefined) {
  const all = [...room.sources.values()];
  if (child === undefined) return { sources: all.filter(({ kind }) => kind === 'hand-in') };
  const theirs = all.filter((source) => source.child === child);
  const held = await answersBySource(
    store,
    room,
    theirs.map(({ id }) => id),
  );
  return { sources: theirs.map((source) => ({ ...source, score: scoreOf(held.get(source.id) ?? []) })) };
}

export async function answersBySource(store: Store, room: ClassRoom, sources: readonly string[]) {
  const held = new Map<string, Answer[]>(sources.map((id) => [id, []]));
  for (const { source, answer } of await store.attempts.inSources(room.code, sources, room.revision)) {
    held.get(source)?.push(answer);
  }
  return held;
}
