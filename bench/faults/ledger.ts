import { join } from 'node:path';
import Libsql from 'libsql';
import type { Attempt } from '../../src/arithmetic/attempt.ts';
import type { Done } from '../../src/learning/sources.ts';
import type { GameSnapshot } from '../../src/protocol/news.ts';
import { hashToken } from '../../src/server/secrets.ts';
import { filedIn } from '../../src/server/store/attempts.ts';
import type { Tables } from '../../src/server/store/schema.ts';
import { DATABASE_FILE } from '../../src/server/store/sqlite.ts';

// What a page is told and what the database holds are both written as facts, one line of text each, and compared.
const roomFact = (opener: string) => `room ${opener}`;
const seatFact = (code: string, key: string) => `seat ${code} ${key}`;
const moveFact = (request: string) => `move ${request}`;
const eventFact = (game: string, place: number, event: object) => `event ${game} ${place} ${inOrder(event)}`;
/** The server dates homework's answers by its own clock, and tells nobody. */
const attemptFact = (attempt: Attempt) =>
  `attempt ${inOrder(attempt.question.startsWith(AT_HOME) ? { ...attempt, at: 0 } : attempt)}`;
const homeworkFact = (code: string, homework: string) => `homework ${code} ${homework}`;
/** One for each piece that is done, since progress only grows. */
const progressFacts = (homework: string, child: string, done: Done) =>
  Object.entries(done).flatMap(([part, count]) =>
    Array.from({ length: Number(count) }, (_, piece) => `progress ${homework} ${child} ${part} ${piece}`),
  );

/** Begins the question of each answer to homework. */
export const AT_HOME = 'home/';

/** All that any page has ever been told. Nothing leaves it, even when the server later says otherwise. */
export function openLedger() {
  const told = new Set<string>();
  const noted = new WeakSet<object>();
  const isNew = (thing: object) => !noted.has(thing) && noted.add(thing);
  return {
    told,
    opened: (secret: string) => told.add(roomFact(hashToken(secret))),
    seated: (code: string, token: string) => told.add(seatFact(code, hashToken(token))),
    moved: (player: string, id: string) => told.add(moveFact(`${player} ${id}`)),
    answered: (attempt: Attempt) => told.add(attemptFact(attempt)),
    set: (code: string, homework: string) => told.add(homeworkFact(code, homework)),
    progressed(homework: string, child: string, done: Done): void {
      for (const fact of progressFacts(homework, child, done)) told.add(fact);
    },
    shown({ id, log, attempts }: GameSnapshot): void {
      for (const [place, event] of log.entries()) if (isNew(event)) told.add(eventFact(id, place, event));
      for (const attempt of attempts) if (isNew(attempt)) told.add(attemptFact(attempt));
    },
  };
}

/** Reads the file with plain SQL, so that a fault in the server's own reading cannot hide one in its writing. */
export function storedFacts(data: string): string[] {
  const file = new Libsql(join(data, DATABASE_FILE));
  const rooms = file.prepare('select * from rooms').all() as Tables['rooms'][];
  const entries = file.prepare('select * from entries order by room, revision').all() as Tables['entries'][];
  const attempts = file.prepare('select * from attempts').all() as Tables['attempts'][];
  const sources = file.prepare('select * from sources').all() as Tables['sources'][];
  file.close();
  const childOf = new Map(sources.map(({ id, source }) => [id, JSON.parse(source).child]));

  const facts = attempts.map((row) => attemptFact(filedIn(row).attempt));
  for (const { code, opener, roster } of rooms) {
    if (!opener || !roster) continue;
    const { members, homework = [] } = JSON.parse(roster);
    facts.push(roomFact(opener), ...members.map(({ key }) => seatFact(code, key)));
    for (const { id, begun } of homework) {
      facts.push(
        homeworkFact(code, id),
        ...begun.flatMap(({ source, done }) => progressFacts(id, childOf.get(source), done)),
      );
    }
  }
  const lengths = new Map<string, number>();
  for (const { game, request, events } of entries) {
    if (game === null) continue;
    if (request) facts.push(moveFact(request));
    let place = lengths.get(game) ?? 0;
    for (const event of JSON.parse(events ?? '[]')) facts.push(eventFact(game, place++, event));
    lengths.set(game, place);
  }
  return facts;
}

/** `lost` was told and is not stored. `doubled` has each copy after the first. */
export function compare(told: ReadonlySet<string>, stored: readonly string[]) {
  const once = new Set<string>();
  const doubled = stored.filter((fact) => once.has(fact) || !once.add(fact));
  return { lost: [...told].filter((fact) => !once.has(fact)), doubled };
}

/** The page's parser puts keys in its own order. */
function inOrder(thing: object): string {
  return JSON.stringify(thing, (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
