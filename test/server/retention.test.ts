import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SOURCES_PATH } from '../../src/protocol/records.ts';
import { newClass } from '../../src/server/classes/class-room.ts';
import { newTable } from '../../src/server/friends/friends.ts';
import { createRooms } from '../../src/server/live/rooms.ts';
import { updateRoster } from '../../src/server/room/room.ts';
import { hashToken } from '../../src/server/secrets.ts';
import { openDatabase } from '../../src/server/store/database.ts';
import { createStore } from '../../src/server/store/store.ts';
import { sweepRegularly } from '../../src/server/sweep.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { asTeacher, comeBack, connect } from '../support/client.ts';
import { testClock } from '../support/clock.js';
import { link } from '../support/homework.ts';
import { OK, ownProcess, ownServer, refused, sharedPostgres, startLesson } from '../support/online.ts';
import { temporaryFolder } from '../support/server.ts';

const postgres = sharedPostgres('the tests of retention on PostgreSQL');
const HOUR = 3600_000;
const DAY = 24 * HOUR;
const log = { ...console, info() {} };

test('after a start with the date years ahead, the teacher opens the class and it is all there', async () => {
  const server = await ownProcess();
  const { teacher, pupils } = await startLesson(server.url, 1);
  const { me } = pupils[0].view;
  for (const client of [teacher, ...pupils]) client.close();
  await server.stop();
  await server.jump(1000 * DAY);
  await server.restart();

  const visitor = connect(server.url);
  expect(await visitor.send('peek', { code: teacher.code })).toEqual(refused('not-found'));
  expect(server.output()).toContain(
    "It holds 1 class.\nSet aside as idle: 1. If that is a surprise, check this computer's date",
  );
  expect(await visitor.enter({ as: 'teacher', secret: teacher.token })).toMatchObject(OK);
  expect(visitor.view.lessons).toHaveLength(1);
  expect((await comeBack(server.url, pupils[0])).view.me).toEqual(me);
});

test('deleted work is erased after seven days, though nobody changes its class', async () => {
  const data = temporaryFolder();
  const server = await ownServer({ args: ['--data', data] });
  const { teacher, pupils } = await startLesson(server.url, 1);
  const payloads = ['Ana', 'Zoltan'].map((name) => link(name).split('/').at(-1));
  await teacher.change({ type: 'hand-ins', payloads });
  const senders = async () => (await (await asTeacher(server.url, SOURCES_PATH, teacher.token)).json()).sources;
  const { id, child } = (await senders()).find(({ name }) => name === 'Zoltan');
  await teacher.change({ type: 'move', children: [], sources: [{ id, child, deleted: true }] });
  for (const client of [teacher, ...pupils]) client.close();

  for (const [days, isKept] of [
    [6, true],
    [2, false],
  ]) {
    await server.stop();
    await server.jump(days * DAY);
    await server.restart();
    expect((await senders()).map(({ name }) => name).sort()).toEqual(isKept ? ['Ana', 'Zoltan'] : ['Ana']);
  }
  await server.stop();
  expect(readFileSync(join(data, 'one-hundred.sqlite')).includes(id)).toBe(false);
});

