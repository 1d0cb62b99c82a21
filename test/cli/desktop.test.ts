import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findRunning, firstFreePort, noteAddress } from '../../src/cli/desktop.ts';
import { NoSqlite } from '../../src/server/store/no-sqlite.ts';
import { ownServer } from '../support/online.ts';
import { CLI, temporaryFolder } from '../support/server.ts';

/** The flags that make Node.js run some code first. */
function preloading(code) {
  const path = join(temporaryFolder(), 'preload.mjs');
  writeFileSync(path, code);
  return ['--import', pathToFileURL(path).href];
}

describe('a double click', () => {
  test('finds the running server by its folder or its port, and takes no other program for it', async () => {
    const other = createServer((_request, response) => response.end('{ "name": "Another app" }')).listen(
      0,
      '127.0.0.1',
    );
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const { port } = other.address();
    const theirs = `http://127.0.0.1:${port}/`;
    const ours = `${(await ownServer()).url}/`;

    const folder = temporaryFolder();
    expect(await findRunning(folder, ours)).toBe(ours);
    noteAddress(folder, theirs);
    expect(await findRunning(folder, theirs)).toBeUndefined();
    noteAddress(folder, ours);
    expect(await findRunning(folder, theirs)).toBe(ours);
    expect(await firstFreePort(port, '127.0.0.1')).toBeGreaterThan(port);
  });
});

describe('where libsql cannot load', () => {
  test('the game is served without classes, even with --data, and the folder is not blamed', async () => {
    const onAnotherChip = preloading("Object.defineProperty(process, 'arch', { value: 'ia32' })");
    const child = spawn(process.execPath, [...onAnotherChip, CLI, '--port', '0', '--data', temporaryFolder()]);
    onTestFinished(() => void child.kill());
    const greeting = String(await once(child.stdout, 'data'));
    expect(greeting).toContain('Online games and classes are off: libsql');
    expect(greeting).not.toContain('folder');
    const [url] = greeting.match(/http\S+/);
    expect((await fetch(url)).status).toBe(200);
    expect(await (await fetch(`${url}api/server`)).json()).toEqual({ noDatabase: true });
  });

  test.each([
    ['win32', 'arm64', 'MODULE_NOT_FOUND', /Windows on ARM.*x64/],
    ['win32', 'x64', 'ERR_DLOPEN_FAILED', /VCRUNTIME140\.dll.*Redistributable/],
    ['darwin', 'arm64', 'MODULE_NOT_FOUND', /no build installed for darwin on arm64/],
    ['linux', 'x64', 'ERR_DLOPEN_FAILED', /could not be loaded: its own words$/],
  ])('on %s %s, %s is explained', (platform, arch, code, cause) => {
    expect(new NoSqlite({ code, message: 'its own words\nand a stack' }, { platform, arch, env: {} }).message).toMatch(
      cause,
    );
  });

  test('the Visual C++ runtime is not blamed where Windows has it', () => {
    const env = { SystemRoot: temporaryFolder() };
    mkdirSync(join(env.SystemRoot, 'System32'));
    writeFileSync(join(env.SystemRoot, 'System32', 'vcruntime140.dll'), '');
    const blocked = { code: 'ERR_DLOPEN_FAILED', message: 'A policy has blocked this file.' };
    expect(new NoSqlite(blocked, { platform: 'win32', arch: 'x64', env }).message).toMatch(/loaded: A policy/);
  });
});

describe('installing', () => {
  /** Installs a folder under a Node.js that claims this version, with an npm that only says that it was called. */
  async function installAs(version, folder) {
    const npm = join(folder, 'npm-cli.js');
    writeFileSync(npm, "require('node:fs').mkdirSync('node_modules', { recursive: true })");
    writeFileSync(join(folder, 'package-lock.json'), '{}');
    const code = `Object.defineProperty(process.versions, 'node', { value: '${version}' });
      (await import('${new URL('../../scripts/install.js', import.meta.url)}')).install(${JSON.stringify(folder)})`;
    const env = { ...process.env, npm_execpath: npm };
    return (
      await promisify(execFile)(process.execPath, [...preloading(code), '-e', ''], { env }).catch((error) => error)
    ).stderr;
  }

  test.each(['20.18.3', '21.7.3', '22.11.0'])('refuses Node.js %s', async (version) => {
    expect(await installAs(version, temporaryFolder())).toMatch(`22.12 or later. This is ${version}`);
  });

  test('happens again when Node.js changes, and only then', async () => {
    const folder = temporaryFolder();
    const said = [];
    for (const version of ['20.19.0', '20.19.0', '22.12.0', '24.0.0']) said.push(await installAs(version, folder));
    expect(said.map((text) => text.startsWith('Installing'))).toEqual([true, false, true, true]);
    expect(said[1]).toBe('');
  });
});
