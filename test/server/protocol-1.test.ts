// A page of the first release, written out in full: it imports nothing from src, so a renamed field cannot follow along.
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { sharedServer } from '../support/online.ts';

const server = sharedServer();
const settings = { rounds: 1, dealerOver: 'survivors-win', ties: 'shared', arithmetic: 'players', computers: 'steady' };
const [number, string] = [expect.any(Number), expect.any(String)];

function openPage(transport) {
  const socket = io(server.url, { auth: { protocol: 1 }, transports: [transport], forceNew: true });
  onTestFinished(() => socket.close());
  const news = [];
  socket.on('news', (item) => news.push(item));
  return { news, ask: (name, message) => socket.emitWithAck(name, message) };
}

test.each(['websocket', 'polling'])('two friends open a table, roll and cheer, over %s', async (transport) => {
  const [ana, ben] = [openPage(transport), openPage(transport)];
  const [anas, bens] = ['a', 'b'].map((letter) => transport.padEnd(32, letter));
  const { code } = await ana.ask('open-table', { token: anas, animal: 'fox', name: 'Ana', settings });
  const me = { id: string, animal: 'fox', name: 'Ana' };
  expect(await ben.ask('peek', { code })).toMatchObject({
    door: { code, kind: 'table', namesAllowed: true, locked: false, people: [{ player: me, away: true }] },
  });
  expect(await ben.ask('join', { code, token: bens, animal: 'owl' })).toEqual({ ok: true, code });
  await ben.ask('enter', { as: 'player', code, token: bens });
  const enter = () => ana.ask('enter', { as: 'player', code, token: anas });
  const people = [{ player: me, away: false, place: 'waiting' }, { player: { animal: 'owl' } }];
  const view = { role: 'player', code, kind: 'table', phase: 'lobby', paused: false, settings, me, people };
  expect(await enter()).toMatchObject({
    picture: { n: 1, now: number, view: { ...view, host: string, table: null, help: null }, game: null },
  });

  expect(await ana.ask('act', { id: 'start', action: { type: 'start' } })).toEqual({ ok: true });
  const { game } = (await enter()).picture;
  expect(game).toMatchObject({ log: [{ type: 'opened', game: game.id, settings, by: 'table' }], attempts: [] });
  const roll = { id: 'roll', game: game.id, revision: 1, command: { type: 'roll' } };
  const events = [{ type: 'rolled', chair: 0, dice: [number, number], at: number, by: string }];
  expect(await ana.ask('move', roll)).toEqual({ ok: true, news: { n: number, type: 'events', events } });
  expect(await ana.ask('move', roll)).toEqual({ ok: true });
  await ana.ask('cheer', { cheer: 'wow' });
  await expect.poll(() => ben.news).toContainEqual({ n: number, type: 'cheer', by: string, cheer: 'wow' });
  expect(ben.news).toContainEqual({ n: number, type: 'events', events });
});

test('a teacher opens a class and starts a lesson, which the projector shows', async () => {
  const [teacher, pupil, projector] = ['websocket', 'websocket', 'websocket'].map(openPage);
  const [secret, token] = ['t', 'p'].map((letter) => letter.repeat(32));
  const { code } = await teacher.ask('open-class', { secret, settings });
  await pupil.ask('join', { code, token, animal: 'cat', name: 'Cy' });
  await pupil.ask('enter', { as: 'player', code, token });
  const enter = () => teacher.ask('enter', { as: 'teacher', secret });
  await enter();
  expect(await teacher.ask('teach', { id: 'start', order: { type: 'start' } })).toEqual({ ok: true });

  const { view } = (await enter()).picture;
  const player = { id: string, animal: 'cat', name: 'Cy' };
  const lesson = { code, phase: 'playing', paused: false, locked: false, totals: { sumsSolved: 0 } };
  const table = { number: 1, round: 1, rounds: 1 };
  expect(view).toMatchObject({
    ...lesson,
    role: 'teacher',
    settings,
    namesAllowed: true,
    help: 'self',
    sameDeal: false,
    lessons: [{ number: 1, startedAt: number }],
    pupils: [{ player, away: false, help: 'self', removed: false, table: 1, waiting: false }],
    claims: [],
    tables: [{ ...table, step: 'roll', awaited: expect.any(Array), activeAt: number, stuck: null }],
  });
  const hand = { chair: 0, player, seat: null, total: null, status: 'waiting', standIn: false, stars: 0 };
  expect(view.tables[0].hands[0]).toMatchObject(hand);
  expect((await projector.ask('enter', { as: 'projector', code, key: view.projectorKey })).picture.view).toMatchObject({
    ...lesson,
    role: 'projector',
    firstDeal: null,
    pupils: [player],
    tables: [{ ...table, finished: false, players: expect.any(Array), waiting: [] }],
  });
});
