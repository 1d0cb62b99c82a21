import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import Fastify from 'fastify';
import { type About, PROTOCOL_VERSION } from '../protocol/about.ts';
import { serveFiles } from './files.ts';
import { addSecurityHeaders } from './headers.ts';
import { isLocalHost, ownUrl, type Reach, reachOf } from './reach.ts';

export interface ServerSettings {
  host: string;
  port: number;
  publicUrl?: string;
  trustProxy?: string[];
  keepClasses: number;
}

export interface RunningServer {
  url: string;
  reach(): Reach;
  stop(): Promise<void>;
}

export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const app = Fastify({ trustProxy: settings.trustProxy ?? false, forceCloseConnections: true });
  const listening = () => app.server.address() as AddressInfo;
  const reach = () => (settings.publicUrl ? { address: settings.publicUrl } : reachOf(listening()));
  await addSecurityHeaders(app, settings.publicUrl);
  serveFiles(app, fileURLToPath(new URL('../..', import.meta.url)));
  app.get('/api/server', async (request, reply): Promise<About> => {
    reply.header('cache-control', 'no-store');
    const cameBy =
      settings.publicUrl || isLocalHost(request.host) ? undefined : `${request.protocol}://${request.host}/`;
    const keepDays = { table: 7, class: settings.keepClasses };
    return { protocol: PROTOCOL_VERSION, ...(cameBy ? { address: cameBy } : reach()), keepDays };
  });
  await app.listen({ host: settings.host, port: settings.port });
  return { url: ownUrl(listening()), reach, stop: () => app.close() };
}
