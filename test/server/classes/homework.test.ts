import { expect, test } from 'vitest';
import { defaultHomework } from '../../../src/classroom/homework/homework.ts';
import { HOMEWORKS_KEPT } from '../../../src/protocol/homework.ts';
import { asTeacher, attemptAt, type Client, connect, signIn } from '../../support/client.ts';
import { drained, gatherClass, idOf, OK, ownServer, refused, sharedServer } from '../../support/online.ts';

const server = sharedServer();
const DAY = 20_700;
const homework = (id: string, changes = {}) => ({ ...defaultHomework(DAY), id, due: DAY + 7, ...changes });
const set = (teacher: Client, ...details: Parameters<typeof homework>) =>
  teacher.teach({ type: 'set-homework', homework: homework(...details) });
const done = (rounds: number, facts = 0, puzzle = false) => ({ rounds, facts, puzzle });
const report = (child: Client, progress: ReturnType<typeof done>, attempts = []) =>
  child.send('work', {
    code: child.code,
    token: child.token,
    attempts,
    sentAt: 0,
    progress: { homework: 'a', done: progress },
  });

async function begun(teacher: Client) {
  await drained(teacher);
  return Object.fromEntries(teacher.view.homework[0].begun.map(({ child, done }) => [child, done]));
}

async function offered(child: Client) {
  await drained(child);
  return child.view.pupil.homework;
}

test('progress counts once, in any order and from any device, and only its child and the teacher see it', async () => {
  const { teacher, pupils } = await gatherClass(server.url, 2);
  const [ana, ben] = pupils;
  await teacher.list('Pupil0');
  await set(teacher, 'a');
  const attempts = [attemptAt('7 × 8', '56')];
  for (const progress of [done(2), done(2), done(1)]) expect(await report(ana, progress, attempts)).toEqual(OK);
  const id = idOf(ana);
  const card = teacher.view.pupils.find(({ player }) => player.id === id).card;
  const atHome = await signIn(server.url, teacher.code, { card });
  await report(atHome, done(0, 8));

  expect(await begun(teacher)).toEqual({ [id]: done(2, 8) });
  expect(await offered(atHome)).toEqual([{ ...homework('a'), done: done(2, 8) }]);
  expect(await offered(ben)).toEqual([homework('a')]);
  const { children } = await (await asTeacher(server.url, 'api/class/report', teacher.token)).json();
  expect(children.find(({ player }) => player.id === id).multiply.tried).toBe(1);
});

test('homework that was done under a wrong name moves with its answers', async () => {
  const { teacher } = await gatherClass(server.url, 0);
  await teacher.list('Ana', 'Ben');
  await set(teacher, 'a');
  const [ana, ben] = teacher.view.pupils.map(({ player }) => player.id);
  const wrong = await signIn(server.url, teacher.code, { pupil: ben });
  await report(wrong, done(3));
  await signIn(server.url, teacher.code, { pupil: ana, token: wrong.token });
  expect(await begun(teacher)).toEqual({ [ana]: done(3) });
});

test('setting it again that day changes it and keeps the work, and it can be taken back', async () => {
  const { teacher, pupils } = await gatherClass(server.url, 1);
  const [ana] = pupils;
  await set(teacher, 'a');
  await report(ana, done(3));
  await set(teacher, 'b', { due: DAY + 2 });
  expect(await offered(ana)).toMatchObject([{ id: 'a', due: DAY + 2, done: done(3) }]);
  await teacher.teach({ type: 'withdraw-homework', homework: 'a' });
  expect(await report(ana, done(3, 8))).toEqual(OK);
  expect(await offered(ana)).toEqual([]);
});

test('an earlier homework stays open until one is set on its last day, and the teacher keeps the latest', async () => {
  const { teacher, pupils } = await gatherClass(server.url, 1);
  const ids = async () => (await offered(pupils[0])).map(({ id }) => id);
  await set(teacher, 'a');
  await set(teacher, 'b', { setOn: DAY + 3, due: DAY + 5 });
  expect(await ids()).toEqual(['b', 'a']);
  for (let week = 1; week <= HOMEWORKS_KEPT; week++) {
    await set(teacher, `w${week}`, { setOn: DAY + 7 * week, due: DAY + 7 * week + 7 });
    expect(await ids()).toEqual([`w${week}`]);
  }
  expect(teacher.view.homework).toHaveLength(HOMEWORKS_KEPT);
});

test('only a teacher sets homework, and not an empty one or one that is due already', async () => {
  const { teacher, pupils } = await gatherClass(server.url, 1);
  expect((await set(pupils[0], 'a')).ok).toBe(false);
  expect(await set(teacher, 'a', { due: DAY - 1 })).toEqual(refused('bad-message'));
  expect(await set(teacher, 'a', { rounds: 0, facts: 0, puzzle: 'none' })).toEqual(refused('bad-message'));
  expect(teacher.view.homework).toEqual([]);
});

test('homework and who has done it outlast a crash', async () => {
  const first = await ownServer();
  const { teacher, pupils } = await gatherClass(first.url, 1);
  await set(teacher, 'a');
  await report(pupils[0], done(1));
  const id = idOf(pupils[0]);
  await first.stop();
  const again = connect((await ownServer({ data: first.data })).url);
  await again.enter({ as: 'teacher', secret: teacher.token });
  expect(await begun(again)).toEqual({ [id]: done(1) });
});
