import { once } from 'node:events';
import { connect as connectTcp, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { IDLE_MS } from '../../src/protocol/limits.ts';
import { applyNews } from '../../src/protocol/news.ts';
import { answer, comeBack, connect, join, nextCommand, openClass, openTable, playOn } from '../support/client.ts';
import {
  drained,
  idOf,
  inStep,
  OK,
  ONE_ROUND,
  ownServer,
  personSeenBy,
  playUntil,
  refused,
  sharedServer,
  startLesson,
  threeFriends,
} from '../support/online.ts';

const server = sharedServer();

test('the page is reloaded just after an answer is sent: it counts once', async () => {
  const mover = await playUntil(await threeFriends(server.url), 'answer');
  const [wrong, right] = [mover.request(answer(999)), mover.request(nextCommand(mover))];
  for (const request of [wrong, right]) mover.socket.emit('move', request);
  const reloaded = await comeBack(server.url, mover);
  mover.close();
  for (const request of [wrong, right, wrong, right]) expect(await reloaded.send('move', request)).toMatchObject(OK);
  expect(reloaded.snapshot.game.attempts.map(({ id }) => id)).toEqual([wrong.id, right.id]);
  expect(reloaded.snapshot.game.log.filter(({ type }) => type === 'solved')).toHaveLength(1);
});

test('a Chromebook sleeps for 20 minutes: the token alone gives the seat back', async () => {
  const own = await ownServer();
  const [ana, ben] = await threeFriends(own.url);
  const { me } = ana.view;
  ana.close();
  await own.later(20 * 60_000);
  await ben.act({ type: 'fill-in', player: me.id });
  expect(ben.state.standIns[0]).toBe('until-back');
  const awake = await comeBack(own.url, ana);
  expect([awake.view.me, awake.state.players[0], awake.state.standIns[0]]).toEqual([me, me, null]);
});

test('someone does nothing for minutes: a computer may fill in, and they can take the seat back', async () => {
  const own = await ownServer();
  const friends = await threeFriends(own.url);
  const idler = await playUntil(friends, 'answer');
  const [other, third] = friends.filter((friend) => friend !== idler);
  const [idlerId, thirdId] = [idOf(idler), idOf(third)];
  expect(await other.act({ type: 'fill-in', player: idlerId })).toEqual(refused('still-here'));
  await own.later(IDLE_MS);
  await Promise.all(friends.map(drained));
  expect(await other.act({ type: 'fill-in', player: thirdId })).toEqual(refused('still-here'));
  expect(await other.act({ type: 'fill-in', player: idlerId })).toEqual(OK);
  expect(other.state.standIns).toContain('until-back');
  await idler.act({ type: 'back' });
  expect(idler.state.standIns).toEqual([null, null, null]);
});

test('a new connection arrives before the old one has closed: the closing changes nothing', async () => {
  const [ana, ben, cy] = await threeFriends(server.url);
  const fresh = await comeBack(server.url, ana);
  const cyId = idOf(cy);
  ana.close();
  cy.close();
  await ben.until(() => personSeenBy(ben, cyId).away);
  expect(personSeenBy(ben, idOf(fresh)).away).toBe(false);
  expect(await fresh.move({ type: 'roll' })).toMatchObject(OK);
});

test('the last message is lost: the next heartbeat shows the gap, on the projector too', async () => {
  const {
    teacher,
    pupils: [pupil],
  } = await startLesson(server.url, 1);
  const projector = connect(server.url);
  await projector.enter({ as: 'projector', code: teacher.code, key: teacher.view.projectorKey });
  const stale = [pupil, projector].map((client) => ({ client, snapshot: client.snapshot }));
  await teacher.teach({ type: 'pause', paused: true });
  for (const { client, snapshot } of stale) {
    await client.until(() => client.view.paused);
    const heartbeat = await client.until(() =>
      client.received.find(({ type, n }) => type === 'heartbeat' && n > snapshot.n + 1),
    );
    expect(applyNews(snapshot, heartbeat)).toBe('gap');
  }
});

test('a child who receives nothing but the replies to their own moves is still sent beats', async () => {
  const mover = await playUntil(await threeFriends(server.url), 'answer');
  await mover.until(() => mover.received.at(-1).type === 'heartbeat');
  mover.received.length = 0;
  // Few enough to stay within the limit on messages, and too close together for a gap that would excuse a heartbeat.
  const beaten = async () => {
    await mover.move(answer(999));
    return mover.received.some(({ type }) => type === 'heartbeat');
  };
  await expect.poll(beaten, { interval: 250, timeout: 60_000 }).toBe(true);
});

test('a connection dies with no close: the others see that child as away', async () => {
  const own = await ownServer({ pingMs: 500 });
  let dead = false;
  const links = [];
  const wifi = createServer((near) => {
    const far = connectTcp(own.port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from.on('data', (data) => dead || to.write(data)).on('error', () => {});
    links.push(near, far);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => {
    for (const link of links) link.destroy();
    wifi.close();
  });
  await once(wifi, 'listening');
  const host = await openTable(own.url);
  const id = idOf(await join(`http://127.0.0.1:${wifi.address().port}`, host.code));
  await host.until(() => personSeenBy(host, id)?.away === false);
  dead = true;
  const { people } = await host.until(() => personSeenBy(host, id)?.away && host.view);
  expect(people.map(({ away }) => away)).toEqual([false, true]);
});

test('two children type the same name, or one returns under their own: all can play and be told apart', async () => {
  const teacher = await openClass(server.url);
  const sams = [];
  for (const name of ['Sam', 'sam', 'Sam']) sams.push(await join(server.url, teacher.code, { name }));
  expect(sams.map(({ view }) => view.me.number)).toEqual([undefined, 2, 3]);
  await teacher.teach({ type: 'start' });
  for (const sam of sams) {
    await drained(sam);
    expect(await sam.move({ type: 'roll' })).toMatchObject(OK);
  }
});

test('a whole school shares one address: 300 children mistype the code twice and still get in', async () => {
  const teachers = await Promise.all(Array.from({ length: 10 }, () => openClass(server.url)));
  const replies = await Promise.all(
    Array.from({ length: 300 }, async (_, n) => {
      const [child, { code }] = [connect(server.url), teachers[n % 10]];
      // No real code has the same letter twice.
      for (const typo of [`HHH${code.slice(3)}`, `KKK${code.slice(3)}`]) {
        expect(await child.send('peek', { code: typo })).toEqual(refused('not-found'));
      }
      await child.send('join', { code, token: child.token, animal: 'cat' });
      return child.enter({ as: 'player', code, token: child.token });
    }),
  );
  expect(replies.filter(({ ok }) => ok)).toHaveLength(300);
});

test('the firewall blocks WebSockets: the game plays over polling', async () => {
  const friends = await threeFriends(server.url, { ...ONE_ROUND, transports: ['polling'] });
  await Promise.all(friends.map((friend) => playOn(friend)));
  await inStep(friends);
  expect(friends[0].socket.io.engine.transport.name).toBe('polling');
  expect(friends[1].snapshot.game.log).toEqual(friends[0].snapshot.game.log);
});

test.each([{ protocol: 1 }, { release: 'another' }])('a page of another release is told so: %o', async (auth) => {
  const { socket } = connect(server.url, { auth });
  expect((await new Promise((resolve) => socket.once('connect_error', resolve))).message).toBe('unknown-protocol');
});
