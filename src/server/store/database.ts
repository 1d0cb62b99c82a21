import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Logger } from '../log.ts';
import { checkSqliteLoads } from './no-sqlite.ts';
import { type Database, migrate, UnsafeToStart } from './schema.ts';

export interface DatabaseSettings {
  /** With neither this nor `databaseUrl`, the user's data folder. */
  data?: string;
  databaseUrl?: string;
}

export function dataFolder({ data }: DatabaseSettings): string {
  return resolve(data ?? envPaths('one-hundred', { suffix: '' }).data);
}

/** Opens the database that the settings name, and brings it up to date. Only that dialect's driver is loaded. */
export async function openDatabase({ data, databaseUrl }: DatabaseSettings, log: Logger) {
  if (!databaseUrl) checkSqliteLoads();
  const folder = dataFolder({ data });
  let database: Database | undefined;
  try {
    database = databaseUrl
      ? (await import('./postgres.ts')).openPostgres(databaseUrl, log)
      : (await import('./sqlite.ts')).openSqlite(folder, log);
    return { ...database, isNew: await migrate(database) };
  } catch (error) {
    await database?.close().catch(() => {});
    if (error instanceof UnsafeToStart) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`cannot keep games in ${databaseUrl ? 'PostgreSQL' : folder}: ${message || code}`);
  }
}
