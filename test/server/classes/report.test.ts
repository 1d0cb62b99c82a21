import { expect, test } from 'vitest';
import { answerTo } from '../../../src/arithmetic/sum.ts';
import { merge } from '../../../src/classroom/class.ts';
import { newToken } from '../../../src/protocol/codes.ts';
import { ANSWERS_PATH, REPORT_PATH } from '../../../src/protocol/records.ts';
import { stepOf } from '../../../src/table/step.ts';
import { asTeacher, attemptAt, join, playOn } from '../../support/client.ts';
import {
  filesOf,
  gatherClass,
  idOf,
  OK,
  ONE_ROUND,
  openDatabase,
  ownServer,
  playUntil,
  refused,
  startLesson,
} from '../../support/online.ts';

const MINUTE = 60_000;
const get = async (server, teacher, path) => (await asTeacher(server.url, path, teacher.token)).json();
const reportOf = (server, teacher, query = '') => get(server, teacher, `${REPORT_PATH}?${query}`);
const rowOf = (report, id) => report.children.find(({ player }) => player.id === id);

const work = (child, typed, expression = '7 × 8') => child.work([attemptAt(expression, typed)]);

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

test('a merge joins answers and knowledge, and can be undone', async () => {
  const server = await ownServer();
  const { teacher, pupils } = await startLesson(server.url, 3, ONE_ROUND);
  const [kept, gone] = pupils.map(idOf);
  await Promise.all(pupils.map((pupil) => playOn(pupil)));
  await teacher.teach({ type: 'end-lesson' });
  await work(pupils[1], '54', '6 × 9');
  await server.jump(2 * 24 * 60 * MINUTE);
  await work(pupils[0], '54', '6 × 9');
  const apart = await reportOf(server, teacher);
  const { undo } = await teacher.change(merge(gone, kept));
  const merged = await reportOf(server, teacher);

  expect(merged.children).toHaveLength(2);
  expect(rowOf(merged, kept).multiply.tried).toBe(
    rowOf(apart, kept).multiply.tried + rowOf(apart, gone).multiply.tried,
  );
  expect(rowOf(merged, kept).weeks.at(-1).known).toBeGreaterThan(0);
  expect((await get(server, teacher, ANSWERS_PATH)).answers.map(({ player }) => player)).not.toContain(gone);
  expect((await asTeacher(server.url, `${ANSWERS_PATH}?credit=${apart.credit}`, teacher.token)).status).toBe(409);
  await teacher.change(undo);
  expect((await reportOf(server, teacher)).children).toEqual(expect.arrayContaining(apart.children));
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

test('a removed pupil stays in the report however many follow, and can still be erased', async () => {
  const server = await ownServer({ args: ['--limit', 'messages=100000'] });
  const { teacher, pupils } = await gatherClass(server.url, 1);
  const child = idOf(pupils[0]);
  await work(pupils[0], '13579086');
  await teacher.change({ type: 'remove', child, removed: true });
  for (let count = 0; count < 125; count++) {
    await teacher.send('join', { code: teacher.code, token: newToken(), animal: 'cat' });
    await teacher.change({ type: 'remove', child: teacher.view.pupils.at(-1).player.id, removed: true });
  }
  expect(rowOf(await reportOf(server, teacher), child)).toMatchObject({ removed: true, multiply: { tried: 1 } });
  await teacher.change({ type: 'erase', child });
  expect(filesOf(server)).not.toContain('13579086');
});

test.each(['child', 'class'])(
  'deleting a %s says if a copy is left on the disk, and a second try finishes it',
  async (what) => {
    const server = await ownServer();
    const { teacher, pupils } = await gatherClass(server.url, 1);
    const child = idOf(pupils[0]);
    const erase = () =>
      what === 'child' ? teacher.change({ type: 'erase', child }) : teacher.teach({ type: 'delete' });
    // A backup that is being read holds the old pages, as a full disk does.
    const backup = openDatabase(server);
    backup.exec('begin; select count(*) from rooms');
    for (const _try of [1, 2]) expect(await erase()).toEqual(refused('not-erased'));
    expect(filesOf(server)).toContain('Pupil0');
    backup.exec('commit');
    expect(await erase()).toMatchObject(OK);
    expect(filesOf(server)).not.toContain('Pupil0');
  },
);

test('erasing a child or a class erases their answers', async () => {
  const server = await ownServer();
  const { teacher, pupils } = await gatherClass(server.url, 2);
  await work(pupils[0], '13579086');
  await work(pupils[1], '24680975');
  await reportOf(server, teacher);
  const kept = () => ['13579086', '24680975'].map((typed) => filesOf(server).includes(typed));
  await teacher.change({ type: 'erase', child: idOf(pupils[0]) });
  expect(kept()).toEqual([false, true]);
  expect((await reportOf(server, teacher)).children).toMatchObject([{ multiply: { tried: 1 } }]);
  await teacher.teach({ type: 'delete' });
  expect(kept()).toEqual([false, false]);
});

test('every operation, and a bracket, come back from the database as they were asked', async () => {
  const server = await ownServer();
  const { teacher, pupils } = await gatherClass(server.url, 3);
  const made = [
    ['56 ÷ 7', '8'],
    ['83 − 27', '64'],
    ['0.7 × 8', '5.6'],
    ['7 × 8', '56'],
  ].map(([asked, typed]) => attemptAt(asked, typed));
  made[3].sum.bracket = { left: 9, op: 'subtract', right: 2, side: 'left' };
  expect(await pupils[0].work(made)).toEqual(OK);

  const { answers } = await get(server, teacher, ANSWERS_PATH);
  expect(answers.map(({ sum }) => sum)).toEqual(made.map(({ sum }) => sum));
  const row = rowOf(await reportOf(server, teacher), idOf(pupils[0]));
  const scores = ['multiply', 'add', 'divide', 'subtract', 'tenths'].map((kind) => [
    row[kind].rightFirstTime,
    row[kind].tried,
  ]);
  expect(scores).toEqual([
    [1, 1],
    [0, 0],
    [1, 1],
    [0, 1],
    [1, 1],
  ]);
  expect(Object.keys(row.knowledge).sort()).toEqual(['56/7', '7x8', '83-27', 'brackets', 'subtract', 'tenths']);
});

test('times from a turn, a bystander and own work reach the teacher, after the released fields', async () => {
  const server = await ownServer();
  const { teacher, pupils } = await startLesson(server.url, 3, ONE_ROUND);
  const mover = await playUntil(pupils, 'answer');
  const child = pupils.find((pupil) => pupil !== mover);
  const { question } = stepOf(mover.state);
  const made = { typed: '777', help: 'none', hints: 0 };
  expect(await child.move({ type: 'work-along', question, ...made, seconds: 4 })).toMatchObject(OK);
  expect(await mover.move({ type: 'answer', ...made, seconds: 5 })).toMatchObject(OK);
  await child.work([{ ...attemptAt('12 × 12', '144'), seconds: 9 }, attemptAt('2 × 2', '4')]);

  const answers = (await get(server, teacher, ANSWERS_PATH)).answers.slice(-4);
  expect(answers.map(({ seconds }) => seconds)).toEqual([4, 5, 9, undefined]);
  expect(Object.keys(answers[0]).slice(-3)).toEqual(['at', 'lesson', 'seconds']);
  const row = rowOf(await reportOf(server, teacher), idOf(child));
  expect([row.seconds, row.skills.tables.first.lesson]).toEqual([{ '12x12': [9] }, 1]);
});
