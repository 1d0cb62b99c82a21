import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import type pg from 'pg';
import type { RoomKind } from '../../protocol/views.ts';
import { addSources } from './migration-005.ts';

export interface Tables {
  rooms: {
    code: string;
    kind: RoomKind;
    /** The hash of the token or secret that opened it. `null`, with `roster`, while it is being deleted. */
    opener: string | null;
    roster: string | null;
    /** The revision of the entry that stored this roster. */
    revision: number;
    touched_at: number;
    /** The uptime at which it was found idle. `null` unless it is set aside. */
    set_aside_at: number | null;
  };
  /** One row: for how long the database has had a server running on it. No change of the date moves this. */
  uptime: { id: 1; ms: number };
  /** A room's history. Its key refuses a second entry at one revision, so a writer who is behind cannot write. */
  entries: {
    room: string;
    revision: number;
    /** `null` where the roster was stored, and empty for what was done away from the tables. */
    game: string | null;
    request: string | null;
    events: string | null;
    /** A pupil's working on one pair of the whole-class game. */
    working: string | null;
  };
  /** A class's sources. `revision` is that of the entry which last wrote the row. */
  sources: { room: string; id: string; revision: number; source: string };
  /** Its key refuses a second attempt of one id in a source. At a table of friends, a player's id stands for the source. */
  attempts: {
    room: string;
    source: string;
    id: string;
    /** That of the entry which it came with, and its place among that entry's. */
    revision: number;
    place: number;
    /** 0 outside a lesson. */
    lesson: number;
    attempt: string;
  };
}

export type EntryRow = Tables['entries'];
type Dialect = 'sqlite' | 'postgres';

export interface Database {
  dialect: Dialect;
  /** For people to read, and so without a password. */
  place: string;
  db: Kysely<Tables>;
  pool?: pg.Pool;
  /** Removes what deleted rows have left behind in files, and says whether it could. */
  scrub(): Promise<boolean>;
  close(): Promise<void>;
}

/** There may be classes here that going on would harm or hide, so the server must not start, even without them. */
export class UnsafeToStart extends Error {}

/** Another server has the SQLite file. */
export class DatabaseInUse extends UnsafeToStart {}

/** A released migration is never edited. A change to the JSON in a column needs one too. */
function migrations(dialect: Dialect): Record<string, Migration> {
  return {
    '001-rooms': {
      async up(db) {
        await db.schema
          .createTable('rooms')
          .ifNotExists()
          .addColumn('code', 'text', (column) => column.primaryKey())
          .addColumn('kind', 'text', (column) => column.notNull())
          .addColumn('opener', 'text', (column) => column.unique())
          .addColumn('revision', 'integer', (column) => column.notNull())
          .addColumn('touched_at', 'bigint', (column) => column.notNull())
          .addColumn('roster', 'text')
          .execute();
        await db.schema
          .createTable('entries')
          .ifNotExists()
          .addColumn('room', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
          .addColumn('revision', 'integer', (column) => column.notNull())
          .addColumn('game', 'text')
          .addColumn('request', 'text')
          .addColumn('events', 'text')
          .addColumn('attempt', 'text')
          // Not SQLite's `without rowid`: rows in order of arrival share pages, which halves the cost of a commit.
          .addPrimaryKeyConstraint('entries_key', ['room', 'revision'])
          .execute();
        if (dialect === 'sqlite') return;
        // The shapes that the Socket.IO adapter and the rate limiter ask for.
        await sql`create table socket_io_attachments
          (id bigserial unique, created_at timestamptz default now(), payload bytea)`.execute(db);
        await sql`create table limits
          (key varchar(255) primary key, points integer not null default 0, expire bigint)`.execute(db);
      },
    },
    '002-set-aside': {
      async up(db) {
        await db.schema.alterTable('rooms').addColumn('set_aside_at', 'bigint').execute();
        // Restoring an older backup with `pg_restore --clean` leaves newer tables in place.
        await sql`create table if not exists uptime (id integer primary key, ms bigint not null)`.execute(db);
        await sql`insert into uptime values (1, 0) on conflict do nothing`.execute(db);
      },
    },
    '003-working': {
      up: (db) => db.schema.alterTable('entries').addColumn('working', 'text').execute(),
    },
    '004-digests': {
      async up(db) {
        // Restoring an older backup with `pg_restore --clean` leaves this table, with digests of entries that are gone.
        // For the same reason it has no foreign key, which would stop that restore.
        await db.schema.dropTable('digests').ifExists().execute();
        await db.schema
          .createTable('digests')
          .addColumn('room', 'text', (column) => column.notNull())
          .addColumn('kind', 'text', (column) => column.notNull())
          .addColumn('lesson', 'integer', (column) => column.notNull())
          .addColumn('version', 'text', (column) => column.notNull())
          .addColumn('until', 'integer', (column) => column.notNull())
          .addColumn('items', 'text', (column) => column.notNull())
          .addPrimaryKeyConstraint('digests_key', ['room', 'kind', 'lesson'])
          .execute();
      },
    },
    '005-sources': { up: addSources },
  };
}

/** Says whether the database was new. It stops after the migration `last`, if one is named. */
export async function migrate({ db, dialect }: Database, last?: string): Promise<boolean> {
  const provider = { getMigrations: async () => migrations(dialect) };
  const migrator = new Migrator({ db, provider });
  const { error, results } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Error('it was written by a newer release of One Hundred!');
  }
  if (error) throw error;
  return results?.[0]?.migrationName === '001-rooms';
}
