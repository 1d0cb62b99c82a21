import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:https';
import { connect as connectTo } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { CHANGES_PATH, MAX_CHANGE_BYTES } from '../../src/protocol/records.ts';
import { closeClients, connect, playOn } from '../support/client.ts';
import { OK, ONE_ROUND, refused, sharedPostgres, threeFriends } from '../support/online.ts';
import { installed } from '../support/programs.ts';
import { freePort, startServer, temporaryFolder } from '../support/server.ts';

const SKIPPED = 'the example nginx file';
// Only Linux answers at every 127.x.x.x, which is how visitors get different addresses here.
const postgres = process.platform === 'linux' && installed(['nginx', 'openssl'], SKIPPED) && sharedPostgres(SKIPPED);

/** The example file, with only its ports and paths changed. */
async function startNginx([first, second]) {
  const folder = temporaryFolder();
  const certify = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem';
  const names = '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', `${certify} ${names}`.split(' '), { cwd: folder, stdio: 'ignore' });
  const port = await freePort();
  const site = readFileSync('docs/examples/nginx.conf', 'utf8')
    .replace('server 127.0.0.1:8100', `server 127.0.0.1:${first.port}`)
    .replace('# server 127.0.0.1:8101', `server 127.0.0.1:${second.port}`)
    .replace('listen 80;', `listen unix:${folder}/http.sock;`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/one-hundred', folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`).join('');
  const whole = `daemon off; master_process off; pid pid; events {} http { access_log off; ${paths}\n${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), whole);
  const words = ['-p', folder, '-e', 'error.log', '-c', 'nginx.conf'];
  execFileSync('nginx', [...words, '-t', '-q']);
  const child = spawn('nginx', words, { stdio: 'ignore' });
  process.once('exit', () => child.kill());
  await vi.waitFor(async () => {
    const probe = connectTo(port, '127.0.0.1');
    await once(probe, 'connect');
    probe.destroy();
  }, 60_000);
  return {
    url: `https://127.0.0.1:${port}`,
    ca: readFileSync(join(folder, 'fullchain.pem')),
    stop: () => child.kill(),
  };
}

describe.runIf(postgres)('the example nginx file, in front of two instances', () => {
  let instances = [];
  let nginx: Awaited<ReturnType<typeof startNginx>>;
  beforeAll(async () => {
    const args = ['--database-url', await postgres.newDatabase(), '--trust-proxy', '127.0.0.1', '--limit', 'guesses=1'];
    instances = await Promise.all([startServer({ args }), startServer({ args })]);
    nginx = await startNginx(instances);
  });
  afterEach(closeClients);
  afterAll(() => Promise.all([nginx?.stop(), ...instances.map((instance) => instance.kill())]));

  const visitor = (last, transport, extraHeaders = {}) => ({
    agent: new Agent({ ca: nginx.ca, localAddress: `127.0.0.${last}`, keepAlive: true }),
    transports: [transport],
    extraHeaders: { origin: nginx.url, ...extraHeaders },
  });

  describe.each([
    ['websocket', 10],
    ['polling', 20],
  ])('over %s', (transport, address) => {
    test('a game is played to its end with no connection lost', async () => {
      const options = { ...ONE_ROUND, ...visitor(address, transport), reconnection: false };
      const friends = await threeFriends(nginx.url, options);
      await Promise.all(friends.map((friend) => playOn(friend)));
      expect(friends.map(({ socket }) => socket.io.engine.transport.name)).toEqual(Array(3).fill(transport));
    });

    test('limits count the real address, whatever a visitor claims', async () => {
      const guess = (last, claimed) =>
        connect(nginx.url, visitor(last, transport, { 'x-forwarded-for': claimed })).send('peek', { code: 'HHH2222' });
      expect(await guess(address + 1, '192.0.2.1')).toEqual(refused('not-found'));
      expect(await guess(address + 1, '192.0.2.2')).toEqual(refused('too-many-guesses'));
      expect(await guess(address + 2, '192.0.2.1')).toEqual(refused('not-found'));
    });

    test("another site's page is turned away", async () => {
      const headers = { origin: 'https://example.com', 'x-forwarded-host': 'example.com' };
      const { socket } = connect(nginx.url, visitor(address, transport, headers));
      const outcome = await new Promise((resolve) => socket.on('connect', resolve).on('connect_error', resolve));
      expect(outcome?.message).toBe('wrong-origin');
    });
  });

  test('the largest change to a class reaches the game', async () => {
    const sent = request(`${nginx.url}/${CHANGES_PATH}`, {
      method: 'POST',
      ca: nginx.ca,
      headers: { expect: '100-continue', 'content-length': MAX_CHANGE_BYTES },
    });
    sent
      .on('continue', () => sent.end(Buffer.alloc(MAX_CHANGE_BYTES)))
      .on('error', () => {})
      .flushHeaders();
    const [response] = await once(sent, 'response');
    // The game's own answer to a stranger, where nginx's would be 413.
    expect(response.resume().statusCode).toBe(401);
  });

  test('a polling table plays on whichever instance is killed', async () => {
    const friends = await threeFriends(nginx.url, { ...ONE_ROUND, ...visitor(30, 'polling') });
    const [ana] = friends;
    await instances[0].kill();
    expect(await ana.send('peek', { code: ana.code })).toMatchObject(OK);
    await instances[0].restart();
    await instances[1].kill();
    await Promise.all(friends.map((friend) => playOn(friend)));
  });
});
