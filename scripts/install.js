import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root, stop } from './run.js';

// A script inherits the flags of the npm command that runs it, such as `install --global` or `pack --dry-run`.
const FLAGS = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--global=false', '--dry-run=false'];

/** Installs a folder's dependencies, unless what is there came from the same lockfile and the same Node.js. */
export function install(folder = root) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  // Vite's own range. Outside it, npm leaves Vite's native code out without a word.
  if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
    stop(
      `One Hundred! needs Node.js 20.19, or 22.12 or later. This is ${process.versions.node}: get 24 from https://nodejs.org`,
    );
  }
  const stamp = join(folder, 'node_modules', '.installed-from');
  const lockfile = createHash('sha256')
    .update(readFileSync(join(folder, 'package-lock.json')))
    .digest('hex');
  // npm chooses among a package's native builds by all three.
  const node = `${process.versions.node} ${process.platform} ${process.arch}`;
  const [from, by] = existsSync(stamp) ? readFileSync(stamp, 'utf8').split('\n') : [];
  if (from === lockfile && by === node) return;

  if (!npmHasJustInstalled(folder)) {
    console.error('Installing dependencies…');
    if (!npm(['ci', ...FLAGS], { cwd: folder, stdio: [0, 2, 2] })) {
      stop('The dependencies could not be installed. Check the network and try again.');
    }
  }
  writeFileSync(stamp, `${lockfile}\n${node}`);
}

/** `npm install` and `npm ci` end by running `prepare`, which must not then install everything a second time. */
function npmHasJustInstalled(folder) {
  const { npm_lifecycle_event: script, npm_command: command } = process.env;
  return (
    script === 'prepare' && ['install', 'ci'].includes(command) && existsSync(join(folder, 'node_modules', 'vite'))
  );
}
