import type { AddressInfo } from 'node:net';
import { refuse } from '../protocol/refusals.ts';
import { addApi } from './api.ts';
import type { Clock } from './clock.ts';
import { createApp } from './http/app.ts';
import { ownUrl, type Reach, reachOf } from './http/reach.ts';
import { faultOf } from './log.ts';
import type { ServerSettings } from './settings.ts';
import { openStorage } from './storage.ts';

export interface RunningServer {
  url: string;
  reach(): Reach;
  /** Where games are kept, or why they cannot be, in which case there are no online tables or classes. */
  storage: string | Error;
  stop(): Promise<void>;
}

export async function startServer(settings: ServerSettings, clock: Clock): Promise<RunningServer> {
  const app = await createApp(settings);
  const listening = () => app.server.address() as AddressInfo;
  const reach = () => (settings.publicUrl ? { address: settings.publicUrl } : reachOf(listening()));

  const lostConnection = (error: unknown) => app.log.warn(faultOf(error), 'lost a database connection');
  const storage = await openStorage(settings, lostConnection).catch((error: Error) => {
    // Whoever names a database needs it. Whoever does not may only want to play, and that needs none.
    if (settings.data || settings.databaseUrl) throw error;
    return error;
  });
  let closeApi = async () => {};
  if (storage instanceof Error) app.get('/healthz', (_request, reply) => reply.code(503).send(refuse('cannot-save')));
  else closeApi = await addApi(app, storage, settings, reach, clock);

  await app.listen({ host: settings.host, port: settings.port });
  // Set only now, since Fastify would log each address that the command is about to print.
  app.log.level = settings.logLevel;

  return {
    url: ownUrl(listening()),
    reach,
    storage: storage instanceof Error ? storage : storage.place,
    async stop() {
      app.log.info('stopping');
      await closeApi();
      await app.close();
    },
  };
}
