import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { findLinks } from '../../classroom/links.ts';

const DOWNLOAD = 'one-hundred.html';

/** Serves the built game, from the compressed copies that the build leaves beside each file. */
export async function serveFiles(app: FastifyInstance, dist: string): Promise<void> {
  // The library's own tag is a file's size and time, which two releases unpacked from archives can share.
  const etag = `W/"${readFileSync(join(dist, '.built-from'), 'utf8')}"`;

  await app.register(async (files) => {
    files.addHook('onRequest', async ({ url, headers }, reply) => {
      // An asset's name holds a hash of its content.
      const cache = url.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
      reply.headers({ etag, 'cache-control': cache, vary: 'Accept-Encoding' });
      return headers['if-none-match'] === etag ? reply.code(304).send() : undefined;
    });
    await files.register(fastifyStatic, {
      root: join(dist, 'web'),
      wildcard: false,
      globIgnore: ['**/*.{br,gz}'],
      preCompressed: true,
      acceptRanges: false,
      cacheControl: false,
      etag: false,
      lastModified: false,
    });
    files.get(`/${DOWNLOAD}`, (_request, reply) =>
      reply.header('content-disposition', `attachment; filename="${DOWNLOAD}"`).sendFile(DOWNLOAD, dist),
    );
  });
  app.get('/*', ({ url }, reply) => {
    reply.header('cache-control', 'no-store');
    // Mail and chat escape the `#` of a link, or drop it.
    const [path = ''] = url.split('?');
    const hash = findLinks(url)[0]?.hash ?? (/^\/%(25)*23\W*$/.test(path) && '#/');
    // Relative, since a proxy may serve the game from a folder.
    if (hash) return reply.redirect(`./${'../'.repeat(path.split('/').length - 2)}${hash}`);
    return reply.code(404).send('There is nothing at this address.\n');
  });
}
