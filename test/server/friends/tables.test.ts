import { describe, expect, test } from 'vitest';
import { answerTo } from '../../../src/arithmetic/sum.ts';
import { newToken, writeCode } from '../../../src/protocol/codes.ts';
import { MAX_AT_TABLE } from '../../../src/protocol/limits.ts';
import { DEFAULT_SETTINGS } from '../../../src/table/settings.ts';
import { stepOf } from '../../../src/table/step.ts';
import { answer, comeBack, connect, join, openTable, playOn, stepType } from '../../support/client.ts';
import {
  drained,
  idOf,
  inStep,
  OK,
  ONE_ROUND,
  personSeenBy,
  playUntil,
  refused,
  sharedServer,
  threeFriends,
} from '../../support/online.ts';

const server = sharedServer();
const chairOf = (child, other = child) => child.state.players.findIndex(({ id }) => id === idOf(other));

describe('the lobby', () => {
  test('a code is taken in any case, with spaces or dashes', async () => {
    const { code } = await openTable(server.url);
    for (const typed of [code.toLowerCase(), ` ${writeCode(code)} `, [...code].join('-')]) {
      expect((await join(server.url, typed)).code).toBe(code);
    }
  });

  test('opening and joining twice make one table and one person', async () => {
    const host = await openTable(server.url);
    const opening = { token: host.token, animal: 'fox', settings: DEFAULT_SETTINGS };
    expect(await host.send('open-table', opening)).toEqual({ ok: true, code: host.code });

    const [first, second] = [connect(server.url), connect(server.url)];
    const joining = { code: host.code, token: first.token, animal: 'cat' };
    await Promise.all([first.send('join', joining), second.send('join', joining)]);
    await drained(host);
    expect(host.view.people).toHaveLength(2);

    const racing = { ...opening, token: newToken() };
    const [a, b] = await Promise.all([first.send('open-table', racing), second.send('open-table', racing)]);
    expect(a).toEqual({ ok: true, code: b.code });
  });

  test('a name is tidied, and can be changed until the start', async () => {
    const host = await openTable(server.url, { name: '  Zoë \n\u202e B ' });
    expect(host.view.me.name).toBe('Zoë B');
    await host.act({ type: 'who', animal: 'lion', name: "'; drop table rooms" });
    expect(host.view.me).toMatchObject({ animal: 'lion', name: "'; drop table rooms" });
    await host.act({ type: 'start' });
    expect(await host.act({ type: 'who', animal: 'cat' })).toEqual(refused('not-now'));
  });

  test('only the host chooses settings, removes and starts, and computers take the free seats', async () => {
    const host = await openTable(server.url);
    const friend = await join(server.url, host.code);
    const settings = { ...DEFAULT_SETTINGS, rounds: 1, computers: 'beginner' };
    for (const action of [{ type: 'settings', settings }, { type: 'start' }, { type: 'remove', player: idOf(host) }]) {
      expect(await friend.act(action)).toEqual(refused('not-allowed'));
    }
    await host.act({ type: 'settings', settings: { ...settings, seed: 'rigged', realCards: true } });
    await host.act({ type: 'start' });
    expect(host.state.settings).toEqual(settings);
    expect(host.state.players.map(({ computer }) => computer)).toEqual([undefined, undefined, 'beginner']);
  });

  test('a table takes only so many', async () => {
    const host = await openTable(server.url);
    await Promise.all(Array.from({ length: MAX_AT_TABLE - 1 }, () => join(server.url, host.code)));
    await expect(join(server.url, host.code)).rejects.toThrow('full');
  });

  test('the next arrival is host while the first is away, but cannot remove them', async () => {
    const host = await openTable(server.url);
    const hostId = idOf(host);
    const friend = await join(server.url, host.code);
    host.close();
    await friend.until(() => friend.view.host === idOf(friend));
    expect(await friend.act({ type: 'remove', player: hostId })).toEqual(refused('not-allowed'));
    expect(await friend.act({ type: 'start' })).toEqual(OK);
    expect((await comeBack(server.url, host)).view).toMatchObject({ host: hostId, phase: 'playing' });
  });
});

