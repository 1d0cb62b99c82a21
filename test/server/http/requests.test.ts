import { connect } from 'node:net';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../../src/protocol/limits.ts';
import { ANSWERS_PATH, REPORT_PATH } from '../../../src/protocol/records.ts';
import { openTable } from '../../support/client.ts';
import { OK, openDatabase, sharedProcess, startLesson } from '../../support/online.ts';
import { sweep } from '../../support/sweep.ts';

const server = sharedProcess({ env: { NODE_OPTIONS: '--max-old-space-size=96' } });

/** Sends bytes as they are, which `fetch` would not, and resolves with the reply once it matches or the server hangs up. */
function exchange(sent: string | Buffer, enough = /\r\n/): Promise<string> {
  return new Promise((resolve) => {
    let reply = '';
    const socket = connect(server.port, '127.0.0.1').setEncoding('latin1');
    socket.on('data', (text) => {
      reply += text;
      if (enough.test(reply)) socket.destroy();
    });
    socket.on('error', () => {}).on('close', () => resolve(reply));
    socket.write(sent);
  });
}

const head = (line, ...headers) => [`${line} HTTP/1.1`, 'Host: 127.0.0.1', ...headers, '\r\n'].join('\r\n');
const statusOf = (reply) => Number(reply.split(' ')[1]);
const expectStillServing = async () => expect(await (await openTable(server.url)).act({ type: 'start' })).toEqual(OK);

test('generated requests are answered without a fault, and change nothing', async () => {
  const { teacher } = await startLesson(server.url, 1);
  const stored = () => openDatabase(server).prepare('select * from entries').all();
  const before = stored();
  const text = fc.oneof(
    fc.string(),
    fc.string({ unit: 'binary' }).map(encodeURIComponent),
    fc.constantFrom('1', '0', '-1', '1e3', '999999999', '9'.repeat(30), '%', '%00', '..%2F..', 'polling', '4'),
  );
  const pairs = (names, between) =>
    fc.array(
      fc.tuple(fc.constantFrom(...names), text).map((pair) => pair.join(between)),
      { maxLength: 3 },
    );
  const statuses = new Set();
  const property = fc.asyncProperty(
    fc.constantFrom('GET', 'GET', 'GET', 'HEAD', 'POST', 'DELETE'),
    fc.oneof(text, fc.constantFrom(REPORT_PATH, ANSWERS_PATH), fc.constantFrom('api/server', 'healthz', 'socket.io/')),
    pairs(['lesson', 'after', '__proto__', 'EIO', 'transport', 'sid'], '='),
    pairs(['Authorization', 'Accept-Encoding', 'Content-Type', 'If-None-Match', 'Origin', 'X-Forwarded-For'], ': '),
    fc.boolean(),
    async (method, path, query, headers, withSecret) => {
      const secret = withSecret ? [`Authorization: Bearer ${teacher.token}`] : [];
      const status = statusOf(await exchange(head(`${method} /${path}?${query.join('&')}`, ...secret, ...headers)));
      expect(status).toBeLessThan(500);
      if (!withSecret && [REPORT_PATH, ANSWERS_PATH].includes(path)) expect(status).toBeGreaterThanOrEqual(400);
      statuses.add(status);
    },
  );
  await fc.assert(property, { numRuns: sweep(150, 400) });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 401, 404]));
  expect(stored()).toEqual(before);
});

// None of these is ever sent to its end, so a server that read all of one before refusing it would never answer.
const PROMISED = 1_000_000_000;
const BEGINNING = 'x'.repeat(4 * MAX_MESSAGE_BYTES);

test.each([
  ['an address', `GET /${BEGINNING}`, 431],
  ['a header', `GET / HTTP/1.1\r\nAuthorization: Bearer ${BEGINNING}`, 431],
  ['a body', head('POST /api/server', 'Content-Type: application/json', `Content-Length: ${PROMISED}`), 413],
])('%s that is too long is refused at its beginning', async (_, sent, status) => {
  expect(statusOf(await exchange(sent))).toBe(status);
  await expectStillServing();
});

test('a polling message that is too long is refused at its beginning', async () => {
  const path = '/socket.io/?EIO=4&transport=polling';
  const { sid } = JSON.parse((await (await fetch(server.url + path)).text()).slice(1));
  const sent = head(`POST ${path}&sid=${sid}`, `Content-Length: ${PROMISED}`) + BEGINNING;
  expect(statusOf(await exchange(sent))).toBe(413);
  await expectStillServing();
});

test('a WebSocket message that is too long is refused at its beginning', async () => {
  const upgrade = ['Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'];
  const opening = head(
    'GET /socket.io/?EIO=4&transport=websocket',
    ...upgrade,
    `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
  );
  // The header of a masked text frame with a 64-bit length, and a close frame with the code 1009, "too big".
  const frame = Buffer.from(`81ff${PROMISED.toString(16).padStart(16, '0')}00000000`, 'hex');
  const tooBig = new RegExp(Buffer.from('880203f1', 'hex').toString('latin1'));
  expect(await exchange(Buffer.concat([Buffer.from(opening), frame]), tooBig)).toMatch(tooBig);
  await expectStillServing();
});
