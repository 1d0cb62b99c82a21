import type { AddressInfo } from 'node:net';
import { refuse } from '../protocol/refusals.ts';
import { addApi } from './api.ts';
import type { Clock } from './clock.ts';
import { createApp } from './http/app.ts';
import { ownUrl, type Reach, reachOf } from './http/reach.ts';
import type { ServerSettings } from './settings.ts';
import { openDatabase } from './store/database.ts';
import { NoSqlite } from './store/no-sqlite.ts';
import { UnsafeToStart } from './store/schema.ts';

export interface RunningServer {
  url: string;
  reach(): Reach;
  /** Where games are kept, or why they cannot be, in which case there are no online tables or classes. */
  database: { place: string; isNew: boolean; classes: { all: number; setAside: number } } | Error;
  stop(): Promise<void>;
}

export async function startServer(settings: ServerSettings, clock: Clock): Promise<RunningServer> {
  const app = await createApp(settings);
  const listening = () => app.server.address() as AddressInfo;
  const reach = () => (settings.publicUrl ? { address: settings.publicUrl } : reachOf(listening()));

  const opened = await openDatabase(settings, app.log).then(
    async (database) => ({ ...database, ...(await addApi(app, database, settings, reach, clock)) }),
    (error: Error) => {
      // Whoever names a database needs it. Whoever does not may only want to play, and that needs none.
      const namedIsAtFault = (settings.data || settings.databaseUrl) && !(error instanceof NoSqlite);
      if (namedIsAtFault || error instanceof UnsafeToStart) throw error;
      app.get('/api/server', (_request, reply) => reply.code(404).send({ noDatabase: true }));
      app.get('/healthz', (_request, reply) => reply.code(503).send(refuse('cannot-save')));
      return error;
    },
  );

  await app.listen({ host: settings.host, port: settings.port });
  // Set only now, since Fastify would log each address that the command is about to print.
  app.log.level = settings.logLevel;

  return {
    url: ownUrl(listening()),
    reach,
    database: opened,
    async stop() {
      app.log.info('stopping');
      if (!(opened instanceof Error)) await opened.close();
      await app.close();
    },
  };
}
