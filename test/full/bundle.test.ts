import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { openClass } from '../support/client.ts';
import { temporaryFolder } from '../support/server.ts';

const WINDOWS = process.platform === 'win32';
const SOON = { timeout: 60_000 };

let archive: string;
beforeAll(() => {
  archive = execSync('npm run bundle', { encoding: 'utf8' }).trim().split('\n').at(-1);
}, 600_000);

/** Unpacks with the system's own tool, and gives the folder that a teacher would see. */
function unpack(name) {
  const folder = join(temporaryFolder(), name);
  mkdirSync(folder);
  // Git's tar, which may come first on Windows, reads no ZIP.
  const [command, flag] = WINDOWS ? [join(process.env.SystemRoot, 'System32', 'tar.exe'), '-xf'] : ['unzip', '-q'];
  execFileSync(command, [flag, archive], { cwd: folder });
  return join(folder, readdirSync(folder)[0]);
}

/** A user with an empty home, no working Node.js, and a browser that only notes what it is asked to open. */
function newUser() {
  const home = join(temporaryFolder(), 'José Núñez');
  const programs = join(home, 'programs');
  mkdirSync(programs, { recursive: true });
  const browser = '#!/bin/sh\necho "$1" >> "$HOME/opened"\n';
  for (const [name, script] of Object.entries({ 'xdg-open': browser, open: browser, node: '#!/bin/sh\nexit 1\n' })) {
    writeFileSync(join(programs, name), script, { mode: 0o755 });
  }
  const env = {
    HOME: home,
    LOCALAPPDATA: home,
    PATH: programs + delimiter + process.env.PATH,
    ONE_HUNDRED_PORT: '0',
  };

  function doubleClick(folder, variables = {}) {
    const name = readdirSync(folder).find((entry) => entry.startsWith('Start One Hundred'));
    const launcher = join(folder, name);
    const child = spawn(WINDOWS ? `"${launcher}"` : launcher, {
      shell: WINDOWS,
      cwd: home,
      env: { ...env, ...variables },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (output += text));
    const exited = once(child, 'exit').then(([code]) => code);
    async function closeWindow() {
      if (child.exitCode !== null) return child.exitCode;
      if (WINDOWS) execFileSync('taskkill', ['/pid', `${child.pid}`, '/t', '/f']);
      else child.kill('SIGHUP');
      return exited;
    }
    onTestFinished(closeWindow);
    async function said() {
      await expect.poll(() => output, SOON).toMatch(/To stop|error/i);
      expect(output).toContain('To stop');
      return { output, url: /http\S+/.exec(output)[0] };
    }
    return { said, exited, closeWindow };
  }

  const opened = () => (existsSync(join(home, 'opened')) ? readFileSync(join(home, 'opened'), 'utf8') : '');
  return { home, doubleClick, opened };
}

test('holds a class from an awkward path, is found by a second double click, and a newer copy finds the class', async () => {
  const { home, doubleClick, opened } = newUser();
  const folder = unpack('Mis cosas (año 5º) [matemáticas] & más');
  const first = doubleClick(folder);
  const { output, url } = await first.said();
  expect(output).toContain(`kept in ${home}`);
  expect(await (await fetch(url)).text()).toContain('<title>One Hundred!');
  expect((await (await fetch(`${url}api/server`)).json()).noAddress).not.toBe('this-computer-only');
  (await openClass(url)).close();

  const second = doubleClick(folder);
  expect((await second.said()).output).toContain(`already running at ${url}`);
  expect(await second.exited).toBe(0);
  // On Windows the real browser opens, and only a kill can be sent.
  if (!WINDOWS) await expect.poll(opened, SOON).toBe(`${url}#/teach\n`.repeat(2));
  expect(await first.closeWindow()).toBe(WINDOWS ? 1 : 0);

  expect((await doubleClick(unpack('newer')).said()).output).toContain('It holds 1 class.');
});

test('two double clicks at once start one server, which honours the variables', async () => {
  const { doubleClick } = newUser();
  const folder = unpack('Descargas');
  const variables = { ONE_HUNDRED_DATA: temporaryFolder(), ONE_HUNDRED_LAN: '0' };
  const both = await Promise.all([1, 2].map(() => doubleClick(folder, variables).said()));
  expect(both[0].url).toBe(both[1].url);
  expect(both.filter(({ output }) => output.includes('Only this computer'))).toHaveLength(1);
  expect(readdirSync(variables.ONE_HUNDRED_DATA)).toContain('one-hundred.sqlite');
});

test('carries the licences, and no build tool', () => {
  const folder = unpack('Descargas');
  const read = (name) => readFileSync(join(folder, 'Licences', name), 'utf8');
  expect(read('One Hundred.txt')).toContain('MIT License');
  expect(read('Node.js.txt')).toContain('Node.js is licensed');
  expect(read('Artwork, typeface and page.txt')).toContain('SIL OPEN FONT LICENSE');
  expect(read('Server packages.txt')).toMatch(/fastify \S+ \(MIT\)/);
  expect(existsSync(join(folder, 'app', 'node_modules', 'fastify', 'LICENSE'))).toBe(true);
  expect(readdirSync(join(folder, 'app', 'node_modules')).filter((name) => /typescript|vite/.test(name))).toEqual([]);
});
