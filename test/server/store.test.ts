import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BEAT_MS } from '../../src/protocol/limits.ts';
import { createRooms } from '../../src/server/live/rooms.ts';
import { answersIn, spansOf } from '../../src/server/records.ts';
import { admit, emptyRoom } from '../../src/server/room/joining.ts';
import { startTables } from '../../src/server/room/lessons.ts';
import { updateRoster } from '../../src/server/room/room.ts';
import { openStorage } from '../../src/server/storage.ts';
import { toAppend } from '../../src/server/store/rows.ts';
import { DATABASE_FILE } from '../../src/server/store/sqlite.ts';
import { createStore, PAGE } from '../../src/server/store/store.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { testClock } from '../support/clock.js';
import { sharedPostgres } from '../support/online.ts';
import { temporaryFolder } from '../support/server.ts';

const postgres = sharedPostgres("the store's tests on PostgreSQL");
const AT = 1_800_000_000_000;

async function open(dialect) {
  const where = dialect === 'sqlite' ? { data: temporaryFolder() } : { databaseUrl: await postgres.newDatabase() };
  const storage = await openStorage(where, () => {});
  onTestFinished(() => storage.db.destroy());
  return { ...storage, store: createStore(storage, testClock()) };
}

async function newClass(store, code) {
  const room = admit(emptyRoom(code, 'class', DEFAULT_SETTINGS), 'key', { animal: 'fox', name: 'Zoë 🦊 \\ "' });
  await store.create(room, `opener of ${code}`, AT);
  return store.read(code);
}

const started = (room) => toAppend(startTables(room, undefined, false, { at: AT, isHere: () => true }), AT);

function withAttempts(room, count) {
  const attempt = (n) => ({
    id: `${n}`,
    player: 'zoe',
    question: `${n}`,
    help: 'none',
    hints: 0,
    sum: { left: 2, op: 'add', right: 2 },
    answer: 4,
    typed: '4\0',
    at: AT,
  });
  const unsaved = Array.from({ length: count }, (_, n) => ({
    game: room.games[0].id,
    events: [],
    attempt: attempt(n),
  }));
  return toAppend({ ...room, unsaved }, undefined);
}

test('SQLite syncs every commit, and its file is private', async () => {
  const { db, place } = await open('sqlite');
  const pragma = async (name) => (await sql.raw(`pragma ${name}`).execute(db)).rows[0][name];
  const FULL = 2;
  expect([await pragma('synchronous'), await pragma('journal_mode'), await pragma('secure_delete')]).toEqual([
    FULL,
    'wal',
    1,
  ]);
  if (process.platform !== 'win32') expect(statSync(join(place, DATABASE_FILE)).mode & 0o077).toBe(0);
});

test('an idle room leaves memory, and comes back as it was', async () => {
  const { store } = await open('sqlite');
  const room = await newClass(store, 'A');
  const clock = testClock();
  const beatFor = async (ms) => {
    for (let passed = 0; passed < ms; passed += BEAT_MS) await clock.later(BEAT_MS);
  };
  const rooms = createRooms(store, console, clock);
  const first = await rooms.find('A');
  const viewer = { access: { as: 'teacher' }, stream: { n: 0, clock, emit() {} } };
  first.audience.add(viewer);
  await beatFor(600_000);
  expect(await rooms.find('A')).toBe(first);

  first.audience.remove(viewer);
  await beatFor(60_000);
  expect(clock.timerCount()).toBe(0);
  const second = await rooms.find('A');
  expect(second).not.toBe(first);
  expect(second.queue.room()).toEqual(room);
});

