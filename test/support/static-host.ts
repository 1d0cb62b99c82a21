import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const WEB = fileURLToPath(new URL('../../dist/web', import.meta.url));
const FOLDER = '/school/games/100/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** The built site as release `number`, whose scripts and styles all have names that no other release has. */
function release(number: number): Map<string, Buffer | string> {
  const paths = readdirSync(WEB, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(WEB, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  const hashed = paths.flatMap((path) => /^assets\/(.+\.(?:js|css))$/.exec(path)?.[1] ?? []);
  const names = new Set(hashed);
  const renamed = (text: string) =>
    text
      .replace(/[\w.-]+\.(?:js|css)\b/g, (name) => (names.has(name) ? name.replace(/\.\w+$/, `.${number}$&`) : name))
      .replace('RELEASE = {"id":"', `$&${number}`)
      .replace('<html', `$& data-release="${number}"`);
  return new Map(
    paths.map((path) => {
      const content = readFileSync(join(WEB, path));
      return [renamed(path), /\.(html|js)$/.test(path) ? renamed(content.toString()) : content];
    }),
  );
}

let first: ReturnType<typeof release>;

/** A plain file host on loopback, with the game in a sub-folder. It lets browsers cache nothing. */
export async function startStaticHost() {
  first ??= release(1);
  const host = {
    url: '',
    files: new Map(first),
    /** The paths asked for, from the game's folder. */
    asked: [] as string[],
    down: false,
    /** It takes every request, and answers none. */
    hangs: false,
    /** A request for a path with this in it is never answered. */
    stallsOn: undefined as string | undefined,
    /** As hosts set up for single-page apps do. */
    answersAnythingWithThePage: false,
    publish(number: number) {
      host.files = release(number);
    },
    stop() {
      server.close().closeAllConnections();
    },
  };
  const server = createServer((request, response) => {
    if (host.down) return request.socket.destroy();
    const asked = request.url.split('?')[0].replace(FOLDER, '');
    host.asked.push(asked);
    if (host.hangs || (host.stallsOn && asked.includes(host.stallsOn))) return;
    const path = asked === '' || (host.answersAnythingWithThePage && !host.files.has(asked)) ? 'index.html' : asked;
    const headers = { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream', 'cache-control': 'no-store' };
    if (host.files.has(path)) response.writeHead(200, headers).end(host.files.get(path));
    else response.writeHead(404, { ...headers, 'content-type': 'text/html' }).end(host.files.get('404.html'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  return host;
}
