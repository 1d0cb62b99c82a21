import * as v from 'valibot';
import { AttemptSchema } from '../../arithmetic/attempt.ts';
import { countAttempts } from '../../classroom/totals.ts';
import { SourceSchema } from '../../learning/sources.ts';
import { StoredRosterSchema } from '../../protocol/stored.ts';
import { StoredWorkingSchema } from '../../protocol/whole-class.ts';
import { apply, replay } from '../../table/apply.ts';
import { LogSchema } from '../../table/events.ts';
import { asClass } from '../classes/class-room.ts';
import { withPlay } from '../classes/whole-class.ts';
import type { Entry, Filed } from '../room/room.ts';
import { counted, extended, type Room } from '../room/room.ts';
import type { Append } from './commits.ts';
import type { EntryRow } from './schema.ts';

export const rosterIn = columnParser('roster', StoredRosterSchema);
export const eventsIn = columnParser('events', LogSchema);
export const attemptIn = columnParser('attempt', AttemptSchema);
export const sourceIn = columnParser('source', SourceSchema);
const workingIn = columnParser('working', StoredWorkingSchema);

function columnParser<Schema extends v.GenericSchema>(column: string, schema: Schema) {
  return (json: string): v.InferOutput<Schema> => {
    const parsed = v.safeParse(schema, JSON.parse(json), { abortEarly: true });
    if (parsed.success) return parsed.output;
    // Valibot's own message quotes the value, which may be a child's name, and this one goes to the log.
    throw new Error(`The stored ${column} cannot be read, at "${v.getDotPath(parsed.issues[0]) ?? ''}"`);
  };
}

/** What must be stored for a room's unsaved entries, and for its roster if `rosterAt` is given; and the room then. */
export function toAppend(room: Room, rosterAt: number | undefined): { append: Append; saved: Room } {
  const { code, roster, totals, unsaved } = room;
  const revisionOf = (index: number) => room.revision + index + 1;
  const append = {
    code,
    entries: unsaved.map(
      ({ game, request, events, working }, index): EntryRow => ({
        room: code,
        revision: revisionOf(index),
        game,
        request: request ?? null,
        events: game && !working ? JSON.stringify(events) : null,
        working: working ? JSON.stringify(working) : null,
      }),
    ),
    attempts: unsaved.flatMap(({ attempts }, index) =>
      attempts.map(({ attempt, source, lesson }, place) => {
        return {
          room: code,
          source,
          id: attempt.id,
          revision: revisionOf(index),
          place,
          lesson,
          attempt: JSON.stringify(attempt),
        };
      }),
    ),
    sources: unsaved.flatMap(({ sources = [] }, index) =>
      sources.map((source) => ({
        room: code,
        id: source.id,
        revision: revisionOf(index),
        source: JSON.stringify(source),
      })),
    ),
    emptied: unsaved.flatMap(({ emptied = [] }) => emptied),
    // A source may be erased and then come again before either is stored.
    erased: unsaved.flatMap(({ erased = [] }) => erased.filter((id) => !asClass(room)?.sources.has(id))),
  };
  if (rosterAt === undefined)
    return { append, saved: { ...room, revision: room.revision + unsaved.length, unsaved: [] } };

  const revision = revisionOf(unsaved.length);
  append.entries.push({ room: code, revision, game: null, request: null, events: null, working: null });
  return {
    append: { ...append, roster: { roster: JSON.stringify({ ...roster, totals }), revision, touched_at: rosterAt } },
    saved: { ...room, revision, touchedAt: rosterAt, unsaved: [] },
  };
}

/**
 * A room after more entries, whose attempts are in `filed` by revision. `room.roster` and `room.totals` already include
 * those up to `room.revision`, so earlier ones only rebuild the games.
 */
export function withEntries(room: Room, rows: readonly EntryRow[], filed: ReadonlyMap<number, Filed>): Room {
  const games = new Map(room.games.map((game) => [game.id, game]));
  const onTables = new Set(room.roster.tables.map(({ game }) => game));
  const wholeClass = asClass(room)?.roster.wholeClass?.game;
  let classWork = asClass(room)?.classWork;
  let { totals } = room;

  for (const { game, revision, request, events, working } of rows) {
    if (!game || !(onTables.has(game) || game === wholeClass)) continue;
    const attempts = [filed.get(revision) ?? []].flat();
    const entry: Entry = { game, events: eventsIn(events ?? '[]'), attempts, request: request ?? undefined };
    const isNew = revision > room.revision;
    if (working) {
      classWork = withPlay(classWork, { ...entry, working: workingIn(working) });
      if (isNew)
        totals = countAttempts(
          totals,
          attempts.map(({ attempt }) => attempt),
        );
      continue;
    }
    const before = games.get(game);
    games.set(game, extended(before, entry, before ? entry.events.reduce(apply, before.state) : replay(entry.events)));
    if (isNew) totals = counted(totals, before, entry);
  }

  return {
    ...room,
    revision: rows.at(-1)?.revision ?? room.revision,
    totals,
    ...(classWork && { classWork }),
    games: room.roster.tables.map(({ game: id }) => {
      const game = games.get(id);
      if (!game) throw new Error('A table has no entries');
      return game;
    }),
  };
}
