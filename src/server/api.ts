import type { FastifyInstance } from 'fastify';
import { type About, PROTOCOL_VERSION } from '../protocol/about.ts';
import type { Clock } from './clock.ts';
import { addClassRoutes } from './http/class-routes.ts';
import { isLocalHost, type Reach } from './http/reach.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { createRooms } from './live/rooms.ts';
import { faultOf } from './log.ts';
import { createQuotas } from './quotas.ts';
import type { ServerSettings } from './settings.ts';
import { createCallers } from './sockets/callers.ts';
import { answerMessages } from './sockets/messages.ts';
import { createSocketServer } from './sockets/socket-server.ts';
import type { Storage } from './storage.ts';
import { createStore } from './store/store.ts';
import { KEEP_TABLE_DAYS, sweepRegularly } from './sweep.ts';

/** Adds online tables and classes to the app. Gives a function that finishes their writes and closes them. */
export async function addApi(
  app: FastifyInstance,
  storage: Storage,
  settings: ServerSettings,
  reach: () => Reach,
  clock: Clock,
): Promise<() => Promise<void>> {
  const { log } = app;
  const { publicUrl, databaseUrl, trustProxy = [] } = settings;
  const limits = { ...DEFAULT_LIMITS, ...settings.limit };
  const keepDays = { table: KEEP_TABLE_DAYS, class: settings.keepClasses };

  const io = createSocketServer(app.server, createCallers(trustProxy, publicUrl), limits, log, clock, settings.pingMs);
  const onPeerError = (error: unknown) => log.warn(faultOf(error), 'could not reach other instances');
  const cluster = databaseUrl
    ? (await import('./sockets/cluster.ts')).joinCluster(io, databaseUrl, onPeerError)
    : undefined;
  const store = createStore(storage, clock);
  const rooms = createRooms(store, log, clock, cluster?.peers);
  const services = { store, rooms, quotas: createQuotas(limits, storage.pool), limits, log, clock };
  const finishMessages = answerMessages(io, services);
  const stopSweeping = sweepRegularly(services, keepDays);

  addClassRoutes(app, services);
  app.get('/healthz', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
    await store.check();
    return { ok: true };
  });
  app.get('/api/server', async ({ host, protocol }, reply): Promise<About> => {
    reply.header('cache-control', 'no-store');
    // An address that has brought one other device here is the best guess for the rest.
    const where = publicUrl || !host || isLocalHost(host) ? reach() : { address: `${protocol}://${host}/` };
    return { protocol: PROTOCOL_VERSION, ...where, keepDays };
  });

  return async () => {
    stopSweeping();
    await finishMessages();
    await rooms.close();
    // Closing the transport, unlike disconnecting the socket, leaves each page trying to reconnect.
    io.engine.close();
    await io.of('/').adapter.close();
    await cluster?.close();
    await storage.db.destroy();
  };
}