for (const dialect of ['sqlite', 'postgres']) {
  /** A database with the class C and the table T, both last used at `usedAt`. */
  async function school(usedAt = Date.now()) {
    const where = dialect === 'sqlite' ? { data: temporaryFolder() } : { databaseUrl: await postgres.newDatabase() };
    const database = await openDatabase(where, log);
    onTestFinished(() => database.close());
    const store = createStore(database, testClock());
    await store.create(newClass('C', DEFAULT_SETTINGS), hashToken('secret'), usedAt);
    await store.create(newTable('T', DEFAULT_SETTINGS, 'key', { animal: 'fox' }), hashToken('token'), usedAt);

    async function start({ ahead = 0, keepClasses = 400 } = {}) {
      const clock = testClock(ahead);
      const own = createStore(database, clock);
      const rooms = createRooms(own, log, clock);
      const stopSweeping = await sweepRegularly({ store: own, rooms, log, clock }, keepClasses);
      const stop = () => Promise.all([stopSweeping(), rooms.close()]);
      onTestFinished(stop);
      async function runFor(days) {
        for (let day = 0; day < days; day++) await clock.later(DAY);
      }
      return { clock, rooms, stop, runFor };
    }

    async function stateOf(code) {
      if (await store.read(code)) return 'open';
      const entries = await database.db.selectFrom('entries').selectAll().where('room', '=', code).execute();
      return entries.length > 0 ? 'set aside' : 'erased';
    }
    return { start, stateOf };
  }

  describe.skipIf(dialect === 'postgres' && !postgres)(`on ${dialect}`, () => {
    test('a class is set aside after 400 idle days, and erased after 30 more of running, in any number of runs', async () => {
      const { start, stateOf } = await school();
      const first = await start({ ahead: 399.5 * DAY });
      expect(await stateOf('C')).toBe('open');
      await first.runFor(1);
      expect(await stateOf('C')).toBe('set aside');
      await first.runFor(29);
      await first.stop();

      // A laptop that serves for less than an hour at a time, and is off for years in between.
      for (let lesson = 1; lesson <= 32; lesson++) {
        const { clock, stop } = await start({ ahead: lesson * 1000 * DAY });
        expect(await stateOf('C')).toBe('set aside');
        await clock.later(0.76 * HOUR);
        await stop();
      }
      await start({ ahead: 1000 * DAY });
      expect(await stateOf('C')).toBe('erased');
    });

    test.each([
      ['a date ten years ahead', { ahead: 3650 * DAY }],
      ['too short a --keep-classes', { keepClasses: 1 }],
    ])('starts with %s destroy nothing, and the next sound start brings it all back', async (_fault, mistake) => {
      const { start, stateOf } = await school(Date.now() - 3 * DAY);
      for (let again = 0; again < 3; again++) await (await start(mistake)).stop();
      expect([await stateOf('C'), await stateOf('T')]).toEqual(['set aside', 'open']);
      await (await start()).runFor(2);
      expect([await stateOf('C'), await stateOf('T')]).toEqual(['open', 'open']);
    });

    test('jumps of the date, and a computer that sleeps for a year, do not use up the 30 days', async () => {
      const { start, stateOf } = await school();
      const { clock } = await start({ ahead: 500 * DAY });
      clock.jump(500 * DAY);
      await clock.later(HOUR);
      await clock.later(365 * DAY);
      expect(await stateOf('C')).toBe('set aside');
    });

    test('a class last used under a slow clock comes back for its teacher, for a whole new period', async () => {
      const { start, stateOf } = await school(Date.now() - 730 * DAY);
      const { rooms, runFor } = await start();
      await runFor(29);
      expect([await rooms.find('C'), await rooms.classOf('a guess')]).toEqual([undefined, undefined]);
      expect((await rooms.classOf('secret')).code).toBe('C');
      await runFor(35);
      expect(await stateOf('C')).toBe('open');
    });

    test('a jump of the date during a lesson does not interrupt it', async () => {
      const { start, stateOf } = await school();
      const { rooms, clock } = await start();
      const { queue } = await rooms.find('C');
      clock.jump(1000 * DAY);
      await clock.later(HOUR);
      await queue.reread();
      expect(await queue.run((room) => updateRoster(room, { locked: true }))).toBeUndefined();
      expect(await stateOf('C')).toBe('open');
    });

    test('several instances count each day once', async () => {
      const { start, stateOf } = await school(Date.now() - 500 * DAY);
      const instances = [await start(), await start()];
      const runFor = async (days) => {
        for (let half = 0; half < 2 * days; half++)
          await Promise.all(instances.map(({ clock }) => clock.later(DAY / 2)));
      };
      await runFor(29);
      expect(await stateOf('C')).toBe('set aside');
      await runFor(2);
      expect(await stateOf('C')).toBe('erased');
    });
  });
}
