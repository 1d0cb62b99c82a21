// Builds the library and command (dist/node), the web app (dist/web) and dist/one-hundred.html.
// With --if-changed, only when they are out of date.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { install } from './install.js';
import { root, stop, tool } from './run.js';

const SOURCES = [
  'src',
  'scripts',
  'CREDITS.md',
  'LICENSE',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.node.json',
  'vite.config.ts',
];
const stamp = join(root, 'dist', '.built-from');

/** Also names the release: the page is built with it, and the server reads it from the stamp. */
function fingerprint() {
  const hash = createHash('sha256');
  const add = (path) => {
    if (!statSync(path).isDirectory()) return hash.update(path.slice(root.length)).update(readFileSync(path));
    for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  for (const source of SOURCES) add(join(root, source));
  return hash.digest('hex');
}

/** The server sends these copies as they are, so a class arriving at once costs it no compression. */
function compress(path) {
  const body = readFileSync(path);
  writeFileSync(`${path}.br`, brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }));
  writeFileSync(`${path}.gz`, gzipSync(body, { level: 9 }));
}

install();
const wanted = fingerprint();
const upToDate = existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted;
if (!upToDate || !process.argv.includes('--if-changed')) {
  console.error('Building…');
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  // Vite makes a development build if a test runner or a shell has set NODE_ENV to anything else.
  const env = { ...process.env, NODE_ENV: 'production', VITE_RELEASE: wanted };
  const vite = (mode) => tool('vite', 'vite', ['build', '--mode', mode, '--logLevel', 'warn'], { env });
  const built = tool('typescript', 'tsc', ['-p', 'tsconfig.node.json']) && vite('production') && vite('single-file');
  if (!built) stop('The build failed.');
  for (const name of readdirSync(join(root, 'dist'), { recursive: true })) {
    if (!name.startsWith('node') && /\.(html|js|css|svg|txt|json|webmanifest)$/.test(name))
      compress(join(root, 'dist', name));
  }
  chmodSync(join(root, 'dist', 'node', 'cli.js'), 0o755);
  writeFileSync(stamp, wanted);
}
