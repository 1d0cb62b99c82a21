import { copyFileSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, test } from 'vitest';
import { answerTo } from '../../src/arithmetic/sum.ts';
import { COACH_VERSION } from '../../src/coach/review.ts';
import { newToken } from '../../src/protocol/codes.ts';
import { ANSWERS_PATH, REPORT_PATH } from '../../src/protocol/records.ts';
import { DATABASE_FILE } from '../../src/server/store/sqlite.ts';
import { stepOf } from '../../src/table/step.ts';
import { join, playOn, stepType } from '../support/client.ts';
import {
  asTeacher,
  filesOf,
  gatherClass,
  idOf,
  OK,
  ONE_ROUND,
  openDatabase,
  ownServer,
  playUntil,
  sharedPostgres,
  startLesson,
} from '../support/online.ts';
import { sum } from '../support/round.ts';
import { temporaryFolder } from '../support/server.ts';

const MINUTE = 60_000;
const postgres = sharedPostgres('stored marks on PostgreSQL');

const get = async (server, teacher, path) => (await asTeacher(server.url, path, teacher.token)).json();
const reportOf = (server, teacher, query = '') => get(server, teacher, `${REPORT_PATH}?${query}`);
const rowOf = (report, id) => report.children.find(({ player }) => player.id === id);
const choicesIn = ({ children }) =>
  children.reduce((all, { choices }) => all + choices.good + choices.close + choices.costly, 0);
const marksOf = (server) =>
  openDatabase(server).prepare("select lesson, version from digests where kind = 'marks' and lesson > 0").all();

function work(child, typed, expression = '7 × 8') {
  const id = newToken();
  const made = { id, player: 'me', question: id, sum: sum(expression), typed, answer: Number(typed) };
  return child.send('work', { attempts: [{ ...made, help: 'none', hints: 0, at: 0 }], sentAt: 0 });
}

test('bystanders, warm-ups and work outside lessons each count once, and only own work is in no lesson', async () => {
  const server = await ownServer();
  const { teacher, pupils } = await gatherClass(server.url, 3);
  for (const pupil of pupils) await work(pupil, '1');
  await teacher.teach({ type: 'start' });
  await Promise.all(pupils.map((pupil) => pupil.until(() => pupil.state)));
  const mover = await playUntil(pupils, 'answer');
  const child = pupils.find((pupil) => pupil !== mover);
  const { question, sum: asked } = stepOf(mover.state);
  for (const typed of ['777', `${answerTo(asked)}`]) {
    expect(await child.move({ type: 'work-along', question, typed, help: 'none', hints: 0 })).toMatchObject(OK);
  }
  await work(child, '2');
  await teacher.teach({ type: 'end-lesson' });
  await reportOf(server, teacher);
  await work(child, '3');

  for (const [query, tried, answers] of [
    ['', 4, ['0: 1', '1: 777', `1: ${answerTo(asked)}`, '1: 2', '0: 3']],
    ['lesson=1', 2, ['1: 777', `1: ${answerTo(asked)}`, '1: 2']],
  ]) {
    const { multiply, add } = rowOf(await reportOf(server, teacher, query), idOf(child));
    expect([multiply.tried + add.tried, multiply.rightFirstTime + add.rightFirstTime]).toEqual([tried, 0]);
    const page = await get(server, teacher, `${ANSWERS_PATH}?${query}`);
    const theirs = page.answers.filter(({ player }) => player === idOf(child));
    expect(theirs.map(({ lesson, typed }) => `${lesson}: ${typed}`)).toEqual(answers);
  }
});

test('a merge joins answers, choices and knowledge that were digested apart, and can be undone', async () => {
  const server = await ownServer();
  const { teacher, pupils } = await startLesson(server.url, 3, ONE_ROUND);
  const [kept, gone] = pupils.map(idOf);
  await Promise.all(pupils.map((pupil) => playOn(pupil)));
  await teacher.teach({ type: 'end-lesson' });
  await work(pupils[1], '54', '6 × 9');
  await server.jump(2 * 24 * 60 * MINUTE);
  await work(pupils[0], '54', '6 × 9');
  const apart = await reportOf(server, teacher);
  await teacher.teach({ type: 'merge', pupil: gone, into: kept });
  const merged = await reportOf(server, teacher);

  expect([merged.children.length, choicesIn(merged)]).toEqual([2, choicesIn(apart)]);
  expect(rowOf(merged, kept).multiply.tried).toBe(
    rowOf(apart, kept).multiply.tried + rowOf(apart, gone).multiply.tried,
  );
  expect(rowOf(merged, kept).weeks.at(-1).known).toBeGreaterThan(0);
  expect((await get(server, teacher, ANSWERS_PATH)).answers.map(({ player }) => player)).not.toContain(gone);
  expect((await asTeacher(server.url, `${ANSWERS_PATH}?credit=${apart.credit}`, teacher.token)).status).toBe(409);
  await teacher.teach({ type: 'unmerge', pupil: gone });
  expect((await reportOf(server, teacher)).children).toEqual(apart.children);
});

