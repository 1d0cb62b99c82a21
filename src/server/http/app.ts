import { fileURLToPath } from 'node:url';
import Fastify, { type FastifyError, type FastifyInstance, LogController } from 'fastify';
import { refuse } from '../../protocol/refusals.ts';
import { faultOf, isOutage } from '../log.ts';
import type { ServerSettings } from '../settings.ts';
import { serveFiles } from './files.ts';
import { addSecurityHeaders } from './headers.ts';

/** The part of the server that needs no database: the game's own files. */
export async function createApp({ trustProxy, publicUrl }: ServerSettings): Promise<FastifyInstance> {
  const app = Fastify({
    // Requests are not logged: who asked for what is not ours to keep.
    logger: { level: 'warn', stream: process.stderr, serializers: { req: () => ({}) } },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: trustProxy ?? false,
    forceCloseConnections: true,
    requestTimeout: 60_000,
    bodyLimit: 1024,
  });
  await addSecurityHeaders(app, publicUrl);
  await serveFiles(app, fileURLToPath(new URL('../../..', import.meta.url)));
  app.setNotFoundHandler((_request, reply) => reply.code(404).send(refuse('not-found')));
  app.setErrorHandler((error: FastifyError, _request, reply) => {
    if (error.statusCode && error.statusCode < 500) return reply.code(error.statusCode).send(refuse('bad-message'));
    if (error.name !== 'AbortError') app.log.error(faultOf(error), 'a request failed');
    return isOutage(error) ? reply.code(503).send(refuse('cannot-save')) : reply.code(500).send(refuse('server-error'));
  });
  return app;
}
