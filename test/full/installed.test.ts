import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, test } from 'vitest';
import { temporaryFolder } from '../support/server.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

const env = {
  // Without what `npm test` and git hooks set for this checkout.
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local)|GIT_(DIR|INDEX|WORK))/.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  CC: 'there-is-no-compiler',
  CXX: 'there-is-no-compiler',
};

async function run(cwd, command, ...args) {
  // On Windows only a shell can run npm, which is a `.cmd` file.
  const shell = process.platform === 'win32' && command === 'npm';
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  return (await promisify(execFile)(command, words, { cwd, env, shell })).stdout;
}

const SOURCES = {
  async tarball() {
    const folder = temporaryFolder();
    // Other tests are using dist, so it must not be built again.
    await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },

  /** A repository of the files as they are now, committed or not. */
  async 'git URL'() {
    const folder = temporaryFolder();
    for (const name of readdirSync(ROOT)) {
      if (!/^(\.git|node_modules|dist|bundles|test-results)$/.test(name))
        cpSync(join(ROOT, name), join(folder, name), { recursive: true });
    }
    const settings = ['user.name=test', 'user.email=test@example.org', 'commit.gpgsign=false'];
    const git = (...args) => run(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
    await git('init');
    await git('add', '.');
    await git('commit', '--no-verify', '--message', 'A copy to install');
    return `git+${pathToFileURL(folder)}`;
  },
};

const PROGRAM = `
import { type Card, overCount, pairReadings, play, type Round, startRound } from 'one-hundred';

// @ts-expect-error: this fails to be an error if the types have not been found
export const joker: Card = 'Joker';
const dealt: Round = startRound([['10S', '9H'], ['KC', 'QD'], ['AS', '2C']]);
const round = play(dealt, { type: 'score', seat: 'player1', reading: pairReadings('10S', '9H')[0] });
console.log(pairReadings('AS', '9H').map(({ value }) => value).join(), overCount(round).of);
`;

describe.concurrent('installed outside the checkout', { timeout: 600_000 }, () => {
  test.for(Object.keys(SOURCES))('from a %s', async (source, { expect }) => {
    const project = join(temporaryFolder(), 'a teacher’s project');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await run(project, 'npm', 'install', await SOURCES[source]());

    const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
    expect(Object.keys(packages).filter((name) => packages[name].hasInstallScript)).toEqual([]);

    const command = (flag) => run(project, 'npm', 'exec', '--offline', '--', 'one-hundred', flag);
    expect(await command('--version')).toBe(`${version}\n`);
    expect(await command('--help')).toMatch(/^Usage: one-hundred.*--port/s);

    writeFileSync(join(project, 'main.ts'), PROGRAM);
    const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
    await run(project, process.execPath, tsc, '--strict', '--module', 'nodenext', 'main.ts');
    expect(await run(project, process.execPath, 'main.js')).toBe('10,20,9,99 1035\n');

    const cli = join(project, 'node_modules', 'one-hundred', packages['node_modules/one-hundred'].bin['one-hundred']);
    const server = spawn(process.execPath, [cli, '--port', '0', '--data', 'data'], {
      cwd: project,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const closed = once(server, 'close');
    try {
      const [greeting] = await Promise.race([once(createInterface(server.stdout), 'line'), closed]);
      expect(`${greeting}`).toMatch(/is ready at http/);
      const get = (path) => fetch(new URL(path, /http\S+/.exec(greeting)[0]));
      const [, script] = /<script[^>]+src="(.+?)"/.exec(await (await get('./')).text());
      for (const path of [script, 'service-worker.js', 'one-hundred.html', 'api/server']) {
        expect([path, (await get(path)).status]).toEqual([path, 200]);
      }
      expect(readdirSync(join(project, 'data'))).not.toEqual([]);
    } finally {
      server.kill();
      await closed;
    }
  });
});
