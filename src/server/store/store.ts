import * as v from 'valibot';
import { StoredRosterSchema } from '../../protocol/stored.ts';
import type { RoomKind } from '../../protocol/views.ts';
import type { Clock } from '../clock.ts';
import { yieldToEventLoop } from '../event-loop.ts';
import type { Room } from '../room/room.ts';
import { groupCommits, isConflict } from './commits.ts';
import { toAppend, withEntries } from './rows.ts';
import type { Database, EntryRow } from './schema.ts';

/** Few enough rows that handling them holds up no table. */
export const PAGE = 500;

export type Store = ReturnType<typeof createStore>;

/** Every query that the server makes, for either dialect. */
export function createStore({ db, scrub }: Database, clock: Clock) {
  const rooms = () => db.selectFrom('rooms').where('roster', 'is not', null);

  /** A room's entries with revisions above `after` and up to `until`, a page at a time. */
  async function* entries(code: string, after: number, until = 2 ** 31 - 1): AsyncGenerator<EntryRow[]> {
    for (let from = after; from < until; from += PAGE) {
      const page = await db
        .selectFrom('entries')
        .selectAll()
        .where('room', '=', code)
        .where('revision', '>', from)
        .where('revision', '<=', Math.min(from + PAGE, until))
        .orderBy('revision')
        .execute();
      yield page;
      if (page.length < PAGE) return;
      // SQLite answers without ever letting the event loop turn.
      await yieldToEventLoop();
    }
  }

  /** The room as it is stored now, reading only what `known` lacks. It is `known` itself if that lacks nothing. */
  async function read(code: string, known?: Room): Promise<Room | undefined> {
    const row = await rooms().select(['roster', 'revision', 'touched_at']).where('code', '=', code).executeTakeFirst();
    if (!row?.roster) return undefined;
    let base = known;
    if (!base || row.revision > base.revision) {
      const { totals, ...roster } = v.parse(StoredRosterSchema, JSON.parse(row.roster));
      const touchedAt = Number(row.touched_at);
      base = { code, revision: row.revision, touchedAt, roster, totals, games: known?.games ?? [], unsaved: [] };
    }

    const after = known?.revision ?? Math.min(row.revision - 1, ...base.roster.tables.map((table) => table.after));
    const rows: EntryRow[] = [];
    for await (const page of entries(code, after)) rows.push(...page);
    if (base === known && rows.length === 0) return known;
    // Another instance has stored a roster since the row was read. Its news will follow.
    const newer = rows.findIndex((entry) => entry.game === null && entry.revision > row.revision);
    return withEntries(base, newer < 0 ? rows : rows.slice(0, newer));
  }

  return {
    entries,
    read,
    append: groupCommits(db, clock),

    /** Stores a new room, unless its code or its opener is taken. */
    async create(room: Room, opener: string, at: number): Promise<boolean> {
      const { entries: first, roster } = toAppend(room, at).append;
      const row = { code: room.code, kind: room.roster.kind, opener, revision: 1, touched_at: at, ...roster };
      try {
        await db.transaction().execute(async (transaction) => {
          await transaction.insertInto('rooms').values(row).execute();
          await transaction.insertInto('entries').values(first).execute();
        });
        return true;
      } catch (error) {
        if (isConflict(error)) return false;
        throw error;
      }
    },

    openedBy(opener: string): Promise<{ code: string; kind: RoomKind } | undefined> {
      return rooms().select(['code', 'kind']).where('opener', '=', opener).executeTakeFirst();
    },

    async count(): Promise<number> {
      const { all } = await db.selectFrom('rooms').select(db.fn.countAll().as('all')).executeTakeFirstOrThrow();
      return Number(all);
    },

    async untouchedSince(kind: RoomKind, at: number): Promise<string[]> {
      const query = db.selectFrom('rooms').select('code').where('kind', '=', kind).where('touched_at', '<', at);
      return (await query.execute()).map(({ code }) => code);
    },

    /** Closes a room at once, and then deletes its rows in steps. After a crash, the next sweep finishes the job. */
    async erase(code: string): Promise<void> {
      await db
        .updateTable('rooms')
        .set({ opener: null, roster: null, touched_at: 0 })
        .where('code', '=', code)
        .execute();
      const newest = db.selectFrom('entries').select('revision').where('room', '=', code).orderBy('revision', 'desc');
      const last = (await newest.limit(1).executeTakeFirst())?.revision ?? 0;
      for (let until = PAGE; until < last; until += PAGE) {
        await db.deleteFrom('entries').where('room', '=', code).where('revision', '<=', until).execute();
        await yieldToEventLoop();
      }
      await db.deleteFrom('rooms').where('code', '=', code).execute();
    },

    scrub,

    async check(): Promise<void> {
      await db.selectFrom('rooms').select('code').limit(1).execute();
    },
  };
}
