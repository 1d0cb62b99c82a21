import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { newToken } from '../../../../src/protocol/codes.ts';
import { socketConnection } from '../../../../src/web/client/socket/connection.ts';
import { act, channelTo, closeLines, hostTable, until } from '../../../support/channel.ts';
import { closeClients, join, openClass } from '../../../support/client.ts';
import { startNetwork } from '../../../support/network.ts';
import { startServer, type TestServer } from '../../../support/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterEach(() => {
  vi.useRealTimers();
  closeLines();
  closeClients();
});
afterAll(() => server.stop());

async function networkWhere(webSockets) {
  const network = await startNetwork(server.port, webSockets);
  onTestFinished(network.stop);
  return network;
}

/** A host whose game has started with a friend, so that it waits for both to roll. Only the host is behind `network`. */
async function twoAtATable(webSockets) {
  const network = await networkWhere(webSockets);
  const channel = channelTo(network.url);
  const host = await hostTable(channel);
  const friend = await join(server.url, host.code);
  await act(channel, { type: 'start' });
  await friend.until(() => friend.state);
  const links = [];
  channel.state.subscribe(({ link }) => link === links.at(-1) || links.push(link));
  const connection = socketConnection(channel, (reason) => `in words: ${reason}`);
  const roll = () => connection.send({ id: newToken(), player: host.id, revision: 1, command: { type: 'roll' } });
  const rolls = () => channel.state.peek().snapshot.game.log.filter(({ type }) => type === 'rolled');
  return { network, channel, host, friend, links, roll, rolls };
}

/** As when a lid is opened: the clock has moved on, and no timer has fired. */
function wakeAfter(channel, ms) {
  vi.setSystemTime(Date.now() + ms);
  channel.wake();
}

describe('getting connected', () => {
  test('uses a WebSocket where it can', async () => {
    const network = await networkWhere('pass');
    await hostTable(channelTo(network.url));
    expect(network.carried).toEqual({ webSocket: 1, polling: 0 });
  });

  test.each(['refuse', 'hang'])('polls where WebSockets %s', async (webSockets) => {
    const network = await networkWhere(webSockets);
    const channel = channelTo(network.url);
    await until(channel, ({ link }) => {
      if (link === 'connecting' && webSockets === 'hang') wakeAfter(channel, 5000);
      return link === 'live';
    });
    await hostTable(channel);
    expect(network.carried.polling).toBeGreaterThan(0);
  });

  test('says that a token opens nothing, and can then enter with another', async () => {
    const { code, token } = await hostTable(channelTo(server.url));
    const channel = channelTo(server.url);
    channel.enter({ as: 'player', code, token: newToken() });
    expect(await until(channel, ({ refusal }) => refusal)).toEqual({
      link: 'live',
      snapshot: null,
      refusal: 'not-found',
    });
    channel.enter({ as: 'player', code, token });
    expect(await until(channel, ({ snapshot }) => snapshot)).toMatchObject({
      refusal: null,
      snapshot: { view: { code } },
    });
  });

  test('still says that a link opens nothing after the network has dropped', async () => {
    const network = await networkWhere('pass');
    const channel = channelTo(network.url);
    channel.enter({ as: 'teacher', secret: newToken() });
    await until(channel, ({ refusal }) => refusal);
    network.cut();
    await until(channel, ({ link }) => link === 'lost');
    network.mend();
    expect(await until(channel, ({ link }) => link === 'live')).toMatchObject({ refusal: 'not-found' });
  });

  test('says why a full server turns it away, and gets in when there is room', async () => {
    const small = await startServer({ args: ['--limit', 'connections=1'] });
    onTestFinished(small.stop);
    const first = channelTo(small.url);
    await until(first, ({ link }) => link === 'live');
    const second = channelTo(small.url);
    expect(await until(second, ({ refusal }) => refusal)).toMatchObject({ refusal: 'too-many-connections' });
    first.close();
    expect(await until(second, ({ link }) => link === 'live')).toMatchObject({ refusal: null });
  });

  test('tries at once when the device finds a network', async () => {
    const network = await networkWhere('pass');
    // With no timer firing, only waking can bring it back.
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const channel = channelTo(network.url);
    await until(channel, ({ link }) => link === 'live');
    network.cut();
    await until(channel, ({ link }) => link === 'lost');
    network.mend();
    channel.wake();
    await until(channel, ({ link }) => link === 'live');
    expect(network.carried.webSocket).toBe(2);
  });

  test('answers what is still unanswered when it is closed', async () => {
    const { network, channel, roll } = await twoAtATable('pass');
    network.cut();
    const reply = roll();
    channel.close();
    expect(await reply).toEqual({ ok: false, reason: 'not-entered', message: 'in words: not-entered' });
  });
});

