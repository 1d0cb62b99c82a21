import { Socket } from 'node:net';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { faultOf, type Logger } from '../log.ts';
import type { Database, Tables } from './schema.ts';

const SILENCE_MS = 20_000;

export function openPool(connectionString: string, onError: (error: unknown) => void): pg.Pool {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000, stream: impatientSocket });
  // When PostgreSQL restarts, each connection raises an error. One with no listener would end the process.
  pool.on('error', onError).on('connect', (client) => client.on('error', () => {}));
  return pool;
}

export function openPostgres(url: string, log: Logger): Database {
  const pool = openPool(url, (error) => log.warn(faultOf(error), 'lost a database connection'));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  // The driver's own reading of the URL and of the PG* variables. This client never connects.
  const { database, host, port } = new pg.Client(url);
  return {
    dialect: 'postgres',
    place: `PostgreSQL, in ${database} at ${host}:${port}`,
    db,
    pool,
    // PostgreSQL's own vacuum reclaims the space, and its logs and backups are for whoever runs it.
    scrub: async () => true,
    close: () => db.destroy(),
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