test('the answers of a report leave out a child who came after it was made', async () => {
  const server = await ownServer();
  const { teacher, pupils } = await startLesson(server.url, 1);
  await work(pupils[0], '1');
  const { until, credit } = await reportOf(server, teacher);
  await work(await join(server.url, teacher.code, { name: 'Late' }), '2');
  const typed = async (query) => (await get(server, teacher, ANSWERS_PATH + query)).answers.map(({ typed }) => typed);
  expect([await typed(`?until=${until}&credit=${credit}`), await typed('')]).toEqual([['1'], ['1', '2']]);
});

test.each(postgres ? ['SQLite', 'PostgreSQL'] : ['SQLite'])(
  'on %s, a game that is marked a piece at a time has each choice marked once',
  async (dialect) => {
    const server = await ownServer(
      dialect === 'SQLite' ? {} : { args: ['--database-url', await postgres.newDatabase()] },
    );
    const { teacher, pupils } = await startLesson(server.url, 3);
    for (const type of ['answer', 'round-over']) {
      await playUntil(pupils, type);
      await reportOf(server, teacher);
    }
    await Promise.all(pupils.map((pupil) => playOn(pupil)));
    expect(stepType(pupils[0])).toBe('game-over');
    const marks = [...markedChoices(pupils[0].snapshot.game.log, new Set(pupils.map(idOf)))];
    const report = await reportOf(server, teacher);
    expect(choicesIn(report)).toBe(marks.length);
    for (const { player, choices } of report.children) {
      expect(choices.good).toBe(marks.filter((each) => each.player === player.id && each.mark === 'good').length);
    }
  },
);

test('marks are stored after a lesson, read after a restart, and made again only for another coach', async () => {
  const server = await ownServer();
  const { teacher, pupils } = await startLesson(server.url, 3, ONE_ROUND);
  await Promise.all(pupils.map((pupil) => playOn(pupil)));
  await server.later(MINUTE);
  expect(marksOf(server)).toEqual([]);
  await teacher.teach({ type: 'end-lesson' });
  await server.later(MINUTE);
  expect(marksOf(server)).toMatchObject([{ lesson: 1, version: `1 coach ${COACH_VERSION}` }]);
  const made = choicesIn(await reportOf(server, teacher));
  expect(made).toBeGreaterThan(0);

  openDatabase(server).exec("update digests set items = '[]' where kind = 'marks'");
  await server.restart();
  expect(choicesIn(await reportOf(server, teacher))).toBe(0);
  openDatabase(server).exec("update digests set version = '1 coach 0' where kind = 'marks'");
  expect(choicesIn(await reportOf(server, teacher))).toBe(made);
});

test('a report can be had without waiting for the coach', async () => {
  const server = await ownServer();
  const { teacher } = await gatherClass(server.url, 1);
  for (const type of ['start', 'end-lesson']) await teacher.teach({ type });
  expect((await reportOf(server, teacher, 'choices=stored')).marked).toBe(false);
  await server.later(MINUTE);
  expect((await reportOf(server, teacher, 'choices=stored')).marked).toBe(true);
});

test('a class from the first release is digested with nobody asking', async () => {
  const sample = JSON.parse(readFileSync('test/samples/database-1.json', 'utf8'));
  const data = temporaryFolder();
  copyFileSync('test/samples/database-1.sqlite', joinPath(data, DATABASE_FILE));
  const server = await ownServer({ data, ahead: sample.savedAt - Date.now() });
  await server.later(MINUTE);
  expect(marksOf(server)).toMatchObject([{ lesson: 1 }]);
  const { children } = await reportOf(server, { token: sample.secret });
  const askings = new Set(sample.answers.answers.map(({ player, question }) => player + question));
  expect(children.reduce((all, { multiply, add }) => all + multiply.tried + add.tried, 0)).toBe(askings.size);
});

test('erasing a child or a class erases their digested answers', async () => {
  const server = await ownServer();
  const { teacher, pupils } = await gatherClass(server.url, 2);
  await work(pupils[0], '13579086');
  await work(pupils[1], '24680975');
  await reportOf(server, teacher);
  const kept = () => ['13579086', '24680975'].map((typed) => filesOf(server).includes(typed));
  await teacher.teach({ type: 'erase', pupil: idOf(pupils[0]) });
  expect(kept()).toEqual([false, true]);
  expect((await reportOf(server, teacher)).children).toMatchObject([{ multiply: { tried: 1 } }]);
  await teacher.teach({ type: 'delete' });
  expect(kept()).toEqual([false, false]);
});
