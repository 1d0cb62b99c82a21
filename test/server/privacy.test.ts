import { describe, expect, test } from 'vitest';
import { defaultHomework } from '../../src/classroom/homework/homework.ts';
import { newToken } from '../../src/protocol/codes.ts';
import { MESSAGES } from '../../src/protocol/messages.ts';
import { ANSWERS_PATH, REPORT_PATH, SOURCES_PATH } from '../../src/protocol/records.ts';
import { answer, asTeacher, comeBack, connect, join, openClass, openTable } from '../support/client.ts';
import {
  drained,
  filesOf,
  idOf,
  OK,
  openDatabase,
  ownServer,
  playUntil,
  refused,
  sharedProcess,
  startLesson,
} from '../support/online.ts';

const server = sharedProcess({ args: ['--log-level', 'debug'] });
const DAY = 24 * 3600_000;

/** A lesson in which one child has typed a wrong answer that is easy to search for. */
async function lessonWithASlip(url) {
  const { teacher, pupils } = await startLesson(url, 3);
  const slipped = await playUntil(pupils, 'answer');
  await slipped.move(answer('8 = 424242'));
  const projector = connect(url);
  const { projectorKey: key } = teacher.view;
  await projector.enter({ as: 'projector', code: teacher.code, key });
  return { teacher, pupils, slipped, projector, key };
}

describe("only the teacher's secret", () => {
  test('gives any order', async () => {
    const { teacher, pupils, projector } = await lessonWithASlip(server.url);
    const pupil = idOf(pupils[0]);
    const orders = [
      { type: 'settings', settings: teacher.view.settings },
      { type: 'names', allowed: false },
      { type: 'cards', on: true },
      { type: 'new-card', pupil },
      { type: 'absent', pupil, absent: true },
      { type: 'answer-claim', claim: 'x', approved: true },
      { type: 'lock', locked: true },
      { type: 'arrange', tables: [], sameDeal: false },
      { type: 'start' },
      { type: 'start-whole-class' },
      { type: 'whole-class', step: 0, move: { type: 'deal' } },
      { type: 'pause', paused: true },
      { type: 'finish-turn', pupil },
      { type: 'fill-in', pupil },
      { type: 'end-lesson' },
      { type: 'new-lesson' },
      { type: 'set-homework', homework: { ...defaultHomework(1), id: 'a', due: 2 } },
      { type: 'withdraw-homework', homework: 'a' },
      { type: 'delete' },
    ];
    // So that a new order cannot be left out of this test.
    expect(orders.map(({ type }) => type)).toEqual(
      MESSAGES.teach.entries.order.options.map(({ entries }) => entries.type.literal),
    );

    const claimant = connect(server.url);
    await claimant.send('sign-in', { code: teacher.code, token: claimant.token, pupil });
    await claimant.enter({ as: 'player', code: teacher.code, token: claimant.token });
    const stranger = connect(server.url);
    const host = await openTable(server.url);
    const viewNow = async () => (await teacher.enter({ as: 'teacher', secret: teacher.token })).snapshot.view;
    const before = await viewNow();
    for (const order of orders) {
      for (const sender of [pupils[0], projector, claimant, host])
        expect(await sender.teach(order)).toEqual(refused('not-allowed'));
      expect(await stranger.teach(order)).toEqual(refused('not-entered'));
    }
    for (const action of [
      orders[0],
      { type: 'start' },
      { type: 'remove', player: idOf(pupils[2]) },
      { type: 'who', animal: 'cat' },
      { type: 'leave' },
      { type: 'sit', wanted: false },
    ]) {
      for (const sender of [pupils[0], projector, claimant])
        expect(await sender.act(action)).toEqual(refused('not-allowed'));
    }
    for (const { token } of [pupils[0], host, { token: teacher.view.projectorKey }]) {
      expect(await Object.assign(connect(server.url), { token }).change({ type: 'erase', child: pupil })).toEqual(
        refused('not-found'),
      );
      expect((await asTeacher(server.url, SOURCES_PATH, token)).status).toBe(401);
    }
    expect(await projector.send('move', pupils[0].request({ type: 'roll' }))).toEqual(refused('not-allowed'));
    expect(await projector.send('cheer', { cheer: 'wow' })).toEqual(refused('not-allowed'));
    expect(await viewNow()).toEqual(before);
  });

  test("opens the teacher's view, the report and the answers", async () => {
    const { teacher, pupils, key } = await lessonWithASlip(server.url);
    const host = await openTable(server.url);
    const guesser = connect(server.url);
    for (const secret of [teacher.code, pupils[0].token, key, host.token, newToken(), '']) {
      expect((await guesser.enter({ as: 'teacher', secret })).ok).toBe(false);
      for (const path of [REPORT_PATH, ANSWERS_PATH]) {
        const response = await asTeacher(server.url, path, secret);
        expect([response.status, await response.json()]).toEqual([401, refused('not-found')]);
      }
    }
    expect(await guesser.enter({ as: 'projector', code: teacher.code, key: pupils[0].token })).toEqual(
      refused('not-found'),
    );
    expect(await guesser.send('open-class', { secret: host.token, settings: teacher.view.settings })).toEqual(
      refused('not-allowed'),
    );

    const otherTeacher = await openClass(server.url);
    for (const path of [REPORT_PATH, ANSWERS_PATH]) {
      expect((await fetch(`${server.url}/${path}?secret=${teacher.token}`)).status).toBe(401);
      expect(await (await asTeacher(server.url, path, otherTeacher.token)).text()).not.toContain('424242');
      const response = await asTeacher(server.url, path, teacher.token);
      expect(response.headers.get('cache-control')).toBe('no-store');
      expect(await response.text()).toContain('424242');
    }
  });
});

