import { createAdapter } from '@socket.io/postgres-adapter';
import type { Server } from 'socket.io';
import type { Peers } from '../live/rooms.ts';
import { openPool } from '../store/postgres.ts';

/** Links this instance to the others that use the same PostgreSQL database. */
export function joinCluster(io: Server, databaseUrl: string, onError: (error: unknown) => void) {
  // A pool of its own, so that a message to other instances never queues ahead of a move's write.
  const pool = openPool(databaseUrl, onError);
  pool.on('connect', (client) =>
    client.once('end', () => {
      // The adapter never gives back a listening connection that has died, so each restart would cost the pool one.
      try {
        client.release(true);
      } catch {
        // It was not the listening one, and has been given back already.
      }
    }),
  );
  io.adapter(createAdapter(pool, { errorHandler: onError }));

  const peers: Peers = {
    publish: (message) => io.serverSideEmit('room', message),
    subscribe: (listener) => io.on('room', listener),
  };
  return { peers, close: () => pool.end() };
}