test('an instance that writes without a break does not shut a slower one out', async () => {
  const { store } = await open('sqlite');
  await newClass(store, 'A');
  const listeners = [];
  const peersOf = (me) => ({
    publish: (word) => listeners[1 - me](word),
    subscribe: (listener) => listeners.push(listener),
  });
  const farAway = { ...store, append: (append) => delay(30).then(() => store.append(append)) };
  const instances = [store, farAway].map((each, me) => createRooms(each, console, testClock(), peersOf(me)));
  const [near, far] = await Promise.all(instances.map((rooms) => rooms.find('A')));

  let busy = true;
  const writing = [1, 2].map(async () => {
    while (busy) await near.queue.run((room) => updateRoster(room, { paused: !room.roster.paused }));
  });
  const refusal = await far.queue.run((room) => updateRoster(room, { locked: true }));
  busy = false;
  await Promise.all([...writing, ...instances.map((rooms) => rooms.close())]);
  expect([refusal, (await store.read('A')).roster.locked]).toEqual([undefined, true]);
});

for (const dialect of ['sqlite', 'postgres']) {
  describe.skipIf(dialect === 'postgres' && !postgres)(`the store on ${dialect}`, () => {
    test('gives back what was stored, whole or from where a reader had got to', async () => {
      const { store } = await open(dialect);
      const opened = await newClass(store, 'A');
      const { append, saved } = started(opened);
      await store.append(append);
      expect(await store.read('A')).toEqual(saved);
      expect(await store.read('A', saved)).toBe(saved);

      await store.append(withAttempts(saved, 2100).append);
      const whole = await store.read('A');
      expect(whole.totals.sumsSolved).toBe(2100);
      for (const known of [opened, saved]) expect(await store.read('A', known)).toEqual(whole);

      const first = await answersIn(store, 'A', spansOf(whole), 0);
      const second = await answersIn(store, 'A', spansOf(whole), first.next);
      expect([...first.answers, ...second.answers]).toEqual(
        whole.games[0].attempts.map((each) => ({ ...each, lesson: 1 })),
      );
      expect(second.next).toBeNull();
    });

    test('refuses a taken code or opener', async () => {
      const { store } = await open(dialect);
      await newClass(store, 'A');
      expect(await store.create(emptyRoom('A', 'table', DEFAULT_SETTINGS), 'other', AT)).toBe(false);
      expect(await store.create(emptyRoom('B', 'table', DEFAULT_SETTINGS), 'opener of A', AT)).toBe(false);
      expect([await store.count(), await store.openedBy('opener of A')]).toEqual([1, { code: 'A', kind: 'class' }]);
      expect([await store.untouchedSince('class', AT), await store.untouchedSince('class', AT + 1)]).toEqual([
        [],
        ['A'],
      ]);
    });

    test("commits many rooms' appends together, and a stale one fails alone", async () => {
      const { store, db } = await open(dialect);
      const rooms = [];
      for (const code of 'ABCDE') rooms.push(await newClass(store, code));
      const transactions = vi.spyOn(db, 'transaction');
      const firsts = rooms.map(started);
      await Promise.all(firsts.map(({ append }) => store.append(append)));
      expect(transactions).toHaveBeenCalledOnce();

      const seconds = firsts.map(({ saved }, index) => (index === 2 ? started(rooms[2]) : withAttempts(saved, 1)));
      expect(await Promise.all(seconds.map(({ append }) => store.append(append)))).toEqual([
        'stored',
        'stored',
        'stale',
        'stored',
        'stored',
      ]);
      expect(await store.read('C')).toEqual(firsts[2].saved);
    });

    test('erases a long room and no other, and takes no more for it', async () => {
      const { store, db } = await open(dialect);
      const kept = await newClass(store, 'B');
      const first = started(await newClass(store, 'A'));
      await store.append(first.append);
      const { append, saved } = withAttempts(first.saved, 2 * PAGE);
      await store.append(append);
      await store.erase('A');
      expect(await db.selectFrom('entries').select('room').execute()).toEqual([{ room: 'B' }]);
      expect([await store.read('A', saved), await store.read('B')]).toEqual([undefined, kept]);
      expect(await store.append(withAttempts(saved, 1).append)).toBe('stale');
    });
  });
}
