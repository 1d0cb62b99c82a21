import { type MarkedChoice, markedChoices } from '../classroom/choices.ts';
import type { Log } from '../table/events.ts';
import type { ClassRoom } from './room/room.ts';
import { eventsIn } from './store/rows.ts';
import type { Store } from './store/store.ts';

/** The revisions of a room that are above `after` and up to `until`. */
type Stretch = { after: number; until: number };
type Marks = MarkedChoice[];

/** A hundred classes' school year, in about 15 MB. */
const LESSONS_REMEMBERED = 4000;

// Marking is nearly all of a report's work, and a stretch of entries never changes. The latest used come last.
const remembered = new Map<string, Marks>();

/** How the coach marks each child's choices in one lesson. */
export async function marksIn(
  store: Store,
  room: ClassRoom,
  lesson: Stretch,
  pause: () => Promise<void>,
): Promise<Marks> {
  // Not the code, which another class may have once this one has been deleted.
  const key = `${room.roster.projectorKey} ${lesson.after} ${lesson.until}`;
  let marks = remembered.get(key);
  if (!marks) {
    const children = new Set(room.roster.members.map(({ player }) => player.id));
    marks = [];
    for await (const log of gamesIn(store, room.code, lesson)) {
      for (const marked of markedChoices(log, children)) {
        marks.push(marked);
        await pause();
      }
    }
  }
  remembered.delete(key);
  remembered.set(key, marks);
  const [oldest = ''] = remembered.keys();
  if (remembered.size > LESSONS_REMEMBERED) remembered.delete(oldest);
  return marks;
}

async function* gamesIn(store: Store, code: string, { after, until }: Stretch): AsyncGenerator<Log> {
  // A lesson's games are interleaved, and none outlasts it.
  const logs = new Map<string, string[]>();
  for await (const page of store.entries(code, after, until)) {
    for (const { game, events } of page) {
      if (!game || !events) continue;
      if (!logs.has(game)) logs.set(game, []);
      logs.get(game)?.push(events);
    }
  }
  for (const parts of logs.values()) yield parts.flatMap(eventsIn);
}
