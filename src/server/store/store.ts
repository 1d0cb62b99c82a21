import type { Transaction } from 'kysely';
import type { ClassRoster } from '../../protocol/stored.ts';
import type { ClassSummary, RoomKind } from '../../protocol/views.ts';
import type { ClassRoom } from '../classes/class-room.ts';
import { asClass } from '../classes/class-room.ts';
import type { Clock } from '../clock.ts';
import { yieldToEventLoop } from '../event-loop.ts';
import type { Room } from '../room/room.ts';
import { attemptQueries } from './attempts.ts';
import { groupCommits, isConflict } from './commits.ts';
import { rosterIn, sourceIn, toAppend, withEntries } from './rows.ts';
import type { Database, EntryRow, Tables } from './schema.ts';

/** Few enough rows that handling them holds up no table. */
export const PAGE = 500;
/** Anyone may ask for a health check, so those who ask within this time share one write. */
const CHECK_MS = 50;

export type Store = ReturnType<typeof createStore>;

/** Reads and writes rooms, in either dialect. */
export function createStore(database: Database, clock: Clock) {
  const { db, scrub } = database;
  const rooms = () => db.selectFrom('rooms').where('roster', 'is not', null);
  const rowOf = (code: string) => rooms().selectAll().where('code', '=', code).executeTakeFirst();
  /** Even one statement needs this: see `begin immediate` in sqlite.ts. */
  const write = <Result>(work: (tx: Transaction<Tables>) => Promise<Result>) => db.transaction().execute(work);
  /** Nobody can open a room after this, and only its rows remain to be deleted. */
  const close = (tx: Transaction<Tables>) => tx.updateTable('rooms').set({ opener: null, roster: null });
  const attempts = attemptQueries(database);
  let nextCheck: Promise<void> | undefined;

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
    const row = await rowOf(code);
    if (!row?.roster) return undefined;
    // A class that is in memory is in use, whatever the date says, and its next write clears the mark.
    if (row.kind === 'class' && row.set_aside_at !== null && !known) return undefined;
    let base = known;
    if (!base || row.revision > base.revision) {
      const { totals, ...roster } = rosterIn(row.roster);
      const touchedAt = Number(row.touched_at);
      base = {
        ...known,
        code,
        revision: row.revision,
        touchedAt,
        roster,
        totals,
        games: known?.games ?? [],
        unsaved: [],
      };
      if (roster.kind === 'class')
        base = Object.assign(base, { sources: await sourcesOf(code, roster, asClass(known)) });
    }

    const games = [...base.roster.tables, asClass(base)?.roster.wholeClass ?? []].flat();
    const after = known?.revision ?? Math.min(row.revision - 1, ...games.map((game) => game.after));
    const rows: EntryRow[] = [];
    for await (const page of entries(code, after)) rows.push(...page);
    // Another instance has stored a roster since the row was read. The plays stored with it make no sense without it.
    if (rows.some((entry) => entry.game === null && entry.revision > row.revision)) return read(code, known);
    if (base === known && rows.length === 0) return known;
    const until = after + rows.length;
    if (until === Math.max(row.revision, rows.at(-1)?.revision ?? 0))
      return withEntries(base, rows, await attempts.ofEntries(code, after, games.length > 0 ? until : after));
    // Entries are missing. That is no fault if the room is being erased.
    if (await rowOf(code)) throw new Error('Some stored entries are missing');
    return undefined;
  }

  /** A class's sources. While its record's version stands, none has gone, so only those written since are read. */
  async function sourcesOf(code: string, { recordVersion }: ClassRoster, known?: ClassRoom) {
    const kept = known?.roster.recordVersion === recordVersion ? known : undefined;
    const sources = new Map(kept?.sources);
    const since = db
      .selectFrom('sources')
      .select('source')
      .where('room', '=', code)
      .where('revision', '>', kept?.revision ?? -1);
    for (const row of await since.orderBy('revision').orderBy('id').execute()) {
      const source = sourceIn(row.source);
      sources.set(source.id, source);
    }
    return sources;
  }

  function openedBy(opener: string) {
    return rooms().select(['code', 'kind', 'set_aside_at']).where('opener', '=', opener).executeTakeFirst();
  }

  return {
    entries,
    read,
    openedBy,
    scrub,
    attempts,
    append: groupCommits(db),

    /** Stores a new room, unless its code or its opener is taken. */
    async create(room: Room, opener: string, at: number): Promise<boolean> {
      const { entries: first, roster } = toAppend(room, at).append;
      const row = { code: room.code, kind: room.roster.kind, opener, revision: 1, touched_at: at, ...roster };
      try {
        await write(async (tx) => {
          await tx.insertInto('rooms').values(row).execute();
          await tx.insertInto('entries').values(first).execute();
        });
        return true;
      } catch (error) {
        if (isConflict(error)) return false;
        throw error;
      }
    },

    /** The code of a teacher's class, which is brought back if it had been set aside. */
    async openClass(opener: string): Promise<string | undefined> {
      const room = await openedBy(opener);
      if (room?.kind !== 'class') return undefined;
      if (room.set_aside_at !== null) {
        const used = { set_aside_at: null, touched_at: clock.now() };
        await write((tx) => tx.updateTable('rooms').set(used).where('code', '=', room.code).execute());
      }
      return room.code;
    },

    /** The code of a class that holds a source. */
    async classWith(source: string): Promise<string | undefined> {
      return (await db.selectFrom('sources').select('room').where('id', '=', source).executeTakeFirst())?.room;
    },

    async summary(opener: string): Promise<ClassSummary | undefined> {
      const row = await rooms().selectAll().where('opener', '=', opener).executeTakeFirst();
      const roster = row?.roster ? rosterIn(row.roster) : undefined;
      if (!row || roster?.kind !== 'class') return undefined;
      const pupils = roster.members.filter(({ removed }) => !removed).length;
      return { name: roster.name, pupils, usedAt: Number(row.touched_at), setAside: row.set_aside_at !== null };
    },

    /** Only erasing a pupil changes what is stored. */
    async rewrite(rows: readonly EntryRow[]): Promise<void> {
      await write(async (tx) => {
        for (const { room, revision, events } of rows) {
          await tx
            .updateTable('entries')
            .set({ events })
            .where('room', '=', room)
            .where('revision', '=', revision)
            .execute();
        }
      });
    },

    async count(): Promise<number> {
      const { all } = await db.selectFrom('rooms').select(db.fn.countAll().as('all')).executeTakeFirstOrThrow();
      return Number(all);
    },

    async countClasses(): Promise<{ all: number; setAside: number }> {
      const { all, setAside } = await rooms()
        .select([db.fn.countAll().as('all'), db.fn.count('set_aside_at').as('setAside')])
        .where('kind', '=', 'class')
        .executeTakeFirstOrThrow();
      return { all: Number(all), setAside: Number(setAside) };
    },

    /** Each class that is not set aside, with the times at which its deleted sources were deleted. */
    async *deletions(): AsyncGenerator<{ code: string; times: number[] }> {
      const classes = rooms().select('code').where('kind', '=', 'class').where('set_aside_at', 'is', null);
      for (const { code } of await classes.execute()) {
        const ofClass = db.selectFrom('sources').select('source').where('room', '=', code);
        const deleted = await ofClass.where('source', 'like', '%"deletedAt":%').execute();
        yield { code, times: deleted.map(({ source }) => JSON.parse(source).deletedAt) };
        await yieldToEventLoop();
      }
    },

    /** Raises the stored uptime to `ms`, unless it is higher already, and gives it. */
    raiseUptime(ms: number): Promise<number> {
      return write(async (tx) => {
        await tx.updateTable('uptime').set({ ms }).where('ms', '<', ms).execute();
        return Number((await tx.selectFrom('uptime').select('ms').executeTakeFirstOrThrow()).ms);
      });
    },

    /**
     * Sets aside the rooms of a kind that were last used before a date, brings back any others, and closes those that
     * have been set aside for `graceMs` of uptime.
     */
    expire(kind: RoomKind, date: number, uptime: number, graceMs: number) {
      return write(async (tx) => {
        const update = tx.updateTable('rooms').where('kind', '=', kind).where('roster', 'is not', null);
        const broughtBack = await update
          .set({ set_aside_at: null })
          .where('touched_at', '>=', date)
          .where('set_aside_at', 'is not', null)
          .executeTakeFirst();
        const setAside = await update
          .set({ set_aside_at: uptime })
          .where('touched_at', '<', date)
          .where('set_aside_at', 'is', null)
          .executeTakeFirst();
        await close(tx)
          .where('kind', '=', kind)
          .where('set_aside_at', '<=', uptime - graceMs)
          .execute();
        return { setAside: Number(setAside.numUpdatedRows), broughtBack: Number(broughtBack.numUpdatedRows) };
      });
    },

    /** The rooms that are closed and not yet erased, as after `expire` or a crash. */
    async closed(): Promise<string[]> {
      return (await db.selectFrom('rooms').select('code').where('opener', 'is', null).execute()).map(
        ({ code }) => code,
      );
    },

    /** Closes a room at once, and then deletes its rows in steps. After a crash, the next sweep finishes the job. */
    async erase(code: string): Promise<void> {
      await write((tx) => close(tx).where('code', '=', code).execute());
      await write((tx) => tx.deleteFrom('sources').where('room', '=', code).execute());
      const newest = db.selectFrom('entries').select('revision').where('room', '=', code).orderBy('revision', 'desc');
      const last = (await newest.limit(1).executeTakeFirst())?.revision ?? 0;
      for (let until = PAGE; until < last + PAGE; until += PAGE) {
        await write(async (tx) => {
          for (const table of ['attempts', 'entries'] as const) {
            await tx.deleteFrom(table).where('room', '=', code).where('revision', '<=', until).execute();
          }
        });
        await yieldToEventLoop();
      }
      await write((tx) => tx.deleteFrom('rooms').where('code', '=', code).execute());
    },

    /** Rejects unless a move could be saved now. Reading would not show that, so it commits a room and its removal. */
    check(): Promise<void> {
      nextCheck ??= new Promise<void>((resolve) => clock.after(CHECK_MS, resolve)).then(() => {
        nextCheck = undefined;
        return write(async (tx) => {
          await tx.insertInto('rooms').values({ code: '', kind: 'table', revision: 0, touched_at: 0 }).execute();
          await tx.insertInto('entries').values({ room: '', revision: 0 }).execute();
          await tx.deleteFrom('rooms').where('code', '=', '').execute();
        });
      });
      return nextCheck;
    },
  };
}
