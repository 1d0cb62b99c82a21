import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { answerTo } from '../../../../src/arithmetic/sum.ts';
import { newToken } from '../../../../src/protocol/codes.ts';
import { replay } from '../../../../src/table/apply.ts';
import { openTable } from '../../../../src/table/decide.ts';
import { localConnection } from '../../../../src/table/local.ts';
import { withComputers } from '../../../../src/table/players.ts';
import { seededChance } from '../../../../src/table/seeded-chance.ts';
import { DEFAULT_SETTINGS } from '../../../../src/table/settings.ts';
import { stepOf } from '../../../../src/table/step.ts';
import { socketConnection } from '../../../../src/web/client/socket/connection.ts';
import { act, channelTo, closeLines, hostTable } from '../../../support/channel.ts';
import { answer, sensibleMove } from '../../../support/moves.ts';
import { type Network, startNetwork } from '../../../support/network.ts';
import { startServer, type TestServer } from '../../../support/server.ts';

let server: TestServer;
let firewall: Network;
beforeAll(async () => {
  server = await startServer();
  firewall = await startNetwork(server.port, 'refuse');
});
afterEach(closeLines);
afterAll(async () => {
  firewall.stop();
  await server.stop();
});

// Each opens a match for one person and two computers.
function inThePage() {
  const chance = seededChance('connection');
  const players = withComputers([{ id: 'me', animal: 'fox' }], 'steady');
  const { events } = openTable({ game: 'game', settings: DEFAULT_SETTINGS, players }, chance, 0);
  let kept = { log: events, attempts: [], done: [] };
  const storage = {
    read: () => kept,
    write: (game) => {
      kept = game;
    },
    watch: () => () => {},
  };
  return localConnection(storage, chance);
}

async function overASocket(url) {
  const channel = channelTo(url);
  await hostTable(channel);
  await act(channel, { type: 'start' });
  return socketConnection(channel, (reason) => reason);
}

describe.each([
  ['in the page', inThePage],
  ['over a WebSocket', () => overASocket(server.url)],
  ['over polling', () => overASocket(firewall.url)],
])('a connection %s', (_, open) => {
  async function sitDown() {
    const connection = await open();
    const told = [];
    connection.subscribe((snapshot) => told.push(snapshot));
    const latest = () => told.at(-1);
    const step = () => stepOf(replay(latest().log));
    const request = (command, changes = {}) => ({
      id: newToken(),
      player: latest().mine[0],
      revision: latest().log.length,
      command,
      ...changes,
    });
    const send = (command, changes) => connection.send(request(command, changes));

    async function playUntil(type) {
      while (step().type !== type) expect(await send(sensibleMove(replay(latest().log)).command)).toEqual({ ok: true });
      return step();
    }
    return { connection, told, latest, step, request, send, playUntil };
  }

  test('tells a new subscriber of the game at once', async () => {
    const { told } = await sitDown();
    const [{ log, mine, attempts, away }] = told;
    expect(log.map(({ type }) => type)).toEqual(['opened']);
    expect(mine).toEqual([log[0].players[0].id]);
    expect({ attempts, away }).toEqual({ attempts: [], away: [] });
  });

  test('has told its subscribers of a move by the time it is accepted', async () => {
    const { send, latest } = await sitDown();
    expect(await send({ type: 'roll' })).toEqual({ ok: true });
    expect(latest().log[1]).toMatchObject({ type: 'rolled', by: latest().mine[0] });
  });

  test('stops telling a subscriber who has left', async () => {
    const { connection, send } = await sitDown();
    const told = [];
    connection.subscribe((snapshot) => told.push(snapshot))();
    await send({ type: 'roll' });
    expect(told).toHaveLength(1);
  });

  test('refuses with a reason, and changes nothing', async () => {
    const { send, latest, playUntil } = await sitDown();
    await playUntil('answer');
    const { log } = latest();
    const refusals = [
      await send({ type: 'hit' }),
      await send(answer('seven-ish')),
      await send({ type: 'choose', reading: { left: 99, op: 'add', right: 1 } }),
      await send(answer(1), { revision: 1 }),
      await send(answer(1), { player: 'stranger' }),
      await send(answer(1), { player: log[0].players[1].id }),
    ];
    const reasons = ['not-now', 'not-a-number', 'illegal-reading', 'out-of-date', 'not-at-table', 'not-at-table'];
    expect(refusals).toEqual(reasons.map((reason) => ({ ok: false, reason })));
    expect(latest()).toMatchObject({ log, attempts: [] });
  });

  test('keeps a wrong answer as an attempt, and leaves the game where it was', async () => {
    const { send, latest, playUntil } = await sitDown();
    const { sum } = await playUntil('answer');
    const { log } = latest();
    expect(await send(answer(answerTo(sum) + 1))).toEqual({ ok: true });
    expect(latest()).toMatchObject({ log, attempts: [{ sum, answer: answerTo(sum) + 1 }] });
  });

  test('counts a repeated request once, whether or not the first has been answered', async () => {
    const { connection, request, latest, playUntil } = await sitDown();
    const { sum } = await playUntil('answer');
    for (const typed of [answerTo(sum) + 1, answerTo(sum)]) {
      const once = request(answer(typed));
      const replies = [...(await Promise.all([once, once].map(connection.send))), await connection.send(once)];
      expect(replies).toEqual([{ ok: true }, { ok: true }, { ok: true }]);
    }
    expect(latest().attempts.map((attempt) => attempt.answer)).toEqual([answerTo(sum) + 1, answerTo(sum)]);
  });

  test('takes only the first of two taps on one question', async () => {
    const { connection, request, playUntil } = await sitDown();
    const { sum } = await playUntil('answer');
    const taps = [request(answer(answerTo(sum))), request(answer(answerTo(sum)))];
    expect(await Promise.all(taps.map(connection.send))).toEqual([{ ok: true }, { ok: false, reason: 'out-of-date' }]);
  });

  test('takes a try at a computer’s sum long after its move, once, and leaves the game where it was', async () => {
    const { send, latest, playUntil } = await sitDown();
    await playUntil('round-over');
    const { log, attempts } = latest();
    const { question, sum } = replay(log).asked.find(({ chair }) => chair !== 0);
    const along = { ...answer(answerTo(sum)), type: 'work-along', question };
    for (const _ of [1, 2]) expect(await send(along, { revision: 1 })).toEqual({ ok: true });
    expect(latest()).toMatchObject({ log, attempts: [...attempts, { question, sum }] });
  });

  test('plays a whole match, on a log that only grows', async () => {
    const { told, latest, playUntil } = await sitDown();
    await playUntil('game-over');
    expect(latest().log.filter(({ type }) => type === 'dealt')).toHaveLength(3);
    for (const { log } of told) expect(latest().log.slice(0, log.length)).toEqual(log);
  });
});
