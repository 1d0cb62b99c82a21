import * as v from 'valibot';
import { AttemptSchema } from '../../arithmetic/attempt.ts';
import { countAttempts } from '../../classroom/totals.ts';
import { StoredRosterSchema } from '../../protocol/stored.ts';
import { StoredWorkingSchema } from '../../protocol/whole-class.ts';
import { apply, replay } from '../../table/apply.ts';
import { LogSchema } from '../../table/events.ts';
import { counted, extended, type Play, type Room } from '../room/room.ts';
import { wholeClassOf, withPlay } from '../room/whole-class.ts';
import { isWork, rememberWork, workAmong } from '../room/work.ts';
import type { Append } from './commits.ts';
import type { EntryRow } from './schema.ts';

export const rosterIn = columnParser('roster', StoredRosterSchema);
export const eventsIn = columnParser('events', LogSchema);
export const attemptIn = columnParser('attempt', AttemptSchema);
const workingIn = columnParser('working', StoredWorkingSchema);

function columnParser<Schema extends v.GenericSchema>(column: string, schema: Schema) {
  return (json: string): v.InferOutput<Schema> => {
    const parsed = v.safeParse(schema, JSON.parse(json), { abortEarly: true });
    if (parsed.success) return parsed.output;
    // Valibot's own message quotes the value, which may be a child's name, and this one goes to the log.
    throw new Error(`The stored ${column} cannot be read, at "${v.getDotPath(parsed.issues[0]) ?? ''}"`);
  };
}

/** What must be stored for a room's unsaved plays, and for its roster if `rosterAt` is given; and the room then. */
export function toAppend(room: Room, rosterAt: number | undefined): { append: Append; saved: Room } {
  const { code, roster, totals } = room;
  let { revision } = room;
  const entries = room.unsaved.map(
    ({ game, request, events, attempt, working }): EntryRow => ({
      room: code,
      revision: ++revision,
      game,
      request: request ?? null,
      events: isWork(game) || working ? null : JSON.stringify(events),
      attempt: attempt ? JSON.stringify(attempt) : null,
      working: working ? JSON.stringify(working) : null,
    }),
  );
  if (rosterAt === undefined) return { append: { code, entries }, saved: { ...room, revision, unsaved: [] } };

  entries.push({
    room: code,
    revision: ++revision,
    game: null,
    request: null,
    events: null,
    attempt: null,
    working: null,
  });
  const stored = JSON.stringify(roster.kind === 'class' ? { ...roster, totals } : roster);
  return {
    append: { code, entries, roster: { roster: stored, revision, touched_at: rosterAt } },
    saved: { ...room, revision, touchedAt: rosterAt, unsaved: [] },
  };
}

/**
 * A room after more entries. `room.roster` and `room.totals` already include those up to `room.revision`,
 * so earlier ones only rebuild the games.
 */
export function withEntries(room: Room, entries: readonly EntryRow[]): Room {
  const games = new Map(room.games.map((game) => [game.id, game]));
  const onTables = new Set(room.roster.tables.map(({ game }) => game));
  let { totals, classWork } = room;
  for (const entry of entries) {
    if (entry.working && entry.game === wholeClassOf(room)?.game) {
      const { game, request, attempt } = entry;
      classWork = withPlay(classWork, { game, events: [], request: request ?? '', working: workingIn(entry.working) });
      if (attempt && entry.revision > room.revision) totals = countAttempts(totals, [attemptIn(attempt)]);
    }
    if (entry.game === null || !onTables.has(entry.game)) continue;
    const play: Play = {
      game: entry.game,
      events: eventsIn(entry.events ?? '[]'),
      attempt: entry.attempt ? attemptIn(entry.attempt) : undefined,
      request: entry.request ?? undefined,
    };
    const before = games.get(play.game);
    games.set(
      play.game,
      extended(before, play, before ? play.events.reduce(apply, before.state) : replay(play.events)),
    );
    if (entry.revision > room.revision && room.roster.kind === 'class') totals = counted(totals, before, play);
  }
  return {
    ...room,
    revision: entries.at(-1)?.revision ?? room.revision,
    totals,
    classWork,
    latestWork: rememberWork(room, workAmong(entries)),
    games: room.roster.tables.map(({ game: id }) => {
      const game = games.get(id);
      if (!game) throw new Error('A table has no entries');
      return game;
    }),
  };
}
