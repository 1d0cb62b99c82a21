import { describe, expect, test } from 'vitest';
import { statusOf } from '../../src/learning/knowledge.ts';
import { numbered } from '../../src/learning/names.ts';
import { unpackKnowledge } from '../../src/learning/packed-knowledge.ts';
import { newToken } from '../../src/protocol/codes.ts';
import { ANSWERS_PATH } from '../../src/protocol/records.ts';
import { comeBack, connect, join, openClass, openTable, playOn } from '../support/client.ts';
import {
  asTeacher,
  drained,
  filesOf,
  gatherClass,
  idOf,
  OK,
  ONE_ROUND,
  openDatabase,
  ownServer,
  refused,
  sharedPostgres,
  sharedServer,
  startLesson,
} from '../support/online.ts';

const server = sharedServer();
const postgres = sharedPostgres('the tests of a class on two instances');
const HOUR = 3600_000;
const SEVEN_EIGHTS = { left: 7, op: 'multiply', right: 8 } as const;

async function listedClass(names = ['Ana', 'Ben', 'Cy'], url = server.url) {
  const teacher = await openClass(url, ONE_ROUND);
  await teacher.teach({ type: 'list', names });
  const row = (name) => teacher.view.pupils.find(({ player }) => player.name === name);
  const id = (name) => row(name).player.id;
  const tap = (name, more = {}) => signIn(url, teacher.code, { pupil: id(name), ...more });
  return { teacher, row, id, tap };
}

async function signIn(url, code, { beside = undefined, ...how }) {
  const child = Object.assign(connect(url), { code });
  expect(await child.send('sign-in', { code, token: child.token, ...how })).toMatchObject(OK);
  expect(await child.enter({ as: 'player', code, token: child.token, beside })).toMatchObject(OK);
  return child;
}

const doorOf = async (code, name?) => (await connect(server.url).send('peek', { code, name })).door;

function work(typed: string, at = 0) {
  const id = newToken();
  const attempt = {
    id,
    player: 'me',
    question: id,
    sum: SEVEN_EIGHTS,
    typed,
    answer: Number(typed),
    help: 'none',
    hints: 0,
    at,
  };
  return { attempts: [attempt], sentAt: 0 };
}

async function standing(child) {
  await child.until(() => child.view);
  await drained(child);
  const { knowledge } = await child.send('knowledge', { pupil: idOf(child) });
  return statusOf(unpackKnowledge(knowledge), SEVEN_EIGHTS);
}

describe('a class list', () => {
  test('is at the door with nobody connected, and a tap moves the place from any other device', async () => {
    const { teacher, tap, id } = await listedClass();
    await teacher.teach({ type: 'name-class', name: ' Year 5  Herons ' });
    const first = await tap('Ana');
    const pupil = id('Ana');
    teacher.close();
    expect(await doorOf(teacher.code)).toMatchObject({
      name: 'Year 5 Herons',
      list: [{ away: false }, { away: true }, {}],
    });
    expect(idOf(await signIn(server.url, teacher.code, { pupil }))).toBe(pupil);
    await first.until(() => first.view.role === 'outside');
  });

  test('takes in those who had joined by name, and adds nobody twice', async () => {
    const { teacher, pupils } = await gatherClass(server.url, 1);
    await teacher.teach({ type: 'list', names: ['pupil0', 'Zoë'] });
    await teacher.teach({ type: 'list', names: ['Zoe'] });
    expect(teacher.view.pupils).toMatchObject([
      { player: pupils[0].view.me, listed: true },
      { player: { name: 'Zoë' } },
    ]);
  });

  test('gives a page that shows no list the place of the name typed', async () => {
    const { teacher, id } = await listedClass();
    expect(idOf(await join(server.url, teacher.code, { name: 'ben' }))).toBe(id('Ben'));
    expect((await join(server.url, teacher.code, { name: 'Ben' })).view.me).toMatchObject({ name: 'Ben', number: 2 });
  });

  test('when locked, lets its own children in, and asks before one takes a place that is in use', async () => {
    const { teacher, tap } = await listedClass();
    await teacher.teach({ type: 'lock', locked: true });
    expect((await tap('Ana')).view.role).toBe('player');
    expect((await tap('Ana')).view.role).toBe('claimant');
  });

  test('seats nobody who is marked away, until they are back', async () => {
    const { teacher, tap, id } = await listedClass();
    const [ana] = [await tap('Ana'), await tap('Ben')];
    await teacher.teach({ type: 'absent', pupil: id('Ana'), absent: true });
    await teacher.teach({ type: 'start' });
    await drained(ana);
    expect(ana.view).toMatchObject({ absent: true, table: null });
    await ana.act({ type: 'back' });
    expect(ana.view).toMatchObject({ absent: false, table: 1 });
  });
});

