import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { obviousMove } from '../../../src/classroom/whole-class/hand.ts';
import { pupilStep } from '../../../src/classroom/whole-class/pupil.ts';
import { MAX_CLASS_SIZE } from '../../../src/learning/roster.ts';
import { newToken } from '../../../src/protocol/codes.ts';
import { ANSWERS_PATH, REPORT_PATH } from '../../../src/protocol/records.ts';
import { DATABASE_FILE } from '../../../src/server/store/sqlite.ts';
import sample from '../../samples/database-whole-class.json';
import { asTeacher, comeBack, connect, join } from '../../support/client.ts';
import { drained, gatherClass, idOf, OK, ownServer, refused, sharedServer } from '../../support/online.ts';
import { temporaryFolder } from '../../support/server.ts';
import { sweep } from '../../support/sweep.ts';
import { nextInHand } from '../../support/whole-class.ts';

const server = sharedServer();
const seenBy = (client) => client.view?.wholeClass;
const stepOf = (pupil) => pupilStep(seenBy(pupil));
const send = (pupil, move, id = newToken()) => pupil.send('hand-move', { id, ...move });
const fetched = async (url, path, teacher) => (await asTeacher(url, path, teacher.token)).json();

/** The teacher makes a move, and everyone hears of it. */
async function press({ teacher, pupils }, move = obviousMove(seenBy(teacher).hand)) {
  const { step } = seenBy(teacher);
  expect(await teacher.teach({ type: 'whole-class', step, move })).toEqual(OK);
  await Promise.all(pupils.map((pupil) => pupil.until(() => seenBy(pupil)?.step > step)));
}

async function dealTo(size, url = server.url, options?) {
  const room = await gatherClass(url, size, options);
  expect(await room.teacher.teach({ type: 'start-whole-class' })).toEqual(OK);
  await press(room);
  return room;
}

async function catchUp(pupil, habits?) {
  for (let move = nextInHand(seenBy(pupil), habits); move; move = nextInHand(seenBy(pupil), habits)) {
    expect(await send(pupil, move)).toEqual(OK);
  }
}

/** Gets a pupil as far as their first sum, and gives the right answer to it. */
async function firstSum(pupil) {
  if (stepOf(pupil).type === 'choose') await send(pupil, nextInHand(seenBy(pupil)));
  return nextInHand(seenBy(pupil));
}

test('a class plays a hand at once, and the projector sees counts and totals but no names', async () => {
  const size = sweep(30, MAX_CLASS_SIZE);
  const room = await dealTo(size);
  const { teacher, pupils } = room;
  const projector = connect(server.url);
  await projector.enter({ as: 'projector', code: teacher.code, key: teacher.view.projectorKey });
  expect(seenBy(projector)).toMatchObject({ ready: 0, of: size, totals: [] });

  const [slow, ...others] = pupils;
  await Promise.all(others.map((pupil) => catchUp(pupil)));
  await projector.until(() => seenBy(projector).ready === others.length);
  await teacher.until(() => seenBy(teacher).working.length === 1);
  expect(seenBy(teacher).working).toEqual([idOf(slow)]);
  expect(seenBy(projector).totals).toEqual([]);

  await press(room);
  await projector.until(() => seenBy(projector).hand.phase === 'choosing');
  expect(seenBy(projector).totals).toEqual(others.map((pupil) => stepOf(pupil).total));
  expect(Object.keys(seenBy(projector)).sort()).toEqual(['game', 'hand', 'of', 'ready', 'step', 'totals']);
  expect(JSON.stringify(slow.received)).not.toContain(idOf(others[0]));

  while (seenBy(teacher).hand.phase !== 'ended') await press(room);
  await Promise.all(pupils.map((pupil) => catchUp(pupil)));
  await projector.until(() => seenBy(projector).totals.length === size);
  expect(stepOf(slow).total).toBe(stepOf(others[0]).total);

  await teacher.teach({ type: 'end-lesson' });
  expect(teacher.view.wholeClass).toBeUndefined();
  expect(teacher.view.totals.finals.reduce((a, b) => a + b)).toBe(size);
});

