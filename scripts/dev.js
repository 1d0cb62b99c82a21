// Serves the page from its source, reloading as it changes. Online play goes to a built server, started beside it.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { node, root, stop } from './run.js';

const { values } = parseArgs({ options: { port: { type: 'string', default: '5173' }, host: { type: 'string' } } });
if (!node(['scripts/build.js', '--if-changed'])) stop('One Hundred! could not be started.');

const data = join(root, 'node_modules', '.cache', 'one-hundred');
const server = spawn(process.execPath, ['dist/node/cli.js', '--port', '0', '--data', data], {
  cwd: root,
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.once('exit', () => server.kill());
process.once('SIGINT', () => process.exit(130));
server.once('exit', () => stop('The server has stopped.'));

const target = await new Promise((resolve) => {
  createInterface(server.stdout).once('line', (line) => resolve(/http:\S+/.exec(line)[0]));
});

// The server lets in only its own release, which this page stays however it is edited.
process.env.VITE_RELEASE = readFileSync(join(root, 'dist', '.built-from'), 'utf8');
const { createServer } = await import('vite');
const vite = await createServer({
  configFile: join(root, 'vite.config.ts'),
  root: join(root, 'src', 'web'),
  server: {
    port: Number(values.port),
    host: values.host,
    proxy: { '^/(api/|socket\\.io/|one-hundred\\.html)': { target, ws: true } },
  },
});
await vite.listen();
vite.printUrls();
