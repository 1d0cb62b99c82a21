import type * as v from 'valibot';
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
import { packAttempt } from './attempts.ts';
import type { Append } from './commits.ts';
import type { EntryRow, Tables } from './schema.ts';
import { parseStored } from './schema.ts';

export const rosterIn = columnParser('roster', StoredRosterSchema);
export const eventsIn = columnParser('events', LogSchema);
export const sourceIn = columnParser('source', SourceSchema);
const workingIn = columnParser('working', StoredWorkingSchema);

function columnParser<Schema extends v.GenericSchema>(column: string, schema: Schema) {
  return (json: string) => parseStored(column, schema, JSON.parse(json));
}

/** What must be stored for a room's unsaved entries, and for its roster if `rosterAt` is given; and the room then. */
export function toAppend(room: Room, rosterAt: number | undefined): { append: Append; saved: Room } {
  const { code, roster, totals, unsaved } = room;
  const entries: EntryRow[] = [];
  const attempts: Tables['attempts'][] = [];
  const sources: Tables['sources'][] = [];
  const emptied: string[] = [];
  const erased: string[] = [];
  let { revision } = room;

  for (const entry of unsaved) {
    const { game, request = null, events, working } = entry;
    entries.push({
      room: code,
      revision: ++revision,
      game,
      request,
      events: game && !working ? JSON.stringify(events) : null,
      working: working ? JSON.stringify(working) : null,
    });
    entry.attempts.forEach(({ attempt, source, lesson }, place) => {
      attempts.push({ room: code, source, id: attempt.id, revision, place, lesson, attempt: packAttempt(attempt) });
    });
    for (const source of entry.sources ?? [])
      sources.push({ room: code, id: source.id, revision, source: JSON.stringify(source) });
    for (const id of entry.emptied ?? []) emptied.push(id);
    // A source may be erased and then come again before either is stored.
    for (const id of entry.erased ?? []) if (!asClass(room)?.sources.has(id)) erased.push(id);
  }

  const append: Append = { code, entries, attempts, sources, emptied, erased, roster: undefined };
  if (rosterAt !== undefined) {
    entries.push({ room: code, revision: ++revision, game: null, request: null, events: null, working: null });
    append.roster = { roster: JSON.stringify({ ...roster, totals }), revision, touched_at: rosterAt };
  }
  return { append, saved: { ...room, revision, touchedAt: rosterAt ?? room.touchedAt, unsaved: [] } };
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
