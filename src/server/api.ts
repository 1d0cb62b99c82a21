import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { type About, PROTOCOL_VERSION } from '../protocol/about.ts';
import type { Clock } from './clock.ts';
import { addClassRoutes } from './http/class-routes.ts';
import { isLocalHost, ownUrl, type Reach } from './http/reach.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { createRooms } from './live/rooms.ts';
import { faultOf } from './log.ts';
import { createQuotas } from './quotas.ts';
import type { ServerSettings } from './settings.ts';
import { createCallers } from './sockets/callers.ts';
import { answerMessages } from './sockets/messages.ts';
import { createSocketServer } from './sockets/socket-server.ts';
import type { Database } from './store/schema.ts';
import { createStore } from './store/store.ts';
import { GRACE_DAYS, KEEP_TABLE_DAYS, sweepRegularly } from './sweep.ts';

/** Adds online tables and classes to the app. `close` finishes their writes, and closes the database. */
export async function addApi(
  app: FastifyInstance,
  database: Database,
  settings: ServerSettings,
  reach: () => Reach,
  clock: Clock,
) {
  const { log } = app;
  const { publicUrl, databaseUrl, trustProxy = [] } = settings;
  const limits = { ...DEFAULT_LIMITS, ...settings.limit };
  const keepDays = { table: KEEP_TABLE_DAYS, class: settings.keepClasses };

  const io = createSocketServer(app.server, createCallers(trustProxy, publicUrl), limits, log, clock, settings.pingMs);
  const onPeerError = (error: unknown) => log.warn(faultOf(error), 'could not reach other instances');
  const cluster = databaseUrl
    ? (await import('./sockets/cluster.ts')).joinCluster(io, databaseUrl, onPeerError)
    : undefined;
  const store = createStore(database, clock);
  const rooms = createRooms(store, log, clock, cluster?.peers, settings.randomForRoom);
  const services = { store, rooms, quotas: createQuotas(limits, database.pool), limits, log, clock };
  const finishMessages = answerMessages(io, services);
  const stopSweeping = await sweepRegularly(services, settings.keepClasses);

  addClassRoutes(app, services);
  app.get('/healthz', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
    await store.check();
    return { ok: true };
  });
  app.get('/api/server', async ({ host, protocol, socket }, reply): Promise<About> => {
    reply.header('cache-control', 'no-store');
    // An address that has brought one other device here is the best guess for the rest.
    const { networks, ...where }: Reach =
      publicUrl || !host || isLocalHost(host) ? reach() : { address: `${protocol}://${host}/` };
    const ownPage = socket.remoteAddress === socket.localAddress;
    // Behind a proxy every page looks like this computer's, but names another host or port than the one that it reached.
    const isByNetwork =
      ownPage && !publicUrl && !isLocalHost(host) && host === `${socket.localAddress}:${socket.localPort}`;
    return {
      protocol: PROTOCOL_VERSION,
      ...where,
      ...(ownPage && { networks }),
      ...(isByNetwork && { ownAddress: ownUrl(app.server.address() as AddressInfo) }),
      keepDays,
      restoreDays: GRACE_DAYS.class,
    };
  });

  async function close(): Promise<void> {
    await stopSweeping();

    await finishMessages();
    await rooms.close();
    // Closing the transport, unlike disconnecting the socket, leaves each page trying to reconnect.
    io.engine.close();
    await io.of('/').adapter.close();
    await cluster?.close();
    await database.close();
  }
  return { classes: await store.countClasses(), close };
}
