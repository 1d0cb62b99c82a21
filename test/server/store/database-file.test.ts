import { closeSync, copyFileSync, openSync, readFileSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newToken } from '../../../src/protocol/codes.ts';
import { ANSWERS_PATH } from '../../../src/protocol/records.ts';
import { DATABASE_FILE, openSqlite } from '../../../src/server/store/sqlite.ts';
import { DEFAULT_SETTINGS } from '../../../src/table/settings.ts';
import { asTeacher, comeBack, connect, nextCommand, openClass, openTable } from '../../support/client.ts';
import { OK, openDatabase, ownProcess, playUntil, refused, threeFriends } from '../../support/online.ts';
import { temporaryFolder } from '../../support/server.ts';

const PAGE_BYTES = 4096;
const SAMPLE = readFileSync('test/samples/database-1.sqlite');
const sample = JSON.parse(readFileSync('test/samples/database-1.json', 'utf8'));

const fileIn = (data) => join(data, DATABASE_FILE);
const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;
const newClass = () => ({ secret: newToken(), settings: DEFAULT_SETTINGS });

function folderWith(bytes) {
  const data = temporaryFolder();
  writeFileSync(fileIn(data), bytes);
  return data;
}

test('while another program holds the write lock the server is unhealthy, and afterwards it saves again', async () => {
  const server = await ownProcess();
  const mover = await playUntil(await threeFriends(server.url), 'answer');
  const other = openDatabase(server);
  other.exec('begin immediate');
  expect(await connect(server.url).send('open-class', newClass())).toEqual(refused('cannot-save'));
  expect(await health(server)).toBe(503);

  other.exec('rollback');
  expect(await mover.move(nextCommand(mover))).toMatchObject(OK);
  expect(await health(server)).toBe(200);
});

describe('damage', () => {
  const zeroed = (page) => Buffer.from(SAMPLE).fill(0, page * PAGE_BYTES, (page + 1) * PAGE_BYTES);

  test('is found on opening, wherever a page is zeroed and wherever the file is cut', () => {
    const pages = Array.from({ length: SAMPLE.length / PAGE_BYTES }, (_, page) => zeroed(page));
    const cuts = [1, 100, PAGE_BYTES, SAMPLE.length - 1].map((bytes) => SAMPLE.subarray(0, -bytes));
    for (const bytes of [...pages, ...cuts]) {
      const data = folderWith(bytes);
      expect(() => openSqlite(data, console)).toThrow('is damaged');
      expect(readFileSync(fileIn(data)).equals(bytes)).toBe(true);
    }
  });

  test('stops the start, with the name of the file and how to restore it', async () => {
    const data = folderWith(SAMPLE.subarray(0, -100));
    await expect(ownProcess({ data })).rejects.toThrow(
      `error: ${fileIn(data)} is damaged (its end is cut off), and has not been changed. To restore it, move`,
    );
  });

  test("leaves a killed server's write-ahead log as it was, also beside an emptied file", async () => {
    const server = await ownProcess({ data: folderWith(SAMPLE), ahead: sample.savedAt - Date.now() });
    await server.kill();
    const path = fileIn(server.data);
    const log = readFileSync(`${path}-wal`);
    const whole = readFileSync(path);
    await server.restart();
    await openTable(server.url);
    await server.kill();
    const unsaved = readFileSync(`${path}-wal`);
    expect(unsaved.length).toBeGreaterThan(log.length);

    // All but the first page: the log holds newer copies of some, and blanking only those would lose nothing.
    for (const bytes of [Buffer.from(whole).fill(0, PAGE_BYTES), Buffer.alloc(0)]) {
      writeFileSync(path, bytes);
      expect(() => openSqlite(server.data, console)).toThrow('is damaged');
      expect([readFileSync(path).equals(bytes), readFileSync(`${path}-wal`).equals(unsaved)]).toEqual([true, true]);
    }
  });

  test('found later is not an outage: it is logged, nothing more is saved, and the server stays unhealthy', async () => {
    const server = await ownProcess({ data: folderWith(SAMPLE), ahead: sample.savedAt - Date.now() });
    openDatabase(server).exec('pragma wal_checkpoint(truncate)');
    const [{ rootpage }] = openDatabase(server)
      .prepare("select rootpage from sqlite_schema where name = 'attempts'")
      .all();
    const file = openSync(fileIn(server.data), 'r+');
    writeSync(file, Buffer.alloc(PAGE_BYTES), 0, PAGE_BYTES, (rootpage - 1) * PAGE_BYTES);
    closeSync(file);
    // Another program's write makes the server forget the pages that it has read.
    openDatabase(server).exec('pragma user_version = 1');

    expect((await asTeacher(server.url, ANSWERS_PATH, sample.secret)).status).toBe(500);
    expect(await connect(server.url).send('open-class', newClass())).toEqual(refused('server-error'));
    expect(await health(server)).toBe(500);
    await server.kill();
    expect(server.output()).toMatch(/one-hundred.sqlite is damaged, and nothing more will be saved.*To restore it/);
  });
});

test('the greeting names the file, and says that it is new or how many classes it holds', async () => {
  const server = await ownProcess({ data: folderWith('') });
  await Promise.all([openClass(server.url), openClass(server.url), openTable(server.url)]);
  expect(server.output()).toContain(`kept in ${fileIn(server.data)}\nThis is a new, empty database.\n`);
  await server.restart();
  expect(server.output()).toContain(`kept in ${fileIn(server.data)}\nIt holds 2 classes.\n`);
});

test('--data that names the file, whether or not it is there yet, says what to type', () => {
  for (const data of [folderWith(SAMPLE), temporaryFolder()]) {
    expect(() => openSqlite(fileIn(data), console)).toThrow(`Type: --data "${data}"`);
  }
});

test('after a clean stop the one file is the whole database', async () => {
  const server = await ownProcess();
  const mover = await playUntil(await threeFriends(server.url), 'decide');
  const { game } = mover.snapshot;
  expect(await server.stop()).toBe(0);
  expect(statSync(`${fileIn(server.data)}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);

  const data = temporaryFolder();
  copyFileSync(fileIn(server.data), fileIn(data));
  const copy = await ownProcess({ data });
  expect((await comeBack(copy.url, mover)).snapshot.game).toEqual(game);
});

test('a second server on the file is refused, and a killed one leaves no lock', async () => {
  const first = await ownProcess();
  const { data } = first;
  await expect(ownProcess({ data })).rejects.toThrow(`error: another server is using ${fileIn(data)}. Stop it`);
  const host = await openTable(first.url);
  await first.kill();
  expect((await comeBack((await ownProcess({ data })).url, host)).view.code).toBe(host.code);
});
