import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CARRY_PATH } from '../../../src/classroom/moving.ts';
import { ANSWERS_PATH } from '../../../src/protocol/records.ts';
import { DATABASE_FILE } from '../../../src/server/store/sqlite.ts';
import { moveChild } from '../../../src/web/client/move-child.ts';
import { asTeacher, connect } from '../../support/client.ts';
import { OK, ownServer } from '../../support/online.ts';
import { temporaryFolder } from '../../support/server.ts';

async function releasedClass(version) {
  const { secret, savedAt } = JSON.parse(readFileSync(`test/samples/database-${version}.json`, 'utf8'));
  const data = temporaryFolder();
  copyFileSync(`test/samples/database-${version}.sqlite`, join(data, DATABASE_FILE));
  const { url } = await ownServer({ data, ahead: savedAt - Date.now() });
  const get = async (path) => (await asTeacher(url, path, secret)).json();
  return {
    change: Object.assign(connect(url), { token: secret }).change,
    copyOf: (child) => get(`${CARRY_PATH}?child=${child}`),
    answers: async () => (await get(ANSWERS_PATH)).answers.map(({ player, question }) => ({ player, question })),
  };
}

test('a child who moves between two upgraded classes keeps their own answers, and gets nobody else’s', async () => {
  const [old, next] = [await releasedClass(1), await releasedClass(4)];
  const [theirs, others] = [await old.answers(), await next.answers()];
  const child = theirs[0].player;
  expect(await moveChild(child, old, next)).toMatchObject(OK);
  expect(await next.answers()).toEqual([...others, ...theirs.filter(({ player }) => player === child)]);
});
