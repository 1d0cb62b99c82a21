import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ownProcess, ownServer, sharedServer } from '../support/online.ts';
import { CLI, temporaryFolder } from '../support/server.ts';

const server = sharedServer();

function run(args, env = {}) {
  return new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...args], { env: { ...process.env, ...env } }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    );
  });
}

/** Unlike `fetch`, this sends the path and the headers just as they are given. */
async function raw(path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port: server.port, path, headers }), 'response');
  return { status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() };
}

function notAFolder() {
  const path = join(temporaryFolder(), 'file');
  writeFileSync(path, '');
  return path;
}

describe('the command', () => {
  test('gives its version, and documents every flag and variable that its help lists', async () => {
    expect((await run(['--version'])).out.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
    const listed = (await run(['--help'])).out.match(/(?<= )--(?!help|version)[a-z-]+|ONE_HUNDRED_\w+/g);
    expect(listed.length).toBeGreaterThan(10);
    for (const word of listed) expect(readFileSync('docs/server.md', 'utf8')).toContain(word);
  });

  test.each([
    [['--prot', '1'], "unknown option '--prot'"],
    [['--port', '70000'], 'from 0 to 65535'],
    [['--public-url', 'cards.example.org'], 'web address'],
    [['--trust-proxy', '10.0.0.0/33'], 'addresses or ranges'],
    [['--limit', 'toString=1'], 'name=number'],
    [['--database-url', 'mysql://me:hunter2@db'], /^error: --database-url must begin with postgres:\/\/\n$/],
  ])('refuses %j in one line', async (args, message) => {
    const { code, err } = await run(args);
    expect([code, err.trim().split('\n').length]).toEqual([1, 1]);
    expect(err).toMatch(message);
  });

  test('says when the port is in use, or the folder it was given is unusable', async () => {
    const busy = await run(['--data', temporaryFolder()], { ONE_HUNDRED_PORT: String(server.port) });
    expect(busy).toMatchObject({ code: 1, err: expect.stringMatching(`^error: port ${server.port} is in use.*\n$`) });
    const broken = await run(['--port', '0', '--data', notAFolder()]);
    expect(broken).toMatchObject({ code: 1, err: expect.stringMatching(/^error: cannot keep games in .*\n$/) });
  });

  test("still serves the game when the user's own data folder is unusable, and says what is off", async () => {
    const home = notAFolder();
    const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
    const child = spawn(process.execPath, [CLI, '--port', '0'], { env });
    onTestFinished(() => void child.kill());
    const greeting = String(await once(child.stdout, 'data'));
    expect(greeting).toContain('Online games and classes are off');
    const [url] = greeting.match(/http\S+/);
    const statuses = await Promise.all(
      ['', 'api/server', 'healthz'].map(async (path) => (await fetch(url + path)).status),
    );
    expect(statuses).toEqual([200, 404, 503]);
  });

  test('takes settings from the environment, and prints a QR code for --lan', async () => {
    const env = {
      ONE_HUNDRED_LAN: '1',
      ONE_HUNDRED_HOST: '127.0.0.1',
      ONE_HUNDRED_PUBLIC_URL: 'https://example.org/cards',
      ONE_HUNDRED_KEEP_CLASSES: '',
    };
    const own = await ownProcess({ env });
    const response = await fetch(`${own.url}/api/server`);
    expect(await response.json()).toEqual({
      protocol: 1,
      address: 'https://example.org/cards/',
      keepDays: { table: 7, class: 400 },
      restoreDays: 30,
    });
    expect(response.headers.has('strict-transport-security')).toBe(true);
    expect(own.output()).toMatch(/join at https:\/\/example.org\/cards\/\n.*[█▀▄]/);
  });
});

describe('over HTTP', () => {
  test("the teacher's page says localhost: it learns why pupils have no address, or which one has worked", async () => {
    const about = async (host) => JSON.parse((await raw('/api/server', { host })).text);
    expect(await about('localhost:8100')).toMatchObject({ address: null, noAddress: 'this-computer-only' });
    expect(await about('192.168.1.7:8100')).toMatchObject({ address: 'http://192.168.1.7:8100/' });
  });

  test('the headers are strict, and ask for nothing that plain HTTP lacks', async () => {
    const { headers } = await fetch(server.url);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';script-src 'self';/);
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure|\*/);
    expect(Object.fromEntries(headers)).toMatchObject({
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
    });
    expect(headers.has('strict-transport-security')).toBe(false);
  });

  test('the policy names the page’s own host for WebSockets, and child-src, as Safari 15 needs', async () => {
    const policy = async (url, headers) => {
      const [response] = await once(get(url, { headers }), 'response');
      return response.resume().headers['content-security-policy'];
    };
    const connectSrc = async (...request) => /connect-src ([^;]*)/.exec(await policy(...request))[1];
    const sockets = (...hosts) => ["'self'", ...hosts.flatMap((host) => [`ws://${host}`, `wss://${host}`])].join(' ');
    const forwarded = { host: 'Laptop.test:8100', 'x-forwarded-host': 'cards.test' };

    expect(await policy(server.url)).toContain("child-src 'self';frame-src 'none'");
    expect(await connectSrc(server.url, forwarded)).toBe(sockets('laptop.test:8100'));
    const proxied = await ownServer({
      args: ['--trust-proxy', '127.0.0.1', '--public-url', 'https://school.test/100'],
    });
    expect(await connectSrc(proxied.url, forwarded)).toBe(sockets('cards.test', 'school.test'));
    expect(await connectSrc(proxied.url, { host: 'school.test' })).toBe(sockets('school.test'));

    const bare = await policy(server.url, { host: '[::1]:8100' });
    expect(bare).toContain("connect-src 'self';");
    for (const host of ["a.test;script-src 'unsafe-inline'", 'a.test b.test', '*', '*.test', 'a.test:*', 'a.test/x']) {
      expect(await policy(server.url, { host })).toBe(bare);
      expect(await connectSrc(proxied.url, { 'x-forwarded-host': host })).toBe(sockets('school.test'));
    }
  });

  test.each([
    ['/%23/join/HKR4729', '#/join/HKR4729'],
    ['/join/hkr4729.', '#/join/HKR4729'],
    ['/%23/', '#/'],
    ['/index.html%23%2Fteach', '#/teach'],
    ['/%23/practise?facts=7x8,56%2B27', '#/practise?facts=7x8,56%2B27'],
    [`/%23/homework/${'a'.repeat(200)}/facts`, `#/homework/${'a'.repeat(200)}/facts`],
    [`/%2523/hand-in/${'b'.repeat(2000)}`, `#/hand-in/${'b'.repeat(2000)}`],
    ['//join//HKR4729/%0D%0Aset-cookie:a', '#/join/HKR4729'],
  ])('a link whose # was escaped or dropped leads to its page, in any folder (%#)', async (path, route) => {
    const { headers } = await fetch(server.url + path, { redirect: 'manual' });
    expect(new URL(headers.get('location'), `https://school.test/100${path}`).href).toBe(
      `https://school.test/100/${route}`,
    );
  });

  test('the page is checked each time, and its assets are compressed and kept', async () => {
    const page = await fetch(server.url);
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect((await raw('/', { 'if-none-match': page.headers.get('etag') })).status).toBe(304);
    const [script] = (await page.text()).match(/assets\/[^"]+\.js/);
    for (const [accepted, encoding] of [
      ['gzip, br', 'br'],
      ['gzip, br;q=0', 'gzip'],
      ['identity', null],
    ]) {
      const asset = await fetch(`${server.url}/${script}`, { headers: { 'accept-encoding': accepted } });
      expect(asset.headers.get('content-encoding')).toBe(encoding);
      expect(asset.headers.get('cache-control')).toContain('immutable');
      expect(await asset.text()).toBe(readFileSync(`dist/web/${script}`, 'utf8'));
    }
  });

  test('the game as one file is a download', async () => {
    const response = await fetch(`${server.url}/one-hundred.html`);
    expect(response.headers.get('content-disposition')).toBe('attachment; filename="one-hundred.html"');
    expect(await response.text()).toBe(readFileSync('dist/one-hundred.html', 'utf8'));
  });

  test('anything else is not found, and never the page in disguise', async () => {
    for (const path of [
      '/assets/old-release.js',
      '/../node/cli.js',
      '/%2e%2e/node/cli.js',
      '/assets',
      '/constructor',
    ]) {
      expect((await raw(path)).status).toBe(404);
    }
    expect((await raw('/%zz')).status).toBe(400);
  });
});
