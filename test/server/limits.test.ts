import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../src/protocol/limits.ts';
import { MESSAGES } from '../../src/protocol/messages.ts';
import { SERVER_REFUSALS } from '../../src/protocol/refusals.ts';
import { MAX_GAME_LENGTH } from '../../src/server/room/moves.ts';
import { REFUSALS } from '../../src/table/commands.ts';
import { answer, attemptAt, comeBack, connect, join, nextCommand, openClass, openTable } from '../support/client.ts';
import {
  OK,
  openDatabase,
  ownServer,
  playUntil,
  refused,
  sharedProcess,
  sharedServer,
  startLesson,
  threeFriends,
} from '../support/online.ts';
import { builtRelease } from '../support/release.ts';
import { sweep } from '../support/sweep.ts';

const CONNECT = `40${JSON.stringify({ release: builtRelease() })}`;
const outcomeOf = ({ socket }) =>
  new Promise((resolve) =>
    socket.once('connect', () => resolve('connected')).once('connect_error', ({ message }) => resolve(message)),
  );
const closed = ({ socket }) => new Promise((resolve) => socket.once('disconnect', resolve));
const from = (address) => ({ extraHeaders: { 'x-forwarded-for': address } });
const post = (session, times, packet) =>
  fetch(session, { method: 'POST', body: Array(times).fill(packet).join('\x1e') });

async function pollingSession({ url }, headers = {}) {
  const handshake = `${url}/socket.io/?EIO=4&transport=polling`;
  return `${handshake}&sid=${JSON.parse((await (await fetch(handshake, { headers })).text()).slice(1)).sid}`;
}

describe('behind a trusted proxy, with small limits', () => {
  const server = sharedServer({
    args: ['--trust-proxy', '127.0.0.1', '--limit', 'messages=20,guesses=3,openings=2,address-connections=4'],
  });

  test('messages past the rate are refused, and a flood is cut off', async () => {
    const client = connect(server.url, { ...from('192.0.2.1'), reconnection: false });
    const replies = await Promise.all(Array.from({ length: 21 }, () => client.send('peek', { code: '' })));
    expect(replies).toEqual([...Array(20).fill(refused('not-found')), refused('too-fast')]);
    for (let sent = 0; sent < 100; sent++) client.socket.emit('peek', { code: '' });
    expect(await closed(client)).toBe('transport close');
  });

  test('packets that Socket.IO answers by itself count towards a flood', async () => {
    const session = await pollingSession(server, from('192.0.2.7').extraHeaders);
    await post(session, 100, '40/elsewhere,');
    expect((await post(session, 1, '40/elsewhere,')).status).toBe(200);
    expect((await fetch(session)).status).toBe(400);
  });

  test("guessing stops for that address alone, and never shuts anyone's seat", async () => {
    const host = await openTable(server.url, from('192.0.2.2'));
    const guesser = connect(server.url, from('198.51.100.9, 192.0.2.2'));
    for (const code of ['HHH2222', 'HHH2223', 'HHH2224'])
      expect(await guesser.send('peek', { code })).toEqual(refused('not-found'));
    const { code, token } = { ...guesser, code: host.code };
    for (const name of ['peek', 'join', 'sign-in']) {
      expect(await guesser.send(name, { code, token, animal: 'cat', pupil: 'x' })).toEqual(refused('too-many-guesses'));
    }
    expect((await comeBack(server.url, host, from('192.0.2.2'))).view.role).toBe('player');
    expect(await connect(server.url, from('192.0.2.3')).send('peek', { code })).toMatchObject(OK);
  });

  test('an address opens only so many rooms', async () => {
    await openTable(server.url, from('192.0.2.4'));
    await openClass(server.url, from('192.0.2.4'));
    await expect(openTable(server.url, from('192.0.2.4'))).rejects.toThrow('too-many-rooms');
  });

  test('an address holds only so many connections', async () => {
    const outcomes = [];
    for (const last of [5, 5, 5, 5, 5, 6]) outcomes.push(await outcomeOf(connect(server.url, from(`192.0.2.${last}`))));
    expect(outcomes).toEqual([...Array(4).fill('connected'), 'too-many-connections', 'connected']);
  });
});

