import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, test } from 'vitest';
import { newToken } from '../../src/protocol/codes.ts';
import { ANSWERS_PATH } from '../../src/protocol/records.ts';
import { DATABASE_FILE } from '../../src/server/store/sqlite.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { answer, asTeacher, comeBack, connect, nextCommand, openTable, playOn } from '../support/client.ts';
import {
  drained,
  OK,
  openDatabase,
  ownProcess,
  ownServer,
  playUntil,
  refused,
  threeFriends,
} from '../support/online.ts';
import { temporaryFolder } from '../support/server.ts';

const toldEvents = ({ received }) => received.flatMap((each) => (each.type === 'events' ? each.events : []));

test.each(['kill', 'stop'])(
  'every table carries on by itself after a %s in mid-play, and keeps all it was told',
  async (end) => {
    const server = await ownProcess();
    const tables = await Promise.all(Array.from({ length: 4 }, () => threeFriends(server.url)));
    const everyone = tables.flat();
    const playing = Promise.all(everyone.map((child) => playOn(child)));
    await everyone[0].until(() => everyone[0].state.revision > 12);
    expect(await server[end]()).toBe(end === 'stop' ? 0 : null);
    await server.restart();
    await playing;

    for (const child of everyone) {
      const { log, attempts } = (await comeBack(server.url, child)).snapshot.game;
      expect(log).toEqual(child.snapshot.game.log);
      expect(log).toEqual(expect.arrayContaining(toldEvents(child)));
      expect(attempts).toHaveLength(log.filter(({ type, by }) => type === 'solved' && by === child.view.me.id).length);
    }
  },
);

test('a repeat does nothing after a restart either', async () => {
  const server = await ownServer();
  const mover = await playUntil(await threeFriends(server.url), 'answer');
  const wrong = mover.request(answer(999));
  await mover.send('move', wrong);
  const host = await openTable(server.url);
  await host.act({ type: 'who', animal: 'cat' }, 'first');
  await host.act({ type: 'who', animal: 'lion' }, 'second');
  await server.restart();

  expect(await mover.send('move', wrong)).toEqual(OK);
  expect(mover.snapshot.game.attempts).toHaveLength(1);
  expect(await host.act({ type: 'who', animal: 'cat' }, 'first')).toEqual(OK);
  expect(host.view.me.animal).toBe('lion');
});

async function expectRefusedUntilMended(server, breakIt) {
  const friends = await threeFriends(server.url);
  const mover = await playUntil(friends, 'answer');
  const { log } = mover.snapshot.game;
  const request = mover.request(nextCommand(mover));
  const opening = { token: newToken(), animal: 'cat', settings: DEFAULT_SETTINGS };

  const mend = breakIt();
  expect(await mover.send('move', request)).toEqual(refused('cannot-save'));
  expect(await mover.send('open-table', opening)).toEqual(refused('cannot-save'));
  expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
  await Promise.all(friends.map(drained));
  for (const friend of [...friends, await comeBack(server.url, mover)]) expect(friend.snapshot.game.log).toEqual(log);

  mend();
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(await mover.send('move', request)).toMatchObject(OK);
  expect(await mover.send('open-table', opening)).toMatchObject(OK);
  await server.restart();
  await drained(mover);
  expect(mover.snapshot.game.attempts.map(({ id }) => id)).toEqual([request.id]);
  expect(server.output()).toContain('could not store or read a room');
}

test.skipIf(spawnSync('prlimit', ['--version']).error)(
  'when the disk takes no more, a move is refused and can be sent again',
  async () => {
    const server = await ownProcess();
    const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', String(server.pid()), `--fsize=${bytes}:`]);
    await expectRefusedUntilMended(server, () => {
      limitFiles(1);
      return () => limitFiles('unlimited');
    });
  },
);

test('when the database fails, a move is refused and can be sent again', async () => {
  const server = await ownProcess();
  const database = openDatabase(server);
  await expectRefusedUntilMended(server, () => {
    database.exec("create trigger fail before insert on entries begin select raise(abort, 'broken'); end");
    return () => database.exec('drop trigger fail');
  });
});

test('one damaged room harms no other, and its text stays out of the log', async () => {
  const server = await ownProcess();
  const [damaged, sound] = [await openTable(server.url), await openTable(server.url)];
  openDatabase(server).prepare('update rooms set roster = ? where code = ?').run('Zelda', damaged.code);
  await server.restart();
  await expect(comeBack(server.url, damaged)).rejects.toThrow('server-error');
  expect(await sound.act({ type: 'start' })).toEqual(OK);
  expect(server.output()).not.toContain('Zelda');
});

test('a version 1 database opens, and its games go on', async () => {
  const sample = JSON.parse(readFileSync('test/samples/database-1.json', 'utf8'));
  const data = temporaryFolder();
  copyFileSync('test/samples/database-1.sqlite', joinPath(data, DATABASE_FILE));
  const server = await ownServer({ data, ahead: sample.savedAt - Date.now() });

  const players = await Promise.all(sample.players.map((player) => comeBack(server.url, player)));
  expect(players.map(({ snapshot }) => snapshot.game)).toEqual(sample.players.map(({ game }) => game));
  await comeBack(server.url, sample.claimant);
  const teacher = connect(server.url);
  await teacher.enter({ as: 'teacher', secret: sample.secret });
  const { help, pupils, claims, tables, ...rest } = sample.teacherView;
  expect(teacher.view).toMatchObject({
    ...rest,
    childSettings: { help },
    // A match is no longer scored in stars.
    tables: tables.map((table) => ({ ...table, hands: table.hands.map(({ stars, ...hand }) => hand) })),
    pupils: pupils.map(({ help, ...pupil }) => ({ ...pupil, settings: { help } })),
    claims: claims.map(({ pupil, ...claim }) => ({ ...claim, player: { id: pupil } })),
  });
  expect(await (await asTeacher(server.url, ANSWERS_PATH, sample.secret)).json()).toEqual(sample.answers);
  await Promise.all(players.map((player) => playOn(player)));
});

test('a database from a newer release is left alone, with a clear message', async () => {
  const server = await ownProcess();
  await server.stop();
  openDatabase(server).exec("insert into kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')");
  await expect(server.restart()).rejects.toThrow('written by a newer release');
});
