import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { delimiter } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { channelTo, closeLines, until } from '../../support/channel.ts';
import { answer, comeBack, openTable, playOn } from '../../support/client.ts';
import { OK, ONE_ROUND, ownProcess, playUntil, sharedPostgres, threeFriends } from '../../support/online.ts';
import { postgresPrograms } from '../../support/postgres.ts';
import { installed } from '../../support/programs.ts';
import { temporaryFolder } from '../../support/server.ts';

const PAGE = readFileSync('docs/running.md', 'utf8').split('\n');
const postgres = sharedPostgres('backup and restore on PostgreSQL');

async function backUpAndRestore({ backUp, restore }, url = '') {
  const server = await ownProcess({ args: ['--limit', 'messages=100000'], env: { ONE_HUNDRED_DATABASE_URL: url } });
  const cwd = temporaryFolder();
  const env = {
    ...process.env,
    ONE_HUNDRED_DATABASE_URL: url,
    PATH: [postgresPrograms, process.env.PATH].join(delimiter),
  };
  /** Runs the line of the page that begins so, on this test's own folder. */
  const run = (beginning) => {
    const command = PAGE.find((line) => line.startsWith(beginning))
      .replaceAll('/var/lib/one-hundred', server.data)
      .replace('-o one-hundred', `-o ${userInfo().uid}`);
    return promisify(exec)(command, { cwd, env });
  };

  const friends = await threeFriends(server.url, ONE_ROUND);
  const mover = await playUntil(friends, 'answer');
  const page = channelTo(server.url);
  page.enter({ as: 'player', code: mover.code, token: mover.token });
  const slip = async () => expect(await mover.move(answer(999))).toMatchObject(OK);
  await slip();
  const { log } = mover.snapshot.game;

  // Wrong answers, since there can be any number of them for as long as the backup takes.
  let finished = false;
  const backup = run(backUp).finally(() => {
    finished = true;
  });
  while (!finished && mover.snapshot.game.attempts.length < 1000) await slip();
  await backup;
  await Promise.all(friends.map((friend) => playOn(friend)));
  const { attempts } = mover.snapshot.game;
  const latecomer = await openTable(server.url);
  await until(page, ({ snapshot }) => snapshot?.game.log.length > log.length);

  // Killed, since that leaves the most behind.
  await server.kill();
  for (const beginning of restore) await run(beginning);
  await server.restart();

  page.wake();
  const { snapshot } = await until(page, (state) => state.snapshot.game.log.length <= log.length);
  closeLines();
  expect(snapshot.game.log).toEqual(log);
  expect(snapshot.game.attempts).not.toEqual([]);
  expect(snapshot.game.attempts).toEqual(attempts.slice(0, snapshot.game.attempts.length));
  await expect(comeBack(server.url, latecomer)).rejects.toThrow('not-found');
  const returned = await Promise.all(friends.map((friend) => comeBack(server.url, friend)));
  await Promise.all(returned.map((friend) => playOn(friend)));
}

test.runIf(process.platform !== 'win32' && installed(['sqlite3'], 'backup and restore on SQLite'))(
  'a SQLite backup taken during play is restored, and open pages go back to it',
  () => backUpAndRestore({ backUp: 'sqlite3 ', restore: ['rm -f ', 'install -m 600 -o '] }),
);

test.runIf(postgres)('a PostgreSQL backup taken during play is restored, and open pages go back to it', async () => {
  await backUpAndRestore({ backUp: 'pg_dump ', restore: ['pg_restore '] }, await postgres.newDatabase());
});
