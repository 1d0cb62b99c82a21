import type { Answer } from '../learning/report.ts';
import { reportOnChild, reportOnClass } from '../learning/report.ts';
import type { AnswersPage, ClassReport, Marking } from '../protocol/records.ts';
import { digestsOf, spansOf } from './digests.ts';
import { yieldToEventLoop } from './event-loop.ts';
import { creditIn, creditKey, pupilsOf } from './room/credit.ts';
import type { ClassRoom } from './room/room.ts';
import { OWN_WORK } from './room/work.ts';
import { keyOf } from './secrets.ts';
import type { Services } from './services.ts';
import { attemptIn } from './store/rows.ts';
import type { Store } from './store/store.ts';

const ANSWERS_IN_PAGE = 2000;

/** Changes whenever an answer might be credited to someone else. */
export function creditVersion({ roster }: ClassRoom): string {
  return keyOf(creditKey(roster)).slice(0, 12);
}

/** Counts one lesson, or with none everything. It gives up, by throwing, when `signal` says to. */
export async function reportOn(
  services: Services,
  room: ClassRoom,
  { lesson, choices }: { lesson?: number; choices: Marking },
  signal: AbortSignal,
): Promise<ClassReport> {
  const { roster } = room;
  const digests = digestsOf(services, room, signal);
  const credit = creditIn(roster);
  const all: Answer[] = [];
  const counts = (number?: number) => lesson === undefined || number === lesson;

  let until = 0;
  for (const span of spansOf(room)) {
    const digest = await digests.answersIn(span);
    until = digest.until;
    for (const answer of digest.answers) {
      answer.player = credit(answer.player, answer.at) ?? '';
      all.push(answer);
    }
  }

  const children = pupilsOf(roster).map(({ player, help, timesTables: tables, gone }) =>
    reportOnChild(
      { player, settings: { help, tables }, removed: !!gone, changedAt: 0 },
      all.filter((each) => each.player === player.id),
      { timezoneOffset: roster.timezoneOffset ?? 0, counts: (each) => counts(each.lesson) },
    ),
  );
  return { ...reportOnClass(children), marked: true, until, credit: creditVersion(room) };
}

/** The answers that a report counts, with revisions above `after` and up to `until`. */
export async function answersIn(
  store: Store,
  room: ClassRoom,
  { lesson: only, after = 0, until = room.revision }: { lesson?: number; after?: number; until?: number },
): Promise<AnswersPage> {
  const credit = creditIn(room.roster);
  const answers: AnswersPage['answers'] = [];
  for (const span of spansOf(room)) {
    if (only !== undefined && span.lesson !== only) continue;
    for await (const page of store.entries(room.code, Math.max(span.after, after), Math.min(span.until, until))) {
      for (const entry of page) {
        const lesson = entry.game === OWN_WORK ? 0 : span.lesson;
        const attempt = entry.attempt && lesson === (only ?? lesson) ? attemptIn(entry.attempt) : undefined;
        const player = attempt && credit(attempt.player, attempt.at);
        if (attempt && player) answers.push({ ...attempt, player, lesson });
        if (answers.length === ANSWERS_IN_PAGE) return { answers, next: entry.revision };
      }
      await yieldToEventLoop();
    }
  }
  return { answers, next: null };
}
