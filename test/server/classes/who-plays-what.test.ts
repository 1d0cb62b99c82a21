import { describe, expect, test } from 'vitest';
import { CARRY_PATH, carry } from '../../../src/classroom/moving.ts';
import { MAX_CLASS_SIZE } from '../../../src/learning/roster.ts';
import { ANSWERS_PATH, REPORT_PATH, SOURCES_PATH } from '../../../src/protocol/records.ts';
import { gameOf } from '../../../src/rules/games.ts';
import { moveChild } from '../../../src/web/client/move-child.ts';
import { memoryClass } from '../../support/class.ts';
import { asTeacher, attemptAt, connect, join, openClass, playOn, signIn } from '../../support/client.ts';
import { link } from '../../support/homework.ts';
import { drained, gatherClass, idOf, OK, ONE_ROUND, refused, sharedServer } from '../../support/online.ts';

const server = sharedServer();
const fetched = async (teacher, path) => (await asTeacher(server.url, path, teacher.token)).json();
const playing = (pupil) => gameOf(pupil.state.settings).id;
const setGames = (teacher, pupils, games) =>
  teacher.change({ type: 'games', children: pupils.map((pupil, at) => ({ id: idOf(pupil), game: games[at] })) });

async function lessonOf(games, order = () => ({})) {
  const { teacher, pupils } = await gatherClass(server.url, games.length, ONE_ROUND);
  await setGames(teacher, pupils, games);
  await teacher.teach({ type: 'start', ...order(pupils.map(idOf)) });
  await Promise.all(pupils.map((pupil) => pupil.until(() => pupil.state)));
  return { teacher, pupils };
}

describe('tables', () => {
  const GAMES = ['table-3', 'brackets', 'classic', 'brackets', 'thousand', 'brackets', 'tenths', 'classic'];

  test('play their children’s game to the end, and no child or projector is sent another’s', async () => {
    const { teacher, pupils } = await lessonOf(GAMES);
    expect(pupils.map(playing)).toEqual(GAMES);
    expect(pupils.map(({ state }) => state.players.filter(({ computer }) => computer).length)).toEqual([
      2, 0, 1, 0, 2, 0, 2, 1,
    ]);
    await teacher.change({ type: 'settings', child: idOf(pupils[1]), settings: { readAloud: true } });
    await Promise.all(pupils.map((pupil) => playOn(pupil)));

    const projector = connect(server.url);
    await projector.enter({ as: 'projector', code: teacher.code, key: teacher.view.projectorKey });
    const named = ({ received }) => new Set(JSON.stringify(received).match(/table-3|brackets|thousand|"tenths"/g));
    expect(named(projector).size).toBe(0);
    expect(pupils.map((pupil) => named(pupil).size)).toEqual(GAMES.map((game) => Number(game !== 'classic')));
    const told = pupils.filter(({ received }) => JSON.stringify(received).includes('"readAloud":true'));
    expect(told).toEqual([pupils[1]]);
  });

  test('keep to it even when arranged otherwise', async () => {
    const games = ['table-3', 'brackets', 'brackets'];
    const { pupils } = await lessonOf(games, (ids) => ({ tables: [ids] }));
    expect(pupils.map(playing)).toEqual(games);
    expect(pupils.map(({ view }) => view.table)).toEqual([2, 1, 1]);
  });

  test('take a late child only if it is their game', async () => {
    const { teacher, pupils } = await lessonOf(['classic', 'brackets', 'brackets']);
    const late = [];
    for (const game of ['brackets', 'table-7']) {
      await teacher.change({ type: 'list', entries: [{ id: game, name: game }] });
      await teacher.change({ type: 'games', children: [{ id: game, game }] });
      late.push(await signIn(server.url, teacher.code, { pupil: game }));
    }
    expect(late.map(playing)).toEqual(['brackets', 'table-7']);
    expect(late.map(({ view }) => view.table)).toEqual([pupils[1].view.table, 3]);
  });

  test('let a child finish a game that has been changed, and then move them', async () => {
    const { teacher, pupils } = await lessonOf(['classic', 'classic', 'classic']);
    const games = ['table-3', 'classic', 'classic'];
    await setGames(teacher, pupils, games);
    await Promise.all(pupils.map((pupil) => playOn(pupil)));
    expect(playing(pupils[0])).toBe('classic');
    await pupils[0].act({ type: 'again', game: pupils[0].state.game });
    await Promise.all(pupils.map(drained));
    expect(pupils.map(playing)).toEqual(games);
  });
});

