import { Socket } from 'node:net';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Database, Tables } from './schema.ts';

const SILENCE_MS = 20_000;

export function openPool(connectionString: string, onError: (error: unknown) => void): pg.Pool {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000, stream: impatientSocket });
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

/**
 * A database that has stopped answering must become a refusal, not a wait without end. The driver's own
 * `query_timeout` would put the connection back in the pool with its transaction still open.
 */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('The database has stopped answering')));
}