test('a pupil stores only so much in a day, on any connection, and the others play on', async () => {
  const server = await ownServer({ args: ['--limit', 'moves=5'] });
  const {
    pupils: [busy, other],
  } = await startLesson(server.url, 2);
  const answers = (count) => Array.from({ length: count }, () => attemptAt('7 × 8', '56'));
  const stored = () => openDatabase(server).prepare('select count(*) from attempts').pluck().all()[0];

  expect(await busy.work(answers(5))).toEqual(OK);
  expect(await busy.work(answers(1))).toEqual(refused('daily-limit'));
  const again = await comeBack(server.url, busy);
  expect(await again.move({ type: 'roll' })).toEqual(refused('daily-limit'));
  expect(stored()).toBe(5);
  expect(await other.move({ type: 'roll' })).toMatchObject(OK);
});

test('the server holds only so many rooms and connections, and believes no proxy unless told to', async () => {
  const server = await ownServer({ args: ['--limit', 'rooms=1', '--limit', 'connections=2,guesses=1'] });
  const host = await openTable(server.url, from('192.0.2.1'));
  const other = connect(server.url, from('192.0.2.2'));
  expect(await other.send('open-class', { secret: other.token, settings: host.view.settings })).toEqual(
    refused('too-many-rooms'),
  );
  expect(await outcomeOf(connect(server.url))).toBe('too-many-connections');
  await host.send('peek', { code: 'HHH2222' });
  expect(await other.send('peek', { code: 'HHH2223' })).toEqual(refused('too-many-guesses'));
});

describe('wrong codes from a school with one address', () => {
  const server = sharedProcess({ args: ['--trust-proxy', '127.0.0.1', '--limit', 'guesses=3'] });
  const peek = (client, code) => client.send('peek', { code });
  async function useUpGuesses(school) {
    const guesser = connect(server.url, school);
    for (const code of ['HHH2222', 'HHH2223', 'HHH2224']) await peek(guesser, code);
    expect(await peek(guesser, 'HHH2225')).toEqual(refused('too-many-guesses'));
  }

  test('count once each, however often and however they are typed', async () => {
    const { code } = await openClass(server.url, from('192.0.2.1'));
    const child = connect(server.url, from('192.0.2.2'));
    for (const typed of Array(5).fill(['HHH2222', 'hhh 2222', 'HHH-2223']).flat())
      expect(await peek(child, typed)).toEqual(refused('not-found'));
    expect(await peek(child, code)).toMatchObject(OK);
  });

  test("are logged at the limit, and past it the school's own class still opens, and no other", async () => {
    const school = from('192.0.2.3');
    const [ours, theirs] = [await openClass(server.url, school), await openClass(server.url, from('192.0.2.4'))];
    await useUpGuesses(school);
    await expect.poll(server.output).toContain('too many wrong codes');
    expect(server.output()).not.toContain('192.0.2.');

    const child = connect(server.url, school);
    expect(await peek(child, theirs.code)).toEqual(refused('too-many-guesses'));
    expect(await peek(child, ours.code)).toMatchObject(OK);
    expect((await join(server.url, ours.code, school)).view.role).toBe('player');
  });

  test('never shut out a device that has a place', async () => {
    const { code, token } = await openTable(server.url, from('192.0.2.5'));
    await useUpGuesses(from('192.0.2.6'));
    const moved = connect(server.url, from('192.0.2.6'));
    expect(await moved.send('join', { code, token, animal: 'fox' })).toMatchObject(OK);
  });
});

