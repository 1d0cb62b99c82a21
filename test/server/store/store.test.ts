import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../../src/coach/seeds.ts';
import { HEARTBEAT_MS } from '../../../src/protocol/limits.ts';
import { newClass } from '../../../src/server/classes/class-room.ts';
import { startTables } from '../../../src/server/classes/lessons.ts';
import { CLASS } from '../../../src/server/classes/pupils.ts';
import { answersIn } from '../../../src/server/classes/report.ts';
import { createRooms } from '../../../src/server/live/rooms.ts';
import { attemptsOf, playsAfter } from '../../../src/server/room/history.ts';
import { updateRoster } from '../../../src/server/room/room.ts';
import { openDatabase } from '../../../src/server/store/database.ts';
import { toAppend } from '../../../src/server/store/rows.ts';
import { createStore, PAGE } from '../../../src/server/store/store.ts';
import { DEFAULT_SETTINGS } from '../../../src/table/settings.ts';
import { testClock } from '../../support/clock.js';
import { sharedPostgres } from '../../support/online.ts';
import { temporaryFolder } from '../../support/server.ts';

const postgres = sharedPostgres("the store's tests on PostgreSQL");
const AT = 1_800_000_000_000;

const placeFor = async (dialect) =>
  dialect === 'sqlite' ? { data: temporaryFolder() } : { databaseUrl: await postgres.newDatabase() };

async function open(dialect, where) {
  const database = await openDatabase(where ?? (await placeFor(dialect)), console);
  onTestFinished(() => database.close());
  return { ...database, store: createStore(database, testClock()) };
}

/** A store whose first query is followed by something that another instance does. */
function overtaken(database, meanwhile) {
  const pending = [meanwhile];
  const db = database.db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      await pending.pop()?.();
      return result;
    },
  });
  return createStore({ ...database, db }, testClock());
}

const context = () => ({ at: AT, isHere: () => true, random: seededRandom('store') });

async function storedClass(store, code) {
  const room = CLASS.join(
    newClass(code, DEFAULT_SETTINGS),
    { key: 'key', devices: [] },
    { animal: 'fox', name: 'Zoë 🦊 \\ "' },
    context(),
  );
  await store.create(newClass(code, DEFAULT_SETTINGS), `opener of ${code}`, AT);
  await store.append(toAppend({ ...room, revision: 1 }, AT).append);
  return store.read(code);
}

const started = (room) => toAppend(startTables(room, undefined, false, context()), AT);

/** Packed plays are deflated JSON, in which even the order of keys shows. */
const unpacked = (room) => ({
  ...room,
  games: room.games.map((game) => ({ ...game, history: playsAfter(game.history) })),
});

