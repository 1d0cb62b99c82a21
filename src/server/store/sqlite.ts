import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Libsql from 'libsql';
import type { Database, Tables } from './schema.ts';

export const DATABASE_FILE = 'one-hundred.sqlite';

export function openSqlite(folder: string): Database {
  const path = join(folder, DATABASE_FILE);
  // It holds children's names, so other users of the computer may not read it. SQLite's side files copy the mode.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  closeSync(openSync(path, 'a', 0o600));

  const file = new Libsql(path);
  file.exec(`
    pragma busy_timeout = 1000;
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma fullfsync = on;
    pragma foreign_keys = on;
    pragma secure_delete = on;
    pragma temp_store = memory;
    -- Every commit rewrites the same few index pages, so a longer log is copied back for little more than a short one.
    pragma wal_autocheckpoint = 4000;
  `);
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: preparedOnce(file) }) });
  return {
    dialect: 'sqlite',
    db,
    async scrub() {
      // `secure_delete` blanks the pages, but their older copies stay in the write-ahead log until it is emptied.
      await sql`pragma wal_checkpoint(truncate)`.execute(db);
    },
  };
}

/** Kysely prepares a statement each time it runs one. Values are always parameters, so there are few to keep. */
function preparedOnce(file: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => file.close(),
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(text) {
      const statement = statements.get(text) ?? (file.prepare(text) as unknown as SqliteStatement);
      statements.set(text, statement);
      return statement;
    },
  };
}