test('with cards, the door shows no name, and only a card or the teacher lets a child in', async () => {
  const { teacher, row, id, tap } = await listedClass();
  await teacher.teach({ type: 'cards', on: true });
  const { code } = teacher;
  expect(JSON.stringify(await doorOf(code, 'Ana'))).not.toContain('Ana');
  expect((await tap('Ana')).view.role).toBe('claimant');
  const { card } = row('Ana');
  const ana = await signIn(server.url, code, { card: ` ${card.toLowerCase().replace(/^.../, '$& ')}` });
  expect(idOf(ana)).toBe(id('Ana'));
  await teacher.teach({ type: 'new-card', pupil: id('Ana') });
  expect(await connect(server.url).send('sign-in', { code, token: newToken(), card })).toEqual(refused('wrong-card'));
});

test('with no list, a name that is in use is asked about, even when locked and with the teacher gone', async () => {
  const teacher = await openClass(server.url);
  const [zoe, mina] = [
    await join(server.url, teacher.code, { name: 'Zoë' }),
    await join(server.url, teacher.code, { name: 'Mina' }),
  ];
  await teacher.teach({ type: 'lock', locked: true });
  const pupil = idOf(zoe);
  expect((await signIn(server.url, teacher.code, { pupil })).view.role).toBe('claimant');
  for (const each of [teacher, zoe]) each.close();
  await expect
    .poll(() => doorOf(mina.code, 'zoe'))
    .toMatchObject({ people: [], namesakes: [{ player: { id: pupil }, away: true }] });
  expect(idOf(await signIn(server.url, teacher.code, { pupil }))).toBe(pupil);
});

test('Mina, Mina and "Mina 2" can be told apart', async () => {
  const teacher = await openClass(server.url);
  const shown = [];
  for (const name of ['Mina', 'Mina 2', 'Mina', 'Mina 3']) {
    const { me } = (await join(server.url, teacher.code, { name })).view;
    shown.push(numbered(me.name, me.number));
  }
  expect(shown).toEqual(['Mina', 'Mina 2', 'Mina 3', 'Mina 3 (2)']);
});

describe('a wrong tap', () => {
  test('put right by the child takes along the seat and this sitting’s attempts, and no earlier ones', async () => {
    const { teacher, tap, id } = await listedClass();
    await (await tap('Ana')).send('work', work('56'));
    await server.later(HOUR);
    const wrong = await tap('Ana');
    await teacher.teach({ type: 'start' });
    await wrong.send('work', work('54'));
    await server.later(10);
    const twice = await tap('Cy', { instead: wrong.token });
    const ben = await tap('Ben', { instead: twice.token });
    expect(ben.state).toMatchObject({ players: [{ id: id('Ben') }, {}, {}] });
    expect(ben.snapshot.game.log[0]).toMatchObject({ players: [{ id: id('Ana') }, {}, {}] });
    const standings = [await standing(await tap('Ana')), await standing(ben), await standing(await tap('Cy'))];
    expect(standings).toEqual(['nearly', 'learning', 'new']);
  });

  test('can be put right after the true owner has taken the name back', async () => {
    const { tap } = await listedClass();
    const wrong = await tap('Ana');
    await wrong.send('work', work('54'));
    await server.later(10);
    const ana = await tap('Ana');
    await ana.send('work', work('56'));
    const ben = await tap('Ben', { instead: wrong.token });
    expect(await ben.send('knowledge', { pupil: idOf(ana) })).toEqual(refused('not-allowed'));
    expect([await standing(ana), await standing(ben)]).toEqual(['nearly', 'learning']);
  });

  test('can be put right by the teacher, with nothing to do on the device', async () => {
    const { teacher, tap, id } = await listedClass();
    const child = await tap('Ana');
    await child.send('work', work('54'));
    await server.later(10);
    await teacher.teach({ type: 'reassign', pupil: id('Ana'), to: id('Ben') });
    expect([await standing(child), child.view.me.name, await standing(await tap('Ana'))]).toEqual([
      'learning',
      'Ben',
      'new',
    ]);
  });
});

