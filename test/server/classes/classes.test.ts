import { describe, expect, test } from 'vitest';
import { answerTo } from '../../../src/arithmetic/sum.ts';
import { MAX_CLASS_SIZE } from '../../../src/learning/roster.ts';
import { ANSWERS_PATH, REPORT_PATH } from '../../../src/protocol/records.ts';
import { stepOf } from '../../../src/table/step.ts';
import {
  answer,
  asTeacher,
  comeBack,
  connect,
  join,
  nextCommand,
  openClass,
  playOn,
  stepType,
} from '../../support/client.ts';
import {
  drained,
  gatherClass,
  idOf,
  OK,
  ONE_ROUND,
  ownServer,
  personSeenBy,
  playUntil,
  refused,
  sharedServer,
  startLesson,
} from '../../support/online.ts';

const server = sharedServer();
const peopleAt = ({ hands }) => hands.filter(({ player }) => !player.computer).length;
const pupilSeenBy = (teacher, id) => teacher.view.pupils.find(({ player }) => player.id === id);
const fetched = async (url, path, teacher) => (await asTeacher(url, path, teacher.token)).json();

async function projectorFor(teacher, url = server.url) {
  const projector = connect(url);
  await projector.enter({ as: 'projector', code: teacher.code, key: teacher.view.projectorKey });
  return projector;
}

describe('before the start', () => {
  test('children appear as they arrive, and the secret opens the class on another device', async () => {
    const teacher = await openClass(server.url);
    const projector = await projectorFor(teacher);
    await join(server.url, teacher.code, { name: 'Ana' });
    await projector.until(() => projector.view.pupils.length === 1);
    const laptop = connect(server.url);
    await laptop.enter({ as: 'teacher', secret: teacher.token });
    expect(laptop.view.pupils).toMatchObject([{ player: { name: 'Ana' }, away: false, table: null }]);
    expect(await laptop.send('open-class', { secret: teacher.token, settings: teacher.view.settings })).toEqual({
      ok: true,
      code: teacher.code,
    });
  });

  test('with animal names only, no pupil or projector is sent any name, and the teacher keeps them all', async () => {
    const { teacher, pupils } = await startLesson(server.url, 3);
    const names = () => pupils[0].state.players.map(({ name, number }) => `${name ?? 'owl'}${number ?? ''}`).sort();
    await teacher.change({ type: 'rename', child: idOf(pupils[0]), name: ' Bea ' });
    await teacher.teach({ type: 'names', allowed: false });
    const unnamed = await join(server.url, teacher.code, { name: 'Rude', animal: 'cat' });
    await drained(pupils[0]);
    expect(names()).toEqual(['owl', 'owl2', 'owl3']);
    const stranger = await connect(server.url).send('peek', { code: teacher.code, name: 'Bea' });
    expect(JSON.stringify([stranger, pupils[0].view, (await projectorFor(teacher)).view])).not.toMatch(/Bea|Pupil\d/);
    expect(teacher.view.pupils.map(({ player }) => player.name)).toContain('Bea');

    await teacher.teach({ type: 'names', allowed: true });
    await Promise.all([drained(pupils[0]), drained(unnamed)]);
    expect(names()).toEqual(['Bea', 'Pupil1', 'Pupil2']);
    expect(unnamed.view.me.name).toBeUndefined();
  });

  test('a locked class refuses newcomers but not its own', async () => {
    const { teacher, pupils } = await gatherClass(server.url, 1);
    await teacher.teach({ type: 'lock', locked: true });
    await expect(join(server.url, teacher.code)).rejects.toThrow('locked');
    expect((await comeBack(server.url, pupils[0])).view.role).toBe('player');
  });

  test('a class holds 120, at 40 tables', async () => {
    const { teacher } = await startLesson(server.url, MAX_CLASS_SIZE);
    expect(teacher.view.tables.map(peopleAt)).toEqual(Array(40).fill(3));
    await expect(join(server.url, teacher.code)).rejects.toThrow('full');
  });
});

