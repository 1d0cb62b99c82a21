import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Database, Tables } from './schema.ts';

export function openPool(connectionString: string, onError: (error: unknown) => void): pg.Pool {
  // A database that has stopped answering must become a refusal, not a wait without end.
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000, query_timeout: 10_000, keepAlive: true });
  // When PostgreSQL restarts, each connection raises an error. One with no listener would end the process.
  pool.on('error', onError).on('connect', (client) => client.on('error', () => {}));
  return pool;
}

export function openPostgres(pool: pg.Pool): Database {
  return {
    dialect: 'postgres',
    db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }),
    // PostgreSQL's own vacuum reclaims the space, and its logs and backups are for whoever runs it.
    scrub: async () => {},
  };
}