describe('under a memory cap', () => {
  const server = sharedProcess({
    args: ['--limit', 'messages=100000', '--public-url', 'https://cards.example.org'],
    env: { NODE_OPTIONS: '--max-old-space-size=96' },
  });

  test.each([
    ['its own page', () => server.url, 'connected'],
    ['its public address', () => 'https://cards.example.org', 'connected'],
    ['another site', () => 'https://example.com', 'wrong-origin'],
    ['another port', () => 'http://127.0.0.1:1', 'wrong-origin'],
    ['a sandboxed frame', () => 'null', 'wrong-origin'],
  ])('a socket from %s', async (_, origin, outcome) => {
    for (const transport of ['websocket', 'polling']) {
      expect(
        await outcomeOf(connect(server.url, { transports: [transport], extraHeaders: { origin: origin() } })),
      ).toBe(outcome);
    }
  });

  test.each(['websocket', 'polling'])(
    'a message past the size limit closes its own %s connection, and no other',
    async (transport) => {
      const host = await openTable(server.url);
      for (const size of [MAX_MESSAGE_BYTES, 20_000_000]) {
        const client = connect(server.url, { transports: [transport], reconnection: false });
        await outcomeOf(client);
        client.socket.emit('peek', { code: 'H'.repeat(size) });
        await closed(client);
      }
      expect(await host.act({ type: 'start' })).toEqual(OK);
    },
  );

  test('a game cannot be made to grow without end, but can still be finished', async () => {
    const mover = await playUntil(await threeFriends(server.url), 'answer');
    const room = MAX_GAME_LENGTH - mover.state.revision;
    // Several connections, since each is answered one message at a time.
    const tabs = await Promise.all(Array.from({ length: 8 }, () => comeBack(server.url, mover)));
    const replies = await Promise.all(Array.from({ length: room + 1 }, (_, n) => tabs[n % 8].move(answer(999))));
    expect(replies.filter(({ ok }) => !ok)).toEqual([refused('game-too-long')]);
    expect(await mover.move(nextCommand(mover))).toMatchObject(OK);
  });

  test('generated messages are refused with a reason, and change nothing', async () => {
    const {
      teacher,
      pupils: [pupil],
    } = await startLesson(server.url, 1);
    const senders = [teacher, pupil, connect(server.url)];
    const stored = () => openDatabase(server).prepare('select count(*) as n from entries').all()[0].n;
    const before = stored();
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: 'binary' }), fc.uint8Array());
    const typed = fc.record(
      { type: fc.constantFrom('answer', 'choose', 'rename', 'help', 'remove', '__proto__'), typed: junk, pupil: junk },
      { requiredKeys: ['type', 'pupil'] },
    );
    const nearly = fc.record({
      id: fc.oneof(junk, fc.constant('id')),
      game: fc.constant(pupil.state.game),
      revision: fc.oneof(junk, fc.nat(3)),
      as: fc.constant('teacher'),
      code: junk,
      token: junk,
      ...Object.fromEntries(['command', 'action', 'order'].map((key) => [key, fc.oneof(junk, typed)])),
    });
    const name = fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...Object.keys(MESSAGES), 'error', 'constructor', '__proto__') },
      { weight: 1, arbitrary: fc.string() },
    );
    await fc.assert(
      fc.asyncProperty(fc.nat(2), name, fc.oneof(junk, nearly), async (sender, event, message) => {
        const reply = await senders[sender].send(event, message);
        expect([...REFUSALS, ...SERVER_REFUSALS.filter((reason) => reason !== 'server-error')]).toContain(reply.reason);
      }),
      { numRuns: sweep(200, 600) },
    );
    expect(stored()).toBe(before);
  });

  test('one connection cannot hold many sockets', async () => {
    const session = await pollingSession(server);
    await post(session, 50, CONNECT);
    expect((await (await fetch(session)).text()).split('"sid"').length - 1).toBeLessThanOrEqual(1);
  });

  test('a connection that never reads its replies is closed', async () => {
    const host = await openTable(server.url);
    const session = await pollingSession(server);
    await post(session, 1, CONNECT);
    await fetch(session);
    const enter = `421["enter",${JSON.stringify({ as: 'player', code: host.code, token: host.token })}]`;
    const statuses = [];
    while (statuses.length < 60 && !statuses.includes(400)) statuses.push((await post(session, 60, enter)).status);
    expect(statuses.at(0)).toBe(200);
    expect(statuses.at(-1)).toBe(400);
    expect(await host.act({ type: 'start' })).toEqual(OK);
  });

  test('packets that are not messages at all harm nobody else', async () => {
    const host = await openTable(server.url);
    const packet = fc.oneof(
      fc
        .tuple(fc.constantFrom('', '0', '2', '21', '3', '31', '4', '51-', '59999-', '2/x,'), fc.json({ maxDepth: 2 }))
        .map((parts) => parts.join('')),
      fc.constantFrom(
        '2["disconnect"]',
        '2["error"]',
        '2[1]',
        '2[{"toString":1}]',
        `21["peek",${'['.repeat(3000)}${']'.repeat(3000)}]`,
      ),
    );
    await fc.assert(
      fc.asyncProperty(packet, async (text) => {
        const client = connect(server.url, { reconnection: false });
        await outcomeOf(client);
        client.socket.io.engine.write(text);
        await client.ask('peek', { code: '' }).catch(() => {});
        client.close();
      }),
      { numRuns: 60 },
    );
    expect(await host.act({ type: 'start' })).toEqual(OK);
  });
});