describe('making tables', () => {
  test.each([
    [1, [1]],
    [4, [2, 2]],
    [7, [3, 2, 2]],
  ])('%i children sit as %j', async (size, tables) => {
    const { teacher } = await startLesson(server.url, size);
    expect(teacher.view.tables.map(peopleAt)).toEqual(tables);
  });

  test('as the teacher arranges them, unless that cannot be played', async () => {
    const { teacher, pupils } = await gatherClass(server.url, 4);
    const [a, b, c, d] = pupils.map(idOf);
    expect(await teacher.teach({ type: 'start', tables: [[a, b, c, d]] })).toEqual(refused('table-too-big'));
    expect(await teacher.teach({ type: 'start', tables: [[a], [a]] })).toEqual(refused('seated-twice'));
    await teacher.teach({ type: 'start', tables: [[d], [c, a, b]] });
    expect([a, b, c, d].map((id) => pupilSeenBy(teacher, id).table)).toEqual([2, 2, 2, 1]);
    expect(await (await openClass(server.url)).teach({ type: 'start' })).toEqual(refused('nobody-here'));
  });

  test('every table can be given the same first deal', async () => {
    const { teacher, pupils } = await gatherClass(server.url, 2, ONE_ROUND);
    await teacher.teach({ type: 'start', tables: pupils.map((pupil) => [idOf(pupil)]), sameDeal: true });
    await Promise.all(pupils.map((pupil) => playOn(pupil)));
    const { firstDeal } = (await projectorFor(teacher)).view;
    for (const { snapshot } of pupils)
      expect(snapshot.game.log.find(({ type }) => type === 'dealt').pairs).toEqual(firstDeal);

    await pupils[0].act({ type: 'again', game: pupils[0].state.game });
    expect(pupils[0].state.settings.seed).toBeUndefined();
  });

  test("a late child waits for a computer's seat, or starts a table when there is none", async () => {
    const { teacher, pupils } = await startLesson(server.url, 2);
    await playUntil(pupils, 'round-over');
    const [late, later] = [await join(server.url, teacher.code), await join(server.url, teacher.code)];
    expect([late.view.table, personSeenBy(late, idOf(late)).place]).toEqual([1, 'waiting']);
    expect([later.view.table, personSeenBy(later, idOf(later)).place]).toEqual([2, 'playing']);

    await pupils[0].move({ type: 'next-round' });
    await teacher.until(() => peopleAt(teacher.view.tables[0]) === 3 && !pupilSeenBy(teacher, idOf(late)).waiting);
    await late.until(() => late.state.players.some(({ id }) => id === idOf(late)));
  });

  test('regrouping stays in the lesson, and a repeat of it does nothing', async () => {
    const { teacher, pupils } = await startLesson(server.url, 3);
    const games = [pupils[0].state.game];
    for (const id of ['regroup', 'regroup']) {
      await teacher.teach({ type: 'start' }, id);
      await drained(pupils[0]);
      games.push(pupils[0].state.game);
    }
    expect(games[1]).not.toBe(games[0]);
    expect(games[2]).toBe(games[1]);
    expect(teacher.view.lessons).toHaveLength(1);
  });
});