test('the projector, the door and other pupils are sent nothing private', async () => {
  const { teacher, pupils, slipped, projector, key } = await lessonWithASlip(server.url);
  await teacher.change({ type: 'settings', child: idOf(slipped), settings: { help: 'picture' } });
  const stranger = connect(server.url);
  await stranger.send('peek', { code: teacher.code });
  for (const client of [projector, stranger, ...pupils.filter((pupil) => pupil !== slipped)]) {
    await drained(client);
    const received = JSON.stringify(client.received);
    for (const text of ['8 = 424242', '"help":"picture"', 'stuck', '"key"', teacher.token, slipped.token, key])
      expect(received).not.toContain(text);
  }
  expect(JSON.stringify(projector.received)).not.toMatch(/"(stars|total|help|away|attempts)"/);
});

test('the log holds no name, code or secret, and the database no token', async () => {
  const { teacher, pupils, key } = await lessonWithASlip(server.url);
  await asTeacher(server.url, `${REPORT_PATH}?lesson=${teacher.token}`, teacher.token);
  await fetch(`${server.url}/${teacher.token}`, { method: 'POST', body: teacher.token });
  await teacher.send('teach', { id: 'x', order: teacher.token });
  for (const text of [teacher.token, pupils[0].token, teacher.code, key, 'Pupil'])
    expect(server.output()).not.toContain(text);
  expect(filesOf(server)).toContain('Pupil0');
  for (const text of [teacher.token, pupils[0].token]) expect(filesOf(server)).not.toContain(text);

  const lines = server
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'));
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ msg: 'opened a room', kind: 'class' }),
  );
});

describe('deletion', () => {
  const rowsIn = (own) =>
    openDatabase(own).prepare('select (select count(*) from rooms) + (select count(*) from entries) as n').all()[0].n;

  test('by the teacher closes every screen, and leaves nothing in the files', async () => {
    const own = await ownServer();
    const { teacher, pupils, projector } = await lessonWithASlip(own.url);
    // So that the rows are in the main file as well as in its write-ahead log.
    await own.restart();
    await Promise.all([teacher, projector, ...pupils].map(drained));
    await teacher.change({ type: 'rename', child: idOf(pupils[0]), name: 'Pupil9' });
    expect(filesOf(own)).toContain('424242');

    expect(await teacher.teach({ type: 'delete' })).toEqual(OK);
    expect(filesOf(own)).not.toMatch(/424242|Pupil/);
    expect(rowsIn(own)).toBe(0);
    for (const client of [teacher, projector, ...pupils]) await client.until(() => client.view.reason === 'deleted');
    expect(await teacher.teach({ type: 'delete' })).toEqual(OK);
    expect(await pupils[0].move({ type: 'roll' })).toEqual(refused('not-found'));
    expect((await asTeacher(own.url, REPORT_PATH, teacher.token)).status).toBe(401);
  });

  test('takes a table after 7 idle days and a class 30 days after its own number, counted from the last use', async () => {
    const own = await ownServer({ args: ['--keep-classes', '30'] });
    const [idle, used] = [await openTable(own.url, { name: 'Idle' }), await openTable(own.url)];
    const teacher = await openClass(own.url);
    const pupil = await join(own.url, teacher.code, { name: 'Pupil' });
    for (const client of [idle, used, teacher, pupil]) client.close();
    const visitor = connect(own.url);
    const kept = async () => {
      const replies = [];
      for (const { code } of [idle, used, teacher]) replies.push((await visitor.send('peek', { code })).ok);
      return replies;
    };

    const runFor = async (days) => {
      for (let quarter = 0; quarter < 4 * days; quarter++) await own.later(DAY / 4);
    };

    await runFor(6.75);
    (await comeBack(own.url, used)).close();
    expect(await kept()).toEqual([true, true, true]);
    await runFor(0.75);
    expect(await kept()).toEqual([false, true, true]);
    await runFor(23);
    expect(await kept()).toEqual([false, false, false]);
    await runFor(30);
    expect(filesOf(own)).not.toMatch(/Idle|Pupil/);
    expect(rowsIn(own)).toBe(0);
  });
});
