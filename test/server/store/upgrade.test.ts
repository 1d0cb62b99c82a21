import { copyFileSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import Libsql from 'libsql';
import { describe, expect, test } from 'vitest';
import { giveTo } from '../../../src/classroom/class.ts';
import { labelOf } from '../../../src/learning/names.ts';
import { ANSWERS_PATH, REPORT_PATH, SOURCES_PATH } from '../../../src/protocol/records.ts';
import { openPostgres } from '../../../src/server/store/postgres.ts';
import { migrate } from '../../../src/server/store/schema.ts';
import { DATABASE_FILE } from '../../../src/server/store/sqlite.ts';
import { asTeacher, attemptAt, comeBack, connect, playOn, signIn } from '../../support/client.ts';
import { link } from '../../support/homework.ts';
import { ownServer, sharedPostgres } from '../../support/online.ts';
import { temporaryFolder } from '../../support/server.ts';

// Each sample was written by the release that it is named for, with what that release then said of it.

const postgres = sharedPostgres('upgrades on PostgreSQL');
const LAST_MIGRATION = { 1: '001-rooms', 4: '004-digests' };

async function upgraded(version, dialect) {
  const sample = JSON.parse(readFileSync(`test/samples/database-${version}.json`, 'utf8'));
  const data = temporaryFolder();
  const path = joinPath(data, DATABASE_FILE);
  copyFileSync(`test/samples/database-${version}.sqlite`, path);
  const args = dialect === 'SQLite' ? [] : ['--database-url', await postgres.newDatabase()];
  if (args[1]) {
    const database = openPostgres(args[1], console);
    await migrate(database, LAST_MIGRATION[version]);
    const file = new Libsql(path);
    for (const table of ['rooms', 'entries']) {
      await database.db
        .insertInto(table)
        .values(file.prepare(`select * from ${table}`).all())
        .execute();
    }
    await database.close();
  }
  const server = await ownServer({ data, args, ahead: sample.savedAt - Date.now() });
  const get = async (path) => (await asTeacher(server.url, path, sample.secret)).json();
  async function teacherWith(secret) {
    const teacher = Object.assign(connect(server.url), { token: secret });
    await teacher.enter({ as: 'teacher', secret });
    return teacher;
  }
  return { sample, server, get, teacherWith };
}

const figures = ({ player, tables, removed, multiply, add, weeks, knowledge, slips }) => ({
  ...{ player, tables, removed, multiply, add, weeks },
  slips: slips.toSorted((a, b) => a.kind.localeCompare(b.kind)),
  products: Object.entries(knowledge).filter(([fact]) => fact.includes('x')),
});

describe.each(postgres ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('on %s', (dialect) => {
  test('the first release’s games and answers open whole', async () => {
    const { sample, server, get } = await upgraded(1, dialect);
    expect((await get(ANSWERS_PATH)).answers).toEqual(sample.answers.answers);
    for (const player of sample.players) {
      const { game } = (await comeBack(server.url, player)).snapshot;
      expect([game.log.slice(0, player.game.log.length), game.attempts]).toEqual([
        player.game.log,
        player.game.attempts,
      ]);
    }
  });

  test('every child has the same figures, through merges, wrong taps and hand-ins', async () => {
    const { sample, get } = await upgraded(4, dialect);
    const wasShown = ({ player }) => (player.id ?? player) !== sample.dropped;
    for (const [query, before] of [
      ['', sample.reports.all],
      ['?lesson=1', sample.reports.first],
      ['?lesson=2', sample.reports.second],
    ]) {
      expect((await get(REPORT_PATH + query)).children.filter(wasShown).map(figures)).toEqual(
        before.children.map(figures),
      );
    }
    expect((await get(ANSWERS_PATH)).answers.filter(wasShown)).toEqual(sample.answers);
  });

  test('a removed pupil whom the release had dropped is back in the report, to be seen or erased', async () => {
    const { sample, get } = await upgraded(4, dialect);
    const dropped = (await get(REPORT_PATH)).children.find(({ player }) => player.id === sample.dropped);
    expect(dropped).toMatchObject({ player: { name: 'Dropped' }, removed: true });
    expect(dropped.multiply.wrongAnswers).toBeGreaterThan(0);
  });

  test('games go on, and a pupil’s device is still known', async () => {
    const { sample, server } = await upgraded(4, dialect);
    const { code, pupil, table } = sample;
    const { preview } = await connect(server.url).send('peek', { code, devices: [pupil.token] });
    expect(preview.known).toMatchObject([{ player: { name: 'Ana' } }]);
    expect((await comeBack(server.url, { code, token: pupil.token })).snapshot.game.attempts).toEqual(
      pupil.game.attempts,
    );
    const host = await comeBack(server.url, table);
    expect([host.snapshot.game, host.view.people.length]).toEqual([table.game, 1]);
    await playOn(host);
  });

  test('a hand-in is not added twice, a merge can be parted, and unsent answers count once', async () => {
    const { sample, server, get, teacherWith } = await upgraded(4, dialect);
    const teacher = await teacherWith(sample.secret);
    const zoe = teacher.view.pupils.find(({ player }) => player.name === 'Zoë').player.id;
    const count = async () => (await get(ANSWERS_PATH)).answers.length;
    const before = await count();
    await teacher.change({ type: 'hand-ins', payloads: [link('Ana', '7x8=54,56 6x7').split('/').at(-1)] });
    expect(await count()).toBe(before);

    const device = await signIn(server.url, sample.code, { pupil: zoe });
    expect(device.view.pupil.rows).toContain(sample.merged.id);
    const attempts = [sample.merged.stored, attemptAt('2 × 2', '4')];
    await device.send('work', { code: sample.code, token: device.token, attempts, sentAt: 0, earlier: true });
    expect(await count()).toBe(before + 1);

    const { sources } = await get(`${SOURCES_PATH}?child=${zoe}`);
    const hers = sources.filter(({ name }) => name === 'Zo').map(({ id }) => id);
    await teacher.change(giveTo({ id: 'zo', name: 'Zo' }, hers));
    const rows = (await get(REPORT_PATH)).children;
    expect(rows.find(({ player }) => player.id === zoe).multiply.tried).toBe(1);
    expect(rows.at(-1).multiply.tried).toBeGreaterThan(1);
  });

  test('a class with animal names only keeps its names for the teacher alone', async () => {
    const { sample, server, teacherWith } = await upgraded(4, dialect);
    const { view } = await teacherWith(sample.animals.secret);
    expect(view.pupils.map(({ player }) => player.name)).toEqual(['Listed', 'Typed']);
    const { preview } = await connect(server.url).send('peek', { code: view.code });
    expect([...preview.list, ...preview.others].map(({ player }) => labelOf(player))).toEqual(['fox 2', 'fox']);
  });
});