describe('during a lesson', () => {
  test('a pause stops every table, and then play goes on', async () => {
    const {
      teacher,
      pupils: [pupil],
    } = await startLesson(server.url, 1);
    await teacher.teach({ type: 'pause', paused: true });
    await pupil.until(() => pupil.view.paused);
    expect(await pupil.move({ type: 'roll' })).toEqual(refused('paused'));
    expect(await pupil.send('cheer', { cheer: 'wow' })).toEqual(refused('paused'));
    await teacher.teach({ type: 'pause', paused: false });
    expect(await pupil.move({ type: 'roll' })).toMatchObject(OK);
  });

  test("a pause does not count towards a table's silence", async () => {
    const own = await ownServer();
    const { teacher } = await startLesson(own.url, 1);
    await teacher.teach({ type: 'pause', paused: true });
    const before = teacher.view.tables[0].activeAt;
    await own.later(300_000);
    await teacher.teach({ type: 'pause', paused: false });
    expect(teacher.view.tables[0].activeAt).toBeGreaterThanOrEqual(before + 300_000);
  });

  test('the teacher sees who is stuck, opens their board, and has a computer finish the turn', async () => {
    const { teacher, pupils } = await startLesson(server.url, 3);
    const stuck = await playUntil(pupils, 'answer');
    await teacher.enter({ as: 'teacher', secret: teacher.token, table: 1 });
    for (const typed of [901, 902]) await stuck.move(answer(typed));
    expect(await teacher.until(() => teacher.view.tables[0].stuck)).toMatchObject({
      player: idOf(stuck),
      typed: ['901', '902'],
    });
    expect(teacher.snapshot.game).toEqual(stuck.snapshot.game);

    const other = pupils.find((pupil) => pupil !== stuck);
    expect(await teacher.teach({ type: 'finish-turn', pupil: idOf(other) })).toEqual(refused('not-now'));
    await teacher.teach({ type: 'finish-turn', pupil: idOf(stuck) });
    expect(teacher.view.tables[0]).toMatchObject({ stuck: null, awaited: [expect.not.stringContaining(idOf(stuck))] });
    expect(teacher.state.standIns).toEqual([null, null, null]);
  });

  test('a teacher or projector that has followed play sees what a new one does', async () => {
    const { teacher, pupils } = await startLesson(server.url, 3, { settings: ONE_ROUND });
    const asProjector = { as: 'projector', code: teacher.code, key: teacher.view.projectorKey };
    const entries = [{ as: 'teacher', secret: teacher.token }, asProjector];
    const pages = entries.map(() => connect(server.url));
    for (const [index, page] of pages.entries()) await page.enter(entries[index]);
    await Promise.all(pupils.map((pupil) => playOn(pupil)));
    for (const [index, page] of pages.entries()) {
      await page.until(() => page.view.tables[0].finished || page.view.tables[0].step === 'game-over');
      expect(page.received.some(({ type }) => type === 'overview')).toBe(true);
      const fresh = connect(server.url);
      await fresh.enter(entries[index]);
      expect(page.view).toEqual(fresh.view);
    }
  });

  test('the game does a sum only for a child whose teacher chose that, and nobody else is told', async () => {
    const { teacher, pupils } = await startLesson(server.url, 3);
    const mover = await playUntil(pupils, 'answer');
    expect(await mover.move({ type: 'work-out' })).toEqual(refused('not-allowed'));
    await teacher.change({ type: 'settings', child: idOf(mover), settings: { help: 'game' } });
    expect(await mover.move({ type: 'work-out' })).toMatchObject(OK);
    expect([mover.view.pupil.settings.help, mover.snapshot.game.attempts]).toEqual(['game', []]);
    for (const other of pupils.filter((pupil) => pupil !== mover)) {
      await drained(other);
      expect(JSON.stringify(other.received)).not.toContain('"help":"game"');
    }
    await teacher.change({ type: 'settings', settings: { help: 'picture' } });
    expect((await join(server.url, teacher.code)).view.pupil.settings.help).toBe('picture');
  });

  test('a removed child is let back in without typing anything', async () => {
    const {
      teacher,
      pupils: [pupil],
    } = await startLesson(server.url, 2);
    const id = idOf(pupil);
    await teacher.change({ type: 'remove', child: id, removed: true });
    await pupil.until(() => pupil.view.role === 'outside');
    expect(peopleAt(teacher.view.tables[0])).toBe(1);
    await teacher.change({ type: 'remove', child: id, removed: false });
    await pupil.until(() => pupil.state?.players.some((player) => player.id === id));
    expect(await teacher.change({ type: 'remove', child: 'nobody', removed: true })).toEqual(refused('no-such-person'));
  });

  test("a new device gets a child's place only with the teacher's approval", async () => {
    const {
      teacher,
      pupils: [pupil],
    } = await startLesson(server.url, 1);
    const [id, { code }] = [idOf(pupil), teacher];
    await teacher.teach({ type: 'lock', locked: true });
    const [prankster, tablet] = [connect(server.url), connect(server.url)];
    for (const device of [prankster, tablet]) {
      await device.send('sign-in', { code, token: device.token, pupil: id });
      await device.enter({ as: 'player', code, token: device.token });
      expect(device.snapshot).toMatchObject({ view: { role: 'claimant' }, game: null });
      expect(await device.send('move', pupil.request({ type: 'roll' }))).toEqual(refused('not-allowed'));
    }
    await prankster.send('sign-in', { code, token: 'a-device-that-has-gone-away', pupil: id });
    await teacher.until(() => teacher.view.claims.length >= 2);
    await teacher.enter({ as: 'teacher', secret: teacher.token });
    expect(teacher.view.claims).toHaveLength(2);
    const claimOf = (device) => teacher.view.claims.find(({ number }) => number === device.view.number).id;
    await teacher.teach({ type: 'answer-claim', claim: claimOf(prankster), approved: false });
    await teacher.teach({ type: 'answer-claim', claim: claimOf(tablet), approved: true });
    await Promise.all([prankster, tablet, pupil].map(drained));

    expect([prankster.view.reason, pupil.view.reason, idOf(tablet)]).toEqual(['denied', 'moved', id]);
    expect(await pupil.send('move', tablet.request({ type: 'roll' }))).toEqual(refused('not-allowed'));
    expect(await tablet.move({ type: 'roll' })).toMatchObject(OK);
  });
});