describe('a game', () => {
  test('three friends play a match, see one log, and play again together', async () => {
    const friends = await threeFriends(server.url);
    await Promise.all(friends.map((friend) => playOn(friend)));
    const [{ snapshot, state }] = friends;
    for (const friend of friends) expect(friend.snapshot.game.log).toEqual(snapshot.game.log);
    expect(state.earlier).toHaveLength(2);

    await Promise.all(friends.map((friend) => friend.act({ type: 'again', game: state.game })));
    expect(new Set(friends.map((friend) => friend.state.game)).size).toBe(1);
    expect(friends[0].state.game).not.toBe(state.game);
    expect(friends[0].state.players).toEqual(state.players);
    expect(await friends[0].act({ type: 'again', game: friends[0].state.game })).toEqual(refused('not-now'));
    expect(await friends[0].send('move', { ...friends[0].request({ type: 'roll' }), game: state.game })).toEqual(
      refused('out-of-date'),
    );
  });

  test('a refused move says why, and changes nothing', async () => {
    const friends = await threeFriends(server.url);
    const mover = await playUntil(friends, 'answer');
    const other = friends.find((friend) => friend !== mover);
    const before = mover.snapshot.game;
    expect(await other.move(answer(1))).toEqual(refused('not-your-turn'));
    expect(await mover.move({ type: 'stay' })).toEqual(refused('not-now'));
    expect(await mover.move(answer('lots'))).toEqual(refused('not-a-number'));
    expect(await mover.move({ type: 'supply-cards', ranks: ['10', '10'] })).toEqual(refused('not-now'));
    expect(await mover.send('move', { ...mover.request(answer(1)), revision: 1 })).toEqual(refused('out-of-date'));
    expect((await comeBack(server.url, mover)).snapshot.game).toEqual(before);
  });

  test('a wrong answer and its hints reach nobody else, not even as a gap', async () => {
    const friends = await threeFriends(server.url);
    const watcher = await join(server.url, friends[0].code);
    const mover = await playUntil(friends, 'answer');
    const others = [...friends.filter((friend) => friend !== mover), watcher];
    for (const other of others) await other.until(() => other.view.people.filter(({ away }) => !away).length === 4);
    await inStep([mover, ...others]);
    for (const other of others) other.received.length = 0;

    await mover.move({ type: 'answer', typed: '98765', help: 'picture', hints: 2 });
    await mover.move(answer(answerTo(stepOf(mover.state).sum)));
    expect(mover.snapshot.game.attempts).toMatchObject([{ typed: '98765', hints: 2 }, { hints: 0 }]);
    await inStep([mover, ...others]);
    for (const other of others) {
      expect(other.received.filter(({ type }) => type !== 'heartbeat')).toEqual([
        { n: expect.any(Number), type: 'events', events: expect.any(Array) },
      ]);
      expect((await comeBack(server.url, other)).snapshot.game.attempts).toEqual([]);
    }
  });

  test('the code gives no power over a seat', async () => {
    const [ana] = await threeFriends(server.url);
    const stranger = connect(server.url);
    const roll = ana.request({ type: 'roll' });
    expect(await stranger.send('move', roll)).toEqual(refused('not-entered'));
    expect(await stranger.enter({ as: 'player', code: ana.code, token: newToken() })).toEqual(refused('not-found'));
    const token = newToken();
    await stranger.send('sign-in', { code: ana.code, token, pupil: idOf(ana) });
    await stranger.enter({ as: 'player', code: ana.code, token });
    expect(await stranger.send('move', roll)).toEqual(refused('not-allowed'));

    const watcher = await join(server.url, ana.code, { name: 'Ana' });
    expect(await watcher.send('move', { ...roll, player: idOf(ana) })).toEqual(refused('not-at-table'));
    expect(await watcher.act({ type: 'fill-in', player: idOf(ana) })).toEqual(refused('not-allowed'));
    expect(await watcher.act({ type: 'remove', player: idOf(ana) })).toEqual(refused('not-allowed'));
  });

  test("a late arrival watches, and takes a computer's seat at the next round", async () => {
    const host = await openTable(server.url);
    await host.act({ type: 'start' });
    await playUntil([host], 'round-over');
    const late = await join(server.url, host.code);
    expect(personSeenBy(late, idOf(late)).place).toBe('watching');
    expect(late.snapshot.game.log).toEqual(host.snapshot.game.log);

    await late.act({ type: 'sit', wanted: true });
    expect(personSeenBy(late, idOf(late)).place).toBe('waiting');
    expect(chairOf(late)).toBe(-1);
    await host.move({ type: 'next-round' });
    await late.until(() => personSeenBy(late, idOf(late)).place === 'playing' && chairOf(late) > 0);
    await Promise.all([playOn(host), playOn(late)]);
    expect(late.snapshot.game.log.some(({ by }) => by === idOf(late))).toBe(true);
  });

  test('a computer fills in for someone who has gone, until they return', async () => {
    const [ana, ben, cy] = await threeFriends(server.url, ONE_ROUND);
    const anaId = idOf(ana);
    expect(await ben.act({ type: 'fill-in', player: anaId })).toEqual(refused('still-here'));
    ana.close();
    await ben.until(() => personSeenBy(ben, anaId).away);
    expect(await ben.act({ type: 'fill-in', player: anaId })).toEqual(OK);
    await Promise.all([playOn(ben), playOn(cy)]);

    await ben.act({ type: 'again', game: ben.state.game });
    expect(ben.state.standIns).toEqual(['until-back', null, null]);
    const back = await comeBack(server.url, ana);
    expect(back.state.standIns).toEqual([null, null, null]);
    expect(chairOf(back)).toBe(0);
  });

  test('someone removed, or who leaves, gives their seat to a computer', async () => {
    const [ana, ben, cy] = await threeFriends(server.url, ONE_ROUND);
    const roll = ben.request({ type: 'roll' });
    await ana.act({ type: 'remove', player: idOf(ben) });
    await ben.until(() => ben.view.role === 'outside');
    expect(ben.snapshot).toMatchObject({ view: { reason: 'removed' }, game: null });
    expect(await ben.send('move', roll)).toEqual(refused('removed'));
    expect(await ben.send('join', { code: ben.code, token: ben.token, animal: 'owl' })).toEqual(refused('removed'));

    await ana.act({ type: 'leave' });
    expect(ana.view).toEqual({ role: 'outside', reason: 'left' });
    await playOn(cy);
    expect(cy.view.host).toBe(idOf(cy));
    expect(cy.state.players.filter(({ computer }) => computer)).toHaveLength(2);
  });

  test('a watcher can sit down when all the players have left', async () => {
    const host = await openTable(server.url);
    await host.act({ type: 'start' });
    const watcher = await join(server.url, host.code);
    await host.act({ type: 'leave' });
    await watcher.act({ type: 'sit', wanted: true });
    expect([stepType(watcher), chairOf(watcher)]).toEqual(['roll', 0]);
  });

  test('cheers are fixed, reach the table, and cannot flood it', async () => {
    const [ana, ben] = await threeFriends(server.url);
    expect(await ana.send('cheer', { cheer: 'you smell' })).toEqual(refused('bad-message'));
    const replies = await Promise.all(Array.from({ length: 6 }, () => ana.send('cheer', { cheer: 'wow' })));
    expect(replies.at(-1)).toEqual(refused('too-fast'));
    await drained(ben);
    expect(ben.received.filter(({ type }) => type === 'cheer')).toMatchObject(
      Array(5).fill({ by: idOf(ana), cheer: 'wow' }),
    );
  });
});
