import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { compare, storedFacts } from '../../bench/faults/ledger.ts';
import { runFaults } from '../../bench/faults/run.ts';
import { DATABASE_FILE } from '../../src/server/store/sqlite.ts';
import { openDatabase } from '../support/online.ts';
import { temporaryFolder } from '../support/server.ts';

let run: Awaited<ReturnType<typeof runFaults>>;
beforeAll(async () => {
  run = await runFaults({ kills: 2, tables: 6, seed: '100' });
});

test('nothing is lost or doubled through kills, a bad network and failed writes', () => {
  expect(run).toMatchObject({ kills: 2, lost: [], doubled: [], errors: [] });
});

/** The kinds of fact that are found lost and doubled once a copy of the database has been changed. */
function foundAfter(statement) {
  const data = temporaryFolder();
  for (const name of [DATABASE_FILE, `${DATABASE_FILE}-wal`]) copyFileSync(join(run.data, name), join(data, name));
  openDatabase({ data }).exec(statement);
  const { lost, doubled } = compare(run.told, storedFacts(data));
  const kinds = (facts) => [...new Set(facts.map((fact) => fact.split(' ')[0]))].sort();
  return { lost: kinds(lost), doubled: kinds(doubled) };
}

test.each([
  [
    'wrong answers that are missing',
    "delete from attempts; delete from entries where events = '[]'",
    ['attempt', 'move'],
    [],
  ],
  ['events that differ', `update entries set events = replace(events, '"at":', '"at":1')`, ['event'], []],
  ['seats that are missing', "update rooms set roster = json_set(roster, '$.members', json('[]'))", ['seat'], []],
  [
    'wrong answers stored twice',
    "insert into entries select room, -revision, game, request, events, working from entries where events = '[]'; insert into attempts (room, source, id, revision, place, lesson, attempt) select room, 'other', id, revision, place, lesson, attempt from attempts",
    [],
    ['attempt', 'move'],
  ],
])('the count notices %s', (_, statement, lost, doubled) => {
  expect(foundAfter(statement)).toEqual({ lost, doubled });
});
