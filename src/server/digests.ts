import { COACH_VERSION, type Mark } from '../coach/review.ts';
import type { Answer } from '../learning/report.ts';
import type { ClassRoster } from '../protocol/stored.ts';
import { yieldToEventLoop } from './event-loop.ts';
import { faultOf } from './log.ts';
import type { ClassRoom } from './room/room.ts';
import { OWN_WORK } from './room/work.ts';
import { keyOf } from './secrets.ts';
import type { Services } from './services.ts';
import { attemptIn } from './store/rows.ts';
import type { DigestKey, EntryRow } from './store/schema.ts';

// A digest is what a report needs of one lesson's entries, stored as one row: its answers in brief, or the coach's
// marks. It keeps the ids that work was done under, so no merge outdates it, and it can always be made again.

const EVERY_MS = 60_000;
/** Raised whenever `StoredAnswer` or `StoredMark` changes. */
const FORMAT = 1;

type StoredAnswer = [
  player: string,
  question: string,
  left: number,
  op: Answer['sum']['op'],
  right: number,
  typed: string,
  answer: number,
  help: Answer['help'],
  hints: number,
  at: number,
  isOwnWork: 0 | 1,
];
type StoredMark = [player: string, at: number, mark: Mark];

type Class = Pick<ClassRoom, 'code' | 'revision' | 'roster'>;
type Kind = DigestKey['kind'];

/** The revisions above `after` and up to `until`: a lesson and what follows it, or with `lesson` 0 what came first. */
export interface Span {
  lesson: number;
  after: number;
  until: number;
}

export function spansOf({ roster: { lessons }, revision }: Class): Span[] {
  return [{ number: 0, after: 0 }, ...lessons].map(({ number, after }, index) => ({
    lesson: number,
    after,
    until: lessons[index]?.after ?? revision,
  }));
}

/** Erasing a pupil changes the answers that are stored, and leaves the moves. */
function versionOf(kind: Kind, { erased }: ClassRoster): string {
  return kind === 'marks' ? `${FORMAT} coach ${COACH_VERSION}` : `${FORMAT} erased ${erased}`;
}

/** One class's digests. Work is done in small pieces, and given up, by throwing, when `signal` says to. */
export function digestsOf({ store, log }: Pick<Services, 'store' | 'log'>, room: Class, signal: AbortSignal) {
  const { code, roster } = room;

  function pause(): Promise<void> {
    signal.throwIfAborted();
    return yieldToEventLoop();
  }

  /** What is stored, and whatever `read` adds from the entries since. */
  async function digest<Item>(kind: Kind, span: Span, read: (span: Span, from: number) => Promise<Item[]>) {
    await pause();
    const key = { room: code, lesson: span.lesson, kind };
    const version = versionOf(kind, roster);
    const stored = await store.digests.read(key, version);
    const before: Item[] = stored ? JSON.parse(stored.items) : [];
    if (stored && stored.until >= span.until) return { items: before, until: stored.until };
    const items = before.concat(await read(span, stored?.until ?? span.after));
    // A full disk must not keep a teacher from the report.
    await store.digests
      .save({ ...key, version, until: span.until, items: JSON.stringify(items) }, roster.erased)
      .catch((error) => log.warn(faultOf(error), 'could not store a digest'));
    return { items, until: span.until };
  }

  async function* entriesIn(after: number, until: number): AsyncGenerator<EntryRow[]> {
    for await (const page of store.entries(code, after, until)) {
      signal.throwIfAborted();
      yield page;
    }
  }

  async function readAnswers({ until }: Span, from: number): Promise<StoredAnswer[]> {
    const answers: StoredAnswer[] = [];
    for await (const page of entriesIn(from, until)) {
      for (const { attempt, game } of page) {
        if (!attempt) continue;
        const { player, question, sum, typed, answer, help, hints, at } = attemptIn(attempt);
        // A question need only be told from the few that are open beside it.
        const brief = keyOf(question).slice(0, 8);
        const isOwnWork = game === OWN_WORK ? 1 : 0;
        answers.push([player, brief, sum.left, sum.op, sum.right, typed, answer, help, hints, at, isOwnWork]);
      }
    }
    return answers;
  }

  return {
    pause,

    /** `until` passes the span's if someone else has digested more of a lesson that is being played. */
    async answersIn(span: Span): Promise<{ answers: Answer[]; until: number }> {
      const { items, until } = await digest('answers', span, readAnswers);
      const answers = items.map(([player, question, left, op, right, typed, answer, help, hints, at, isOwnWork]) => {
        const lesson = isOwnWork ? 0 : span.lesson;
        return { player, question, sum: { left, op, right }, typed, answer, help, hints, at, lesson };
      });
      return { answers, until };
    },

    /** Those of `spans` whose digest is missing or behind. */
    async behind(kind: Kind, spans: readonly Span[]): Promise<Span[]> {
      const reached = await store.digests.reached(code, kind, versionOf(kind, roster));
      return spans.filter(({ lesson, until }) => (reached.get(lesson) ?? -1) < until);
    },
  };
}

/** Digests every lesson that is over, those from before an upgrade included. Gives a function that stops it. */
export function digestRegularly(services: Services): () => Promise<void> {
  const { store, log, clock } = services;
  const stopping = new AbortController();
  /** By class, the revision of its roster when it was last looked at. The end of a lesson changes that. */
  let seen = new Map<string, number>();
  let working: Promise<void> | undefined;

  async function digestClass(code: string): Promise<void> {
    const room = await store.digests.classWith(code);
    if (!room) return;
    const digests = digestsOf(services, room, stopping.signal);
    await digests.pause();
    const spans = spansOf(room).slice(0, room.roster.phase === 'playing' ? -1 : undefined);
    for (const span of await digests.behind('answers', spans)) await digests.answersIn(span);
  }

  function complain(error: unknown): void {
    if (!stopping.signal.aborted) log.warn(faultOf(error), 'could not digest a class');
  }

  async function digestAll(): Promise<void> {
    const revisions = await store.digests.classes();
    for (const [code, revision] of revisions) {
      if (seen.get(code) !== revision && !stopping.signal.aborted) await digestClass(code).catch(complain);
    }
    seen = revisions;
  }

  const stop = clock.every(EVERY_MS, () => {
    working ??= digestAll()
      .catch(complain)
      .finally(() => {
        working = undefined;
      });
    return working;
  });
  return async () => {
    stop();
    stopping.abort();
    await working;
  };
}