test('two rows are merged in a lesson, and parted again', async () => {
  const { teacher, tap, id } = await listedClass(['Zoë']);
  const old = await tap('Zoë');
  await server.later(10);
  const second = await join(server.url, teacher.code, { name: 'Zoë' });
  const pupil = idOf(second);
  await teacher.teach({ type: 'start' });
  await second.send('work', work('54'));
  expect(await teacher.teach({ type: 'merge', pupil, into: id('Zoë') })).toEqual(OK);
  expect(teacher.view).toMatchObject({ pupils: [{ table: 1 }], merged: [{ player: { id: pupil }, into: id('Zoë') }] });
  expect([await standing(second), idOf(second)]).toEqual(['learning', id('Zoë')]);
  expect(await teacher.teach({ type: 'merge', pupil: id('Zoë'), into: pupil })).toEqual(refused('no-such-person'));

  await teacher.teach({ type: 'unmerge', pupil });
  expect([await standing(second), second.view.me.number, second.view.table]).toEqual(['learning', 2, 1]);
  expect(await standing(await comeBack(server.url, old))).toBe('new');
});

test('two children at one device sit at one table', async () => {
  const names = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I'];
  const { teacher, tap, row } = await listedClass(names);
  const first = await tap('A');
  await tap('B', { beside: first.token });
  for (const name of names.slice(2)) await tap(name);
  for (let times = 0; times < 8; times++) {
    await teacher.teach({ type: 'start' });
    expect([row('B').table, teacher.view.tables.length]).toEqual([row('A').table, 3]);
  }
});

test('Start uses the tables that were arranged, and regrouping keeps a pause', async () => {
  const { teacher, pupils } = await gatherClass(server.url, 3);
  await teacher.teach({ type: 'arrange', tables: pupils.map((pupil) => [idOf(pupil)]), sameDeal: true });
  await teacher.teach({ type: 'start' });
  expect(teacher.view).toMatchObject({ tables: [{}, {}, {}], sameDeal: true, plan: null });
  await teacher.teach({ type: 'pause', paused: true });
  await teacher.teach({ type: 'start' });
  expect(teacher.view).toMatchObject({ tables: [{}], paused: true });
});

test('work outside a lesson is stored once, across a lesson and a restart, and dated by its age', async () => {
  const own = await ownServer();
  const { teacher, tap } = await listedClass(['Ana'], own.url);
  const ana = await tap('Ana');
  const yesterday = { ...work('56'), sentAt: 24 * HOUR };
  const again = await comeBack(own.url, ana);
  await Promise.all([ana.send('work', yesterday), again.send('work', yesterday)]);
  for (const type of ['start', 'end-lesson']) await teacher.teach({ type });
  await own.restart();
  await ana.send('work', yesterday);
  await ana.send('work', work('56'));
  expect(await standing(ana)).toBe('known');
  expect(openDatabase(own).prepare('select game from entries where attempt is not null').all()).toEqual([
    { game: 'own work' },
    { game: 'own work' },
  ]);
});

