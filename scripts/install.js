import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root, stop } from './run.js';

// A script inherits the flags of the npm command that runs it, such as `install --global` or `pack --dry-run`.
const FLAGS = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--global=false', '--dry-run=false'];

/** Installs a folder's dependencies, unless what is there came from the same lockfile. */
export function install(folder = root) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    stop(`One Hundred! needs Node.js 20.19 or later, and this is ${process.versions.node}. See https://nodejs.org`);
  }
  const stamp = join(folder, 'node_modules', '.installed-from');
  const wanted = createHash('sha256')
    .update(readFileSync(join(folder, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  if (!npmHasJustInstalled(folder)) {
    console.error('Installing dependencies…');
    if (!npm(['ci', ...FLAGS], { cwd: folder, stdio: [0, 2, 2] })) {
      stop('The dependencies could not be installed. Check the network and try again.');
    }
  }
  writeFileSync(stamp, wanted);
}

/** `npm install` and `npm ci` end by running `prepare`, which must not then install everything a second time. */
function npmHasJustInstalled(folder) {
  const { npm_lifecycle_event: script, npm_command: command } = process.env;
  return (
    script === 'prepare' && ['install', 'ci'].includes(command) && existsSync(join(folder, 'node_modules', 'vite'))
  );
}
