import { closeSync, mkdirSync, openSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect, SqliteDriver, sql } from 'kysely';
import Libsql from 'libsql';
import { isDamage, type Logger } from '../log.ts';
import { type Database, DatabaseInUse, type Tables, UnsafeToStart } from './schema.ts';

export const DATABASE_FILE = 'one-hundred.sqlite';

export function openSqlite(folder: string, log: Logger): Database {
  const path = join(folder, DATABASE_FILE);
  createFile(folder, path);
  const lock = lockOutOtherServers(path);
  const damage = findDamage(realpathSync(path));
  if (damage) {
    lock.close();
    throw new UnsafeToStart(`${path} is damaged (${damage}), and has not been changed. ${howToRestore(path)}`);
  }

  const file = new Libsql(path, { timeout: 1000 });
  file.exec(`
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma fullfsync = on;
    pragma foreign_keys = on;
    pragma secure_delete = on;
    pragma temp_store = memory;
    -- In kilobytes. Each child at play keeps a page of attempts in use.
    pragma cache_size = -16000;
  `);

  let laterDamage: unknown;
  const db = new Kysely<Tables>({
    dialect: dialectFor(file, () => {
      // Whatever was saved from now on would be lost with the file, so nobody may be told that it is safe.
      if (laterDamage) throw laterDamage;
      // In libsql a statement that meets another program's lock stays active, and blocks every later commit.
      // So every write is in a transaction that takes the lock first, through `exec`, which leaves nothing active.
      file.exec('begin immediate');
    }),
    log(event) {
      if (event.level !== 'error' || laterDamage || !isDamage(event.error)) return;
      laterDamage = event.error;
      log.error(`${path} is damaged, and nothing more will be saved. Stop the server. ${howToRestore(path)}`);
    },
  });

  /** Moves the write-ahead log into the file, and empties it unless that is `busy`. */
  async function checkpoint() {
    type Pages = { busy: number; log: number; checkpointed: number };
    return (await sql<Pages>`pragma wal_checkpoint(truncate)`.execute(db)).rows;
  }

  return {
    dialect: 'sqlite',
    place: path,
    db,
    // `secure_delete` blanks the pages, but their older copies stay in the write-ahead log until it is emptied.
    scrub: async () => (await checkpoint()).every(({ busy }) => !busy),
    async close() {
      // libsql closes the file only once its statements are collected, so closing is not enough to empty the log.
      file.exec('pragma busy_timeout = 5000');
      const whole = await checkpoint().then(
        (rows) => rows.every((pages) => pages.log >= 0 && pages.log === pages.checkpointed),
        () => false,
      );
      await db.destroy();
      lock.close();
      if (!whole) throw new Error(`the newest moves are still in ${path}-wal. Keep it with the database.`);
    },
  };
}

function createFile(folder: string, path: string): void {
  const named = statSync(folder, { throwIfNoEntry: false });
  if (basename(folder) === DATABASE_FILE && !named?.isDirectory()) {
    throw new UnsafeToStart(`--data takes the folder, not the file. Type: --data "${dirname(folder)}"`);
  }
  if (named?.isFile()) throw new Error(`it is a file, and --data takes the folder that holds ${DATABASE_FILE}`);
  // It holds children's names, so other users of the computer may not read it. SQLite's side files copy the mode.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  closeSync(openSync(path, 'a', 0o600));
}

/**
 * Holds a lock on an empty file beside the database, until it is closed. The system frees it when a server is killed,
 * and the database itself stays open to backups.
 */
function lockOutOtherServers(path: string): Libsql.Database {
  const lock = new Libsql(`${realpathSync(path)}-lock`, { timeout: 1000 });
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new DatabaseInUse(`another server is using ${path}. Stop it, or give this one its own folder with --data.`);
  }
}

/** Before migration 005, attempts were in `entries`. */
const JSON_COLUMNS = ['rooms.roster', 'entries.events', 'entries.attempt', 'sources.source', 'attempts.attempt'].map(
  (name) => name.split('.'),
);

/** Reads the whole file, without writing to it, and says what is wrong. */
function findDamage(path: string): string | undefined {
  const { size } = statSync(path);
  const hasLog = Boolean(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size);
  // SQLite would delete the log, which may be all that is left.
  if (size === 0) return hasLog ? 'it is empty, though its -wal file is not' : undefined;

  const file = new Libsql(`${pathToFileURL(path)}?mode=ro`, { timeout: 1000 });
  const first = (query: string) => file.prepare(query).pluck().all()[0];
  // JSON holds no zero byte, and SQLite's own check does not look inside values.
  const hasZeros = ([table, column]: string[]) =>
    first(`select 1 from pragma_table_info('${table}') where name = '${column}'`) &&
    first(`select 1 from ${table} where instr(cast(${column} as blob), x'00') limit 1`);
  try {
    // A full disk can leave half a page at the end, but then the log has the whole of it.
    if (!hasLog && size % Number(first('pragma page_size')) !== 0) return 'its end is cut off';
    if (first('pragma integrity_check(1)') !== 'ok') return 'it fails the integrity check';
    if (JSON_COLUMNS.some(hasZeros)) return 'part is blank';
    return undefined;
  } catch (error) {
    if (isDamage(error)) return (error as Error).message;
    throw error;
  } finally {
    file.close();
  }
}

function howToRestore(path: string): string {
  return `To restore it, move ${basename(path)} and its -wal and -shm files out of the folder, and copy a backup in under that name. With no backup, the server then starts a new database.`;
}

/** libsql frees a statement only in a full garbage collection, and thousands of them at once would hold every table up. */
function reusingStatements(file: Libsql.Database): SqliteDatabase {
  const prepared = new Map<string, Libsql.Statement>();
  const database = {
    prepare(query: string) {
      if (!prepared.has(query)) prepared.set(query, file.prepare(query));
      return prepared.get(query);
    },
    close() {
      prepared.clear();
      file.close();
    },
    get inTransaction() {
      return file.inTransaction;
    },
  };
  return database as SqliteDatabase;
}

function dialectFor(file: Libsql.Database, begin: () => void): SqliteDialect {
  const config = { database: reusingStatements(file) };
  class Driver extends SqliteDriver {
    override beginTransaction = async () => begin();
  }
  class Adapter extends SqliteAdapter {
    // SQLite can roll a change of tables back, so a server that is killed is never left with half a migration.
    override get supportsTransactionalDdl() {
      return true;
    }
  }
  class Dialect extends SqliteDialect {
    override createDriver = () => new Driver(config);
    override createAdapter = () => new Adapter();
  }
  return new Dialect(config);
}