test('attempts reach the report once each, and a restart loses nothing', async () => {
  const own = await ownServer();
  const { teacher, pupils } = await dealTo(2, own.url);
  const [ana] = pupils;
  const right = await firstSum(ana);
  const wrong = { ...right, command: { ...right.command, typed: '999' } };
  expect(await send(ana, wrong, 'slip')).toEqual(OK);
  expect(await send(ana, { ...right, command: { ...right.command, typed: 'lots' } })).toEqual(refused('not-a-number'));
  await send(ana, right);
  const before = seenBy(ana);

  await own.restart();
  expect(await send(ana, wrong, 'slip')).toEqual(OK);
  expect(seenBy(ana)).toEqual(before);
  expect(stepOf(ana).type).toBe('decide');
  await drained(teacher);
  expect(teacher.view.totals.sumsSolved).toBe(1);
  const { answers } = await fetched(own.url, ANSWERS_PATH, teacher);
  expect(answers).toMatchObject([
    { player: idOf(ana), typed: '999', lesson: 1 },
    { player: idOf(ana), typed: right.command.typed, question: answers[0].question },
  ]);
  const { children } = await fetched(own.url, REPORT_PATH, teacher);
  expect(children.find(({ player }) => player.id === idOf(ana))).toMatchObject({
    [right.command.sum.op]: { tried: 1, rightFirstTime: 0, wrongAnswers: 1 },
  });
});

test('a late joiner has no table, and plays from the next hand', async () => {
  const room = await dealTo(1);
  const late = await join(server.url, room.teacher.code, { name: 'Late' });
  expect(late.snapshot.game).toBeNull();
  expect(stepOf(late).type).toBe('not-dealt-in');
  room.pupils.push(late);
  do await press(room);
  while (seenBy(late).hand.phase !== 'ready');
  await press(room);
  expect(seenBy(late).dealtIn).toBe(true);
  expect(seenBy(room.teacher).of).toBe(2);
});

test('a second press, a pupil’s order, a pause and an old hand change nothing', async () => {
  const room = await dealTo(1);
  const { teacher, pupils } = room;
  const [ana] = pupils;
  const order = { type: 'whole-class', step: seenBy(teacher).step, move: { type: 'undo' } };
  const move = nextInHand(seenBy(ana));
  expect(await ana.teach(order)).toEqual(refused('not-allowed'));
  await teacher.teach({ type: 'pause', paused: true });
  expect(await send(ana, move)).toEqual(refused('paused'));
  await teacher.teach({ type: 'pause', paused: false });
  expect(await teacher.teach(order)).toEqual(OK);
  expect(await teacher.teach(order)).toEqual(refused('out-of-date'));
  await press(room);
  expect(await send(ana, move)).toEqual(refused('out-of-date'));
});

test('when every child is over, the Dealer wins without playing', async () => {
  const room = await dealTo(1, server.url, { settings: { arithmetic: 'game' } });
  const [ana] = room.pupils;
  for (;;) {
    await catchUp(ana, { standBelow: 101 });
    await press(room);
    if (stepOf(ana).type === 'out') break;
    await press(room, { type: 'next-pair' });
  }
  await press(room, { type: 'all-sitting' });
  expect(seenBy(ana).hand).toMatchObject({ phase: 'ended', dealerReadings: [] });
});

test.each(['table-7', 'pick-two', 'brackets', 'thousand', 'tenths'])(
  'a class plays %s from chosen cards, and its totals count once',
  async (game) => {
    const room = await gatherClass(server.url, 2);
    const { teacher, pupils } = room;
    await teacher.teach({ type: 'start-whole-class' });
    await press(room, { type: 'change-game', game });
    await press(room, { type: 'deal', ranks: ['2', '3'] });
    expect(seenBy(pupils[0]).hand.game).toBe(game);
    expect(seenBy(pupils[0]).hand.pairs[0].slice(0, 2)).toEqual(['2S', '3S']);
    do {
      await catchUp(pupils[0]);
      await catchUp(pupils[1], { standBelow: 0, extras: true });
      await press(room);
    } while (seenBy(teacher).hand.phase !== 'ready');
    await press(room, { type: 'change-game' });
    await press(room);
    expect(seenBy(teacher).hand.game).toBeUndefined();
    expect(teacher.view.totals.finals.reduce((a, b) => a + b)).toBe(2);
  },
);

test('a hand that the last release stored half played opens, and plays on', async () => {
  const data = temporaryFolder();
  copyFileSync('test/samples/database-whole-class.sqlite', `${data}/${DATABASE_FILE}`);
  const own = await ownServer({ data, ahead: sample.savedAt - Date.now() });
  const teacher = connect(own.url);
  await teacher.enter({ as: 'teacher', secret: sample.secret });
  const pupils = await Promise.all(sample.pupils.map((pupil) => comeBack(own.url, pupil)));
  expect(pupils.map(seenBy)).toEqual(sample.pupils.map(({ seen }) => seen));
  expect(seenBy(teacher)).toEqual(sample.seen);
  while (seenBy(teacher).hand.phase !== 'ended') await press({ teacher, pupils });
  expect(pupils.map(stepOf)).toMatchObject(sample.pupils.map(({ type, total }) => ({ type, total })));
});