describe('the report', () => {
  /** Gets every third sum wrong once, and notes all that it types. */
  const slipping = (typed) => (child) => {
    const command = nextCommand(child);
    if (command?.type !== 'answer') return command;
    const { sum } = stepOf(child.state);
    const slips = child.snapshot.game.attempts.length % 4 === 0;
    typed.push({ player: idOf(child), sum, typed: String(answerTo(sum) + (slips ? 1 : 0)), slips });
    return { ...command, typed: typed.at(-1).typed, hints: slips ? 1 : 0 };
  };

  test('equals what 31 children typed, through a late join, a pause, a restart and a second day', async () => {
    const own = await ownServer();
    const { teacher, pupils } = await startLesson(own.url, 30, ONE_ROUND);
    const typed = [];
    const playAll = (done) => Promise.all(pupils.map((pupil) => playOn(pupil, () => done(pupil), slipping(typed))));
    await playAll((pupil) => stepType(pupil) === 'decide');
    pupils.push(await join(own.url, teacher.code, { name: 'Late' }));
    await teacher.teach({ type: 'pause', paused: true });
    await own.restart();
    await teacher.teach({ type: 'pause', paused: false });
    await playAll(() => false);

    const solved = typed.filter(({ slips }) => !slips).length;
    const { totals } = (await projectorFor(teacher, own.url)).view;
    expect(totals.sumsSolved).toBe(solved);
    const firstDay = typed.length;

    // Nobody ended the lesson.
    await own.later(24 * 3600_000);
    await teacher.enter({ as: 'teacher', secret: teacher.token });
    await teacher.until(() => teacher.view?.phase === 'lobby' && teacher.view.pupils.every(({ away }) => !away));
    await teacher.teach({ type: 'start' });
    await Promise.all(pupils.map(drained));
    await playAll((pupil) => stepType(pupil) === 'decide');
    await teacher.teach({ type: 'end-lesson' });
    await pupils[0].until(() => pupils[0].view.phase === 'ended' && !pupils[0].state);
    expect(teacher.view.lessons.map(({ number }) => number)).toEqual([1, 2]);

    for (const [query, expected] of [
      ['', typed],
      ['?lesson=1', typed.slice(0, firstDay)],
      ['?lesson=2', typed.slice(firstDay)],
    ]) {
      const { answers, next } = await fetched(own.url, ANSWERS_PATH + query, teacher);
      const report = await fetched(own.url, REPORT_PATH + query, teacher);
      expect([answers.length, next, report.children.length]).toEqual([expected.length, null, 31]);
      for (const { player, ...child } of report.children) {
        const theirs = expected.filter((each) => each.player === player.id);
        expect(answers.filter((each) => each.player === player.id).map((each) => each.typed)).toEqual(
          theirs.map((each) => each.typed),
        );
        for (const op of ['add', 'multiply']) {
          const wrong = theirs.filter(({ sum, slips }) => sum.op === op && slips);
          const tried = theirs.filter(({ sum, slips }) => sum.op === op && !slips).length;
          expect(child[op]).toMatchObject({ tried, rightFirstTime: tried - wrong.length, hints: wrong.length });
          expect(child[op].latestWrong.map((each) => each.typed)).toEqual(wrong.map((each) => each.typed));
        }
      }
    }
    expect((await asTeacher(own.url, `${REPORT_PATH}?lesson=3`, teacher.token)).status).toBe(404);
    expect((await asTeacher(own.url, `${REPORT_PATH}?lesson=x`, teacher.token)).status).toBe(400);
  });
});
