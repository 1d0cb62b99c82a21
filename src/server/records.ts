import { type Report, reportBuilder } from '../classroom/report.ts';
import type { AnswersPage } from '../protocol/records.ts';
import { yieldToEventLoop } from './event-loop.ts';
import { marksIn } from './marks.ts';
import { pupilsOf } from './room/credit.ts';
import type { ClassRoom } from './room/room.ts';
import { attemptIn } from './store/rows.ts';
import type { Store } from './store/store.ts';

const ANSWERS_IN_PAGE = 2000;

/** The revisions that one lesson covers. */
interface Span {
  lesson: number;
  after: number;
  until: number;
}

/** For one lesson or for all, up to the room's present revision, so that play during a report is left out of all of it. */
export function spansOf({ roster: { lessons }, revision }: ClassRoom, only?: number): Span[] {
  return lessons
    .map(({ number, after }, index) => ({ lesson: number, after, until: lessons[index + 1]?.after ?? revision }))
    .filter(({ lesson }) => only === undefined || lesson === only);
}

/** Works in small pieces, between which tables are served. It gives up, by throwing, when `signal` says to. */
export async function reportOn(
  store: Store,
  room: ClassRoom,
  spans: Span[],
  choices: 'mark' | 'skip',
  signal: AbortSignal,
): Promise<Report> {
  function pause(): Promise<void> {
    signal.throwIfAborted();
    return yieldToEventLoop();
  }

  const builder = reportBuilder({ children: pupilsOf(room.roster) });
  for (const span of spans) {
    for await (const page of store.entries(room.code, span.after, span.until)) {
      for (const { attempt } of page) if (attempt) builder.addAnswer(attemptIn(attempt), true);
      await pause();
    }
    if (choices === 'skip') continue;
    for (const { player, mark } of await marksIn(store, room, span, pause)) builder.addMark(player, mark);
  }
  return { children: [...builder.children()], ...builder.wholeClass() };
}

export async function answersIn(store: Store, code: string, spans: Span[], from: number): Promise<AnswersPage> {
  const answers: AnswersPage['answers'] = [];
  for (const { lesson, after, until } of spans) {
    for await (const page of store.entries(code, Math.max(after, from), until)) {
      for (const { attempt, revision } of page) {
        if (attempt) answers.push({ ...attemptIn(attempt), lesson });
        if (answers.length === ANSWERS_IN_PAGE) return { answers, next: revision };
      }
      await yieldToEventLoop();
    }
  }
  return { answers, next: null };
}