describe('a move', () => {
  test('made with no network is sent when the network is back', async () => {
    const { network, channel, links, roll, rolls } = await twoAtATable('pass');
    network.cut();
    await until(channel, ({ link }) => link === 'lost');
    const reply = roll();
    network.mend();
    expect(await reply).toEqual({ ok: true });
    expect(rolls()).toHaveLength(1);
    expect(links).toEqual(['live', 'lost', 'live']);
  });

  test.each([
    ['is lost on its way', 'up', /"move"/],
    ['loses its reply', 'down', /"rolled"/],
  ])('that %s is sent again, and counts once', async (_, way, pattern) => {
    const { network, channel, links, roll, rolls } = await twoAtATable('refuse');
    const lost = network.lose(way, pattern);
    const reply = roll();
    await lost;
    wakeAfter(channel, 9000);
    expect(await reply).toEqual({ ok: true });
    expect(rolls()).toHaveLength(1);
    expect(links).toEqual(['live', 'lost', 'live']);
  });

  test('whose reply shows a gap is not accepted until the snapshot has it', async () => {
    const { network, friend, roll, rolls, host } = await twoAtATable('refuse');
    await Promise.all([network.lose('down', /"rolled"/), friend.move({ type: 'roll' })]);
    expect(await roll()).toEqual({ ok: true });
    expect(rolls().map(({ by }) => by)).toContain(host.id);
  });

  test('that comes too fast is sent again without troubling the player', async () => {
    const { network, roll, rolls } = await twoAtATable('refuse');
    let refused = false;
    network.meddle((packet) => {
      // The first try is spoilt on its way up, so that the server does nothing, and its refusal is reworded.
      refused ||= packet.includes('bad-message');
      return [refused ? packet.replace('bad-message', 'too-fast') : packet.replace('"roll"', '"juggle"')];
    });
    expect(await roll()).toEqual({ ok: true });
    expect(refused).toBe(true);
    expect(rolls()).toHaveLength(1);
  });

  test('that crosses with a pause is made when the pause ends', async () => {
    const teacher = await openClass(server.url);
    const { code, token, view } = await join(server.url, teacher.code);
    await teacher.teach({ type: 'start' });
    await teacher.teach({ type: 'pause', paused: true });
    const channel = channelTo(server.url);
    channel.enter({ as: 'player', code, token });
    await until(channel, ({ snapshot }) => snapshot);
    const request = { id: newToken(), player: view.me.id, revision: 1, command: { type: 'roll' } };
    const reply = socketConnection(channel, String).send(request);
    // Messages are answered in order, so by now the move has been refused.
    await channel.ask('peek', { code });
    expect(channel.state.peek().snapshot.game.log).toHaveLength(1);
    await teacher.teach({ type: 'pause', paused: false });
    expect(await reply).toEqual({ ok: true });
  });

  test('sent as the server is killed counts once after the restart', async () => {
    const { roll, rolls } = await twoAtATable('pass');
    const [reply] = await Promise.all([roll(), server.restart()]);
    expect(reply).toEqual({ ok: true });
    expect(rolls()).toHaveLength(1);
  });
});

describe('the snapshot', () => {
  test('catches up when news is lost', async () => {
    const { network, channel, friend, links, rolls } = await twoAtATable('refuse');
    await Promise.all([network.lose('down', /"rolled"/), friend.move({ type: 'roll' })]);
    await friend.send('cheer', { cheer: 'wow' });
    await until(channel, () => rolls().length === 1);
    expect(links).toEqual(['live', 'lost', 'live']);
  });

  test.each([
    ['a sleep of twenty minutes', 20 * 60_000],
    ['a clock that is put back', -3600_000],
  ])('catches up after a link dies with no close, through %s', async (_, ms) => {
    const { network, channel, friend, links, rolls } = await twoAtATable('pass');
    network.deaden();
    await friend.move({ type: 'roll' });
    network.mend();
    wakeAfter(channel, ms);
    await until(channel, () => rolls().length === 1);
    expect(links).toEqual(['live', 'lost', 'live']);
  });

  test('takes repeated news once', async () => {
    const { network, channel, friend, links, rolls } = await twoAtATable('refuse');
    const cheers = [];
    channel.cheered.subscribe((news) => news && cheers.push(news.cheer));
    network.meddle((packet, way) => (way === 'down' ? [packet, packet] : [packet]));
    await friend.send('cheer', { cheer: 'good-luck' });
    await friend.move({ type: 'roll' });
    await act(channel, { type: 'back' });
    expect({ rolls: rolls().length, cheers, links }).toEqual({ rolls: 1, cheers: ['good-luck'], links: ['live'] });
  });

  test('is fetched afresh when news of the game cannot be read', async () => {
    const { network, channel, friend, links, rolls } = await twoAtATable('refuse');
    network.meddle((packet) => [packet.startsWith('42["news"') ? packet.replace('"dice":[', '"dice":[7,') : packet]);
    await friend.move({ type: 'roll' });
    await until(channel, () => rolls().length === 1);
    expect(rolls()[0].dice).toHaveLength(2);
    expect(links).toEqual(['live', 'lost', 'live']);
  });

  test('is all that the server sent, for a teacher and a projector too', async () => {
    const teacher = await openClass(server.url);
    const { code, token: secret } = teacher;
    await join(server.url, code, { name: 'Sam' });
    await teacher.teach({ type: 'start', sameDeal: true });
    for (const entry of [
      { as: 'teacher', secret, table: 1 },
      { as: 'projector', code, key: teacher.view.projectorKey },
    ]) {
      const channel = channelTo(server.url);
      channel.enter(entry);
      const { snapshot } = await until(channel, (state) => state.snapshot);
      const { view, game } = (await teacher.enter(entry)).snapshot;
      expect({ view: snapshot.view, game: snapshot.game }).toEqual({ view, game });
    }
  });

  test('goes on saying that a class was deleted, though the server then falls silent', async () => {
    const teacher = await openClass(server.url);
    const { code, token } = await join(server.url, teacher.code);
    const channel = channelTo(server.url);
    channel.enter({ as: 'player', code, token });
    await until(channel, ({ snapshot }) => snapshot);
    await teacher.teach({ type: 'delete' });
    await until(channel, ({ snapshot }) => snapshot.view.role === 'outside');
    wakeAfter(channel, 60_000);
    expect(channel.state.peek()).toMatchObject({ link: 'live', snapshot: { view: { reason: 'deleted' } } });
  });
});
