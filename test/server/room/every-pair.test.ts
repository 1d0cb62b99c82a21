import { expect, test } from 'vitest';
import { answerTo } from '../../../src/arithmetic/sum.ts';
import { ANSWERS_PATH } from '../../../src/protocol/records.ts';
import { stepOf } from '../../../src/table/step.ts';
import { WRONG_TRIES_KEPT } from '../../../src/table/work-along.ts';
import { answer, asTeacher, comeBack } from '../../support/client.ts';
import { drained, idOf, OK, ownServer, playUntil, refused, sharedServer, startLesson } from '../../support/online.ts';

const shared = sharedServer();

async function tableAtASum(server = shared) {
  const { teacher, pupils } = await startLesson(server.url, 3);
  const mover = await playUntil(pupils, 'answer');
  const [bystander, third] = pupils.filter((pupil) => pupil !== mover);
  const { question, sum } = stepOf(mover.state);
  const along = (typed, asked = question) => ({ ...answer(typed), type: 'work-along', question: asked });
  async function typedInReport() {
    const { answers } = await (await asTeacher(server.url, ANSWERS_PATH, teacher.token)).json();
    return answers.filter(({ player }) => player === idOf(bystander)).map(({ typed }) => typed);
  }
  return { teacher, mover, bystander, third, question, right: answerTo(sum), along, typedInReport };
}

test('a bystander’s tries reach the teacher and no other child, and move nothing', async () => {
  const { mover, bystander, third, right, along, typedInReport } = await tableAtASum();
  const { revision } = mover.state;
  for (const typed of [987, right]) expect(await bystander.move(along(typed))).toMatchObject(OK);
  expect(await typedInReport()).toEqual(['987', `${right}`]);
  expect(bystander.snapshot.game.attempts).toHaveLength(2);
  for (const other of [mover, third]) {
    await drained(other);
    expect(other.snapshot.game.attempts).toEqual([]);
    expect(other.state.revision).toBe(revision);
  }
  expect(await mover.move(answer(right))).toMatchObject(OK);
});

test('the sum in hand can be finished after the table has moved on and the server has restarted', async () => {
  const server = await ownServer();
  const { mover, bystander, right, along, typedInReport } = await tableAtASum(server);
  const late = bystander.request(along(right));
  await mover.move(answer(right));
  await server.restart();
  expect(await bystander.send('move', late)).toMatchObject(OK);
  expect(await typedInReport()).toEqual([`${right}`]);
});

test('a repeat counts once, even from another tab under a new id', async () => {
  const { bystander, right, along, typedInReport } = await tableAtASum();
  for (const request of [bystander.request(along(987)), bystander.request(along(right))]) {
    for (const _ of [1, 2]) expect(await bystander.send('move', request)).toMatchObject(OK);
  }
  expect(await (await comeBack(shared.url, bystander)).move(along(right))).toMatchObject(OK);
  expect(await typedInReport()).toEqual(['987', `${right}`]);
});

test('only a sum that the game put to someone else is taken', async () => {
  const { mover, bystander, question, right, along } = await tableAtASum();
  expect(await mover.move(along(right))).toEqual(refused('not-now'));
  for (const other of [question.replace(/\d+$/, '77'), question.replace('/1/', '/2/'), `x${question}`]) {
    expect(await bystander.move(along(right, other))).toEqual(refused('not-now'));
  }
  expect(await bystander.move(along('dunno'))).toEqual(refused('not-a-number'));
});

test('endless wrong tries are not all kept, and the right one still is', async () => {
  const { bystander, right, along, typedInReport } = await tableAtASum();
  for (let tries = 0; tries < WRONG_TRIES_KEPT + 2; tries++) await bystander.move(along(987));
  await bystander.move(along(right));
  expect(await typedInReport()).toEqual([...Array(WRONG_TRIES_KEPT).fill('987'), `${right}`]);
});

test('a bystander neither looks stuck nor hides a child who is', async () => {
  const server = await ownServer();
  const { teacher, mover, bystander, right, along } = await tableAtASum(server);
  async function table() {
    await teacher.enter({ as: 'teacher', secret: teacher.token });
    return teacher.view.tables[0];
  }
  const { activeAt } = await table();
  await server.later(60_000);
  for (const typed of [987, 986]) await bystander.move(along(typed));
  expect(await table()).toMatchObject({ stuck: null, activeAt });

  for (const typed of [901, 902]) await mover.move(answer(typed));
  await bystander.move(along(right));
  expect((await table()).stuck).toMatchObject({ player: idOf(mover), typed: ['901', '902'] });
});
