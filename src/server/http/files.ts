import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
};
const ALREADY_COMPRESSED = ['.png', '.woff2'];
const DOWNLOAD = 'one-hundred.html';

const COMPRESS = {
  br: (body: Buffer) => promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }),
  gzip: (body: Buffer) => promisify(gzip)(body, { level: 9 }),
};
type Encoding = keyof typeof COMPRESS;

interface File {
  body: Buffer;
  headers: Record<string, string>;
  /** Filled at the first request for each; `null` if compressing would gain nothing. */
  compressed: Partial<Record<Encoding, Promise<Buffer>>> | null;
}

/** Serves the built game from memory, so that a release unpacked over it never gives a page half of each. */
export function serveFiles(app: FastifyInstance, dist: string): void {
  const files = readFiles(dist);
  app.get<{ Params: { '*': string } }>('/*', async (request, reply) => {
    const file = files.get(request.params['*'] || 'index.html');
    if (!file) return reply.code(404).header('cache-control', 'no-store').send('There is nothing at this address.\n');

    reply.headers(file.headers);
    if (request.headers['if-none-match'] === file.headers.etag) return reply.code(304).send();
    const encoding = acceptedEncoding(String(request.headers['accept-encoding'] ?? ''));
    if (!encoding || !file.compressed) return file.body;
    file.compressed[encoding] ??= COMPRESS[encoding](file.body);
    reply.header('content-encoding', encoding);
    return file.compressed[encoding];
  });
}

function readFiles(dist: string): Map<string, File> {
  const files = new Map<string, File>();
  const web = join(dist, 'web');
  for (const name of readdirSync(web, { recursive: true, encoding: 'utf8' })) {
    if (!statSync(join(web, name)).isFile()) continue;
    const path = name.split(sep).join('/');
    // An asset's name holds a hash of its content.
    const cache = path.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
    files.set(path, readFile(join(web, name), { 'cache-control': cache }));
  }
  if (existsSync(join(dist, DOWNLOAD))) {
    const headers = { 'cache-control': 'no-cache', 'content-disposition': `attachment; filename="${DOWNLOAD}"` };
    files.set(DOWNLOAD, readFile(join(dist, DOWNLOAD), headers));
  }
  return files;
}

function readFile(path: string, headers: Record<string, string>): File {
  const body = readFileSync(path);
  const extension = extname(path);
  return {
    body,
    compressed: ALREADY_COMPRESSED.includes(extension) ? null : {},
    headers: {
      ...headers,
      'content-type': TYPES[extension] ?? 'application/octet-stream',
      etag: `W/"${createHash('sha256').update(body).digest('base64url').slice(0, 22)}"`,
      vary: 'Accept-Encoding',
    },
  };
}

function acceptedEncoding(header: string): Encoding | undefined {
  const accepted = header
    .split(',')
    .filter((part) => !/;\s*q=0(\.0*)?\s*$/.test(part))
    .map((part) => part.split(';')[0]?.trim());
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding));
}