test('work that comes late is counted in the order that it was done, as the report counts it', async () => {
  const { tap } = await listedClass(['Ana']);
  const ana = await tap('Ana');
  await ana.send('work', { ...work('56'), sentAt: 24 * HOUR });
  await ana.send('work', work('56'));
  expect(await standing(ana)).toBe('known');
  // Counted last, this miss would undo it. Counted first, it leaves the fact one more day to go.
  await ana.send('work', { ...work('54'), sentAt: 96 * HOUR });
  expect(await standing(ana)).toBe('nearly');
  await ana.send('work', { ...work('56'), sentAt: 48 * HOUR });
  expect(await standing(ana)).toBe('known');
});

test('a lesson closes after eight hours with its pages still connected', async () => {
  const own = await ownServer();
  const { teacher, pupils } = await startLesson(own.url, 1);
  await own.later(9 * HOUR);
  await Promise.all([teacher, ...pupils].map((page) => page.until(() => page.view?.phase === 'lobby')));
});

test('an erased child’s name and answers leave the files at once, and the others play on', async () => {
  const own = await ownServer();
  const { teacher, tap, id } = await listedClass(['Quentin', 'Ben'], own.url);
  const [quentin, ben] = [await tap('Quentin'), await tap('Ben')];
  await teacher.teach({ type: 'start' });
  await quentin.send('work', work('918273'));
  await ben.send('work', work('56'));
  const { code, token } = teacher;
  await teacher.teach({
    type: 'merge',
    pupil: idOf(await join(own.url, code, { name: 'Quentin R' })),
    into: id('Quentin'),
  });
  expect(await teacher.teach({ type: 'erase', pupil: id('Quentin') })).toEqual(OK);
  expect(filesOf(own)).not.toMatch(/Quentin|918273/);
  expect(await teacher.send('peek-class', { secret: token })).toMatchObject({
    summary: { pupils: 1, setAside: false },
  });
  await own.restart();
  expect(await standing(ben)).toBe('nearly');
  await playOn(ben);
});

test('a friend gets their seat back on another device: from the host, or at once from an empty table', async () => {
  const ana = await openTable(server.url, { name: 'Ana' });
  const ben = await join(server.url, ana.code, { name: 'Ben' });
  const pupil = idOf(ana);
  ana.close();
  const phone = await signIn(server.url, ana.code, { pupil });
  const { id: claim } = await ben.until(() => ben.view.claims[0]);
  await ben.act({ type: 'answer-claim', claim, approved: true });
  await phone.until(() => phone.view.host === pupil);
  for (const friend of [phone, ben]) friend.close();
  await expect.poll(async () => (await doorOf(ana.code)).people.every(({ away }) => away)).toBe(true);
  expect(idOf(await signIn(server.url, ana.code, { pupil }))).toBe(pupil);
});

test.each(['/%23/join/HKR4729', '/join/hkr4729.'])('%s leads to the joining page', async (path) => {
  const { headers } = await fetch(server.url + path, { redirect: 'manual' });
  expect(new URL(headers.get('location'), server.url + path).href).toBe(`${server.url}/#/join/HKR4729`);
});

describe.skipIf(!postgres)('on two instances', () => {
  test('work sent to both is stored once, reaches the report before any lesson, and is erased with the child', async () => {
    const options = { args: ['--database-url', await postgres.newDatabase()] };
    const [a, b] = [await ownServer(options), await ownServer(options)];
    const { teacher, tap, id } = await listedClass(['Ana', 'Ben'], a.url);
    const [ana, ben] = [await tap('Ana'), await tap('Ben')];
    const again = await comeBack(b.url, ana);
    const slip = work('54');
    expect(await Promise.all([ana.send('work', slip), again.send('work', slip), ben.send('work', work('56'))])).toEqual(
      [OK, OK, OK],
    );
    const typed = async () =>
      (await (await asTeacher(b.url, ANSWERS_PATH, teacher.token)).json()).answers.map((each) => each.typed).sort();
    expect(await typed()).toEqual(['54', '56']);
    await teacher.teach({ type: 'erase', pupil: id('Ana') });
    expect(await typed()).toEqual(['56']);
  });
});
