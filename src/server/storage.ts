import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type pg from 'pg';
import type { ServerSettings } from './settings.ts';
import { type Database, migrate } from './store/schema.ts';

export interface Storage extends Database {
  /** For people to read, and so without a password. */
  place: string;
  pool?: pg.Pool;
}

/** Opens the database that the settings name, and brings it up to date. Only that dialect's driver is loaded. */
export async function openStorage(
  { data, databaseUrl }: Pick<ServerSettings, 'data' | 'databaseUrl'>,
  onError: (error: unknown) => void,
): Promise<Storage> {
  const place = databaseUrl ? 'PostgreSQL' : resolve(data ?? envPaths('one-hundred', { suffix: '' }).data);
  let storage: Storage | undefined;
  try {
    if (databaseUrl) {
      const { openPool, openPostgres } = await import('./store/postgres.ts');
      const pool = openPool(databaseUrl, onError);
      storage = { ...openPostgres(pool), place, pool };
    } else {
      const { openSqlite } = await import('./store/sqlite.ts');
      storage = { ...openSqlite(place), place };
    }
    await migrate(storage);
    return storage;
  } catch (error) {
    await storage?.db.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`cannot keep games in ${place}: ${message || code}`);
  }
}