test('a game for the whole class reaches newcomers, and Undo gives each child back their own', async () => {
  const { teacher, pupils } = await gatherClass(server.url, 2);
  const games = () => [teacher.view.childSettings.game, ...pupils.map(({ view }) => view.pupil.settings.game)];
  await setGames(teacher, pupils, ['table-3', 'brackets']);
  const children = pupils.map((pupil) => ({ id: idOf(pupil), game: 'tenths' }));
  const { undo } = await teacher.change({ type: 'games', children, newcomers: 'tenths' });
  expect((await join(server.url, teacher.code, { name: 'New' })).view.pupil.settings.game).toBe('tenths');
  await teacher.change(undo);
  await Promise.all(pupils.map(drained));
  expect(games()).toEqual(['classic', 'table-3', 'brackets']);
});

test('a class that is opened for a game begins with it', async () => {
  const teacher = await openClass(server.url, { settings: { game: 'pick-two' } });
  expect((await join(server.url, teacher.code, { name: 'Ana' })).view.pupil.settings.game).toBe('pick-two');
});

describe('a child who changes class', () => {
  const HAND_IN = link('Ana', '7x8=54,56 6x7').split('/').at(-1);
  const keeperOf = (teacher) => ({
    change: teacher.change,
    copyOf: (child) => fetched(teacher, `${CARRY_PATH}?child=${child}`),
  });
  const rowOf = async (teacher, id) =>
    (await fetched(teacher, REPORT_PATH)).children.find(({ player }) => player.id === id);
  const countIn = async (teacher) => (await fetched(teacher, ANSWERS_PATH)).answers.length;

  /** Ana has five attempts: two in class, and three in a hand-in. */
  async function twoClasses() {
    const [old, next] = [await openClass(server.url), await openClass(server.url)];
    await old.change({ type: 'list', entries: [{ id: 'ana', name: 'Ana' }] });
    await old.change({ type: 'hand-ins', payloads: [HAND_IN] });
    await old.change({ type: 'settings', child: 'ana', settings: { game: 'table-7', readAloud: true } });
    const ana = await signIn(server.url, old.code, { pupil: 'ana' });
    await ana.work([attemptAt('9 × 6', '45'), attemptAt('56 + 27', '83')]);
    return { old, next, ana };
  }

  test('takes their whole record and settings, is taken for no namesake, and leaves nothing behind', async () => {
    const { old, next } = await twoClasses();
    await next.list('Ana');
    const { player: _, ...before } = await rowOf(old, 'ana');
    expect(await moveChild('ana', keeperOf(old), next)).toMatchObject(OK);
    expect(await rowOf(next, 'ana')).toMatchObject({ ...before, player: { name: 'Ana', number: 2 } });
    expect(next.view.pupils[1].settings).toMatchObject({ game: 'table-7', readAloud: true });
    expect([old.view.pupils, await countIn(old), await countIn(next)]).toEqual([[], 0, 5]);
  });

  test('brings no homework into the new class’s list, and an old link does not count twice', async () => {
    const { old, next } = await twoClasses();
    await moveChild('ana', keeperOf(old), next);
    expect((await fetched(next, SOURCES_PATH)).sources).toEqual([]);
    expect((await next.change({ type: 'hand-ins', payloads: [HAND_IN] })).arrivals).toEqual(['already']);
    const later = link('Ana', '3x4', { work: 'later' }).split('/').at(-1);
    expect((await next.change({ type: 'hand-ins', payloads: [later] })).arrivals).toEqual(['added']);
    expect([next.view.pupils.length, await countIn(next)]).toEqual([1, 6]);
  });

  test('is followed by the work that was still on their device, each answer once, until they are erased', async () => {
    const { old, next, ana } = await twoClasses();
    const [unconfirmed, unsent] = [attemptAt('6 × 7', '42'), attemptAt('8 × 8', '64')];
    await ana.work([unconfirmed]);
    const tablet = await signIn(server.url, old.code, { pupil: 'ana' });
    await moveChild('ana', keeperOf(old), next);
    for (const _ of [1, 2]) expect(await ana.work([unconfirmed, unsent])).toEqual(OK);
    expect(await tablet.work([attemptAt('7 × 7', '49')])).toEqual(OK);
    const { answers } = await fetched(next, ANSWERS_PATH);
    expect(answers.slice(5).map(({ player, answer }) => `${player} ${answer}`)).toEqual(['ana 42', 'ana 64', 'ana 49']);
    expect(await countIn(old)).toBe(0);

    await next.change({ type: 'erase', child: 'ana' });
    expect(await ana.work([unsent])).toEqual(refused('not-found'));
  });

  const STEPS = [0, 1, 2, 3, 4, 5];
  test.each(
    STEPS.flatMap((step) => [
      [step, 'request'],
      [step, 'reply'],
    ]),
  )('loses and doubles nothing if step %i loses its %s, while they go on working', async (failing, lost) => {
    const { old, next, ana } = await twoClasses();
    let [step, made] = [0, 5];
    const unreliable = (send, fail) => async (message) => {
      const isFailing = step++ === failing;
      if (isFailing && lost === 'request') return fail();
      const reply = await send(message);
      if ((await ana.work([attemptAt('3 × 4', '12')])).ok) made++;
      return isFailing ? fail() : reply;
    };
    const changing = ({ change }) => unreliable(change, () => refused('cannot-save'));
    const from = { change: changing(old), copyOf: unreliable(keeperOf(old).copyOf, () => Promise.reject(new Error())) };
    const move = () => moveChild('ana', from, { change: changing(next) });

    expect(await move()).toEqual(refused('cannot-save'));
    expect(Math.max(await countIn(old), await countIn(next))).toBe(made);
    expect(await move()).toMatchObject(OK);
    expect([await countIn(old), await countIn(next)]).toEqual([0, made]);
    expect(next.view.pupils).toMatchObject([{ player: { id: 'ana' }, removed: false }]);
  });

  test('can be read only with their own class’s secret', async () => {
    const { next, ana } = await twoClasses();
    expect((await asTeacher(server.url, `${CARRY_PATH}?child=ana`, ana.token)).status).toBe(401);
    expect(await keeperOf(next).copyOf('ana')).toEqual({ children: [], sources: [] });
  });

  test('stays as they were if the other class is full', async () => {
    const { old, next, ana } = await twoClasses();
    await next.list(...Array.from({ length: MAX_CLASS_SIZE }, (_, n) => `Child ${n}`));
    expect(await moveChild('ana', keeperOf(old), next)).toEqual(refused('full'));
    expect(await ana.work([attemptAt('3 × 4', '12')])).toEqual(OK);
    expect([await countIn(old), await countIn(next)]).toEqual([6, 0]);
  });

  test('is whole in a browser’s class, in its file, and on a server again', async () => {
    const { old, next } = await twoClasses();
    const before = await rowOf(old, 'ana');
    const [kept, reopened] = [memoryClass(), memoryClass()];
    await moveChild('ana', keeperOf(old), { change: async (change) => kept.change(change) });
    for (const _ of [1, 2]) reopened.open(kept.file());
    expect(reopened.counts()).toEqual({ Ana: 5 });
    const { children, sources } = JSON.parse(reopened.file());
    await next.change({ type: 'copy', children, sources });
    expect(await rowOf(next, 'ana')).toEqual(before);
  });

  test('cannot unpack a small request into more answers than a server can hold', async () => {
    const { old, next } = await twoClasses();
    const { children, sources } = await keeperOf(old).copyOf('ana');
    const source = carry(sources[0], Array(60_000).fill({ ...attemptAt('7 × 8', '56'), question: 'q' }));
    const five = Array.from({ length: 5 }, (_, n) => ({ ...source, id: `source-${n}` }));
    expect(await next.change({ type: 'copy', children, sources: five })).toEqual(refused('full'));

    const payloads = Array(300).fill(link('Ana', '7x8 '.repeat(1000)).split('/').at(-1));
    expect(await next.change({ type: 'hand-ins', payloads })).toEqual(refused('full'));
    expect(await countIn(next)).toBe(0);
  });

  test('can bring a year on one sign-in, and is refused if that is damaged', async () => {
    const { old, next } = await twoClasses();
    const { children, sources } = await keeperOf(old).copyOf('ana');
    const year = Array.from({ length: 10_000 }, (_, at) => ({ ...attemptAt('7 × 8', '56'), at }));
    const source = carry(
      sources.find(({ handIn }) => !handIn),
      year,
    );
    const copy = (payload) => next.change({ type: 'copy', moving: true, children, sources: [{ ...source, payload }] });
    expect(await copy(source.payload.slice(0, 400))).toEqual(refused('bad-message'));
    expect(await copy(source.payload)).toMatchObject(OK);
    expect((await rowOf(next, 'ana')).multiply.tried).toBe(10_000);
  });
});