function withAttempts(room, count) {
  const sum = { left: 2, op: 'add', right: 2 };
  const answer = {
    player: room.roster.members[0].player.id,
    question: 'q',
    sum,
    answer: 4,
    typed: '4\0',
    help: 'none',
    hints: 0,
    at: AT,
  };
  const attempt = (n) => ({ id: `${n}`, ...answer });
  const unsaved = Array.from({ length: count }, (_, n) => ({
    game: room.games[0].id,
    events: [],
    attempts: [{ attempt: attempt(n), source: 'key', lesson: 1 }],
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
  if (process.platform !== 'win32') expect(statSync(place).mode & 0o077).toBe(0);
});

test('an idle room leaves memory, and comes back as it was', async () => {
  const { store } = await open('sqlite');
  const room = await storedClass(store, 'A');
  const clock = testClock();
  const beatFor = async (ms) => {
    for (let passed = 0; passed < ms; passed += HEARTBEAT_MS) await clock.later(HEARTBEAT_MS);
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
  await storedClass(store, 'A');
  const listeners = [];
  const peersOf = (me) => ({
    publish: (message) => listeners[1 - me](message),
    subscribe: (listener) => listeners.push(listener),
  });
  let busy = true;
  let written = 0;
  const heldBack = [];
  // The near instance's wait lasts until the test ends it, and until it waits, it wins every race.
  const stopped = { ...testClock(), after: (_ms, resume) => (busy ? heldBack.push(resume) : resume()) };
  async function slowAppend(append) {
    const before = written;
    while (written === before && heldBack.length === 0) await setImmediate();
    return store.append(append);
  }
  const instances = [
    createRooms(store, console, stopped, peersOf(0)),
    createRooms({ ...store, append: slowAppend }, console, testClock(), peersOf(1)),
  ];
  const [near, far] = await Promise.all(instances.map((rooms) => rooms.find('A')));

  const writing = [1, 2].map(async () => {
    for (; busy; written++) await near.queue.run((room) => updateRoster(room, { paused: !room.roster.paused }));
  });
  const refusal = await far.queue.run((room) => updateRoster(room, { locked: true }));
  busy = false;
  for (const resume of heldBack) resume();
  await Promise.all([...writing, ...instances.map((rooms) => rooms.close())]);
  expect([refusal, (await store.read('A')).roster.locked]).toEqual([undefined, true]);
});

for (const dialect of ['sqlite', 'postgres']) {
  describe.skipIf(dialect === 'postgres' && !postgres)(`the store on ${dialect}`, () => {
    test('gives back what was stored, whole or from where a reader had got to', async () => {
      const { store } = await open(dialect);
      const opened = await storedClass(store, 'A');
      const { append, saved } = started(opened);
      await store.append(append);
      expect(await store.read('A')).toEqual(saved);
      expect(await store.read('A', saved)).toBe(saved);

      await store.append(withAttempts(saved, 2100).append);
      const whole = await store.read('A');
      expect(whole.totals.sumsSolved).toBe(2100);
      for (const known of [opened, saved]) expect(unpacked(await store.read('A', known))).toEqual(unpacked(whole));

      const first = await answersIn(store, whole, {});
      const second = await answersIn(store, whole, { after: first.next });
      expect([...first.answers, ...second.answers]).toEqual(
        attemptsOf(playsAfter(whole.games[0].history)).map((each) => ({ ...each, lesson: 1 })),
      );
      expect(second.next).toBeNull();
    });

    // Only PostgreSQL has more than one writer.
    const shared = test.runIf(dialect === 'postgres');

    shared('a reader that is overtaken between its queries gets a whole state, and can go on from it', async () => {
      const database = await open(dialect);
      const { store } = database;
      const opened = await storedClass(store, 'A');
      const { append, saved } = started(opened);
      const reader = overtaken(database, () => store.append(append));
      const seen = await reader.read('A', opened);
      expect(await reader.read('A', seen)).toEqual(saved);
      expect(seen).toEqual(saved);
    });

    shared('a room that is erased while it is being read is gone, and one with a gap is a fault', async () => {
      const database = await open(dialect);
      const { store, db } = database;
      for (const code of 'AB') await store.append(started(await storedClass(store, code)).append);
      expect(await overtaken(database, () => store.erase('A')).read('A')).toBeUndefined();
      await db.deleteFrom('entries').where('revision', '=', 4).execute();
      await expect(store.read('B')).rejects.toThrow('entries are missing');
    });

    test('a row of the wrong shape is refused, without quoting it', async () => {
      const { store, db } = await open(dialect);
      await store.append(started(await storedClass(store, 'A')).append);
      await db.updateTable('entries').set({ events: '[{"type":"Zelda"}]' }).where('revision', '=', 4).execute();
      await expect(store.read('A')).rejects.toThrow(/^The stored events cannot be read, at "0.type"$/);
      await db.updateTable('rooms').set({ roster: '{"kind":"Zelda"}' }).execute();
      await expect(store.read('A')).rejects.toThrow(/^The stored roster cannot be read, at "kind"$/);
    });

    test('the health check fails while entries cannot be written, and leaves nothing behind', async () => {
      const { store, db } = await open(dialect);
      await Promise.all([store.check(), store.check()]);
      expect([await store.count(), await db.selectFrom('entries').selectAll().execute()]).toEqual([0, []]);
      await db.schema.alterTable('entries').renameTo('elsewhere').execute();
      await expect(store.check()).rejects.toThrow('entries');
      await db.schema.alterTable('elsewhere').renameTo('entries').execute();
      await store.check();
    });

    test('refuses a taken code or opener', async () => {
      const { store } = await open(dialect);
      await storedClass(store, 'A');
      expect(await store.create(newClass('A', DEFAULT_SETTINGS), 'other', AT)).toBe(false);
      expect(await store.create(newClass('B', DEFAULT_SETTINGS), 'opener of A', AT)).toBe(false);
      expect([await store.count(), await store.openedBy('opener of A')]).toMatchObject([
        1,
        { code: 'A', kind: 'class' },
      ]);
    });

    test("commits many rooms' appends together, and a stale one fails alone", async () => {
      const { store, db } = await open(dialect);
      const rooms = [];
      for (const code of 'ABCDE') rooms.push(await storedClass(store, code));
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
      const kept = await storedClass(store, 'B');
      const first = started(await storedClass(store, 'A'));
      await store.append(first.append);
      const { append, saved } = withAttempts(first.saved, 2 * PAGE);
      await store.append(append);
      await store.erase('A');
      for (const [table, rooms] of [
        ['entries', ['B']],
        ['sources', ['B']],
        ['attempts', []],
      ]) {
        expect((await db.selectFrom(table).select('room').distinct().execute()).map(({ room }) => room)).toEqual(rooms);
      }
      expect([await store.read('A', saved), await store.read('B')]).toEqual([undefined, kept]);
      expect(await store.append(withAttempts(saved, 1).append)).toBe('stale');
    });
  });
}
