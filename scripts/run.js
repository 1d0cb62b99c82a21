import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a Node.js script from the project's root, and says whether it succeeded. */
export function node(args, options = {}) {
  return spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit', ...options }).status === 0;
}

/** The script of an installed package's command. Going through Node.js avoids Windows' `.cmd` shims and their quoting. */
export function scriptOf(packageName, command) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

/** Runs an installed package's command. */
export function tool(packageName, command, args, options) {
  return node([scriptOf(packageName, command), ...args], options);
}

export function npm(args, options) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) return node([script, ...args], options);
  return spawnSync(`npm ${args.join(' ')}`, { cwd: root, stdio: 'inherit', shell: true, ...options }).status === 0;
}

export function stop(message) {
  console.error(message);
  process.exit(1);
}
