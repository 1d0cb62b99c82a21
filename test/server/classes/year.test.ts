import { describe, expect, test } from 'vitest';
import { giveTo, merge } from '../../../src/classroom/class.ts';
import { statusOf } from '../../../src/learning/knowledge.ts';
import { numbered } from '../../../src/learning/names.ts';
import { newToken } from '../../../src/protocol/codes.ts';
import { ANSWERS_PATH } from '../../../src/protocol/records.ts';
import {
  asTeacher,
  attemptAt,
  comeBack,
  connect,
  join,
  openClass,
  openTable,
  playOn,
  signIn,
} from '../../support/client.ts';
import {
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
} from '../../support/online.ts';

const server = sharedServer();
const postgres = sharedPostgres('the tests of a class on two instances');
const HOUR = 3600_000;
const SEVEN_EIGHTS = { left: 7, op: 'multiply', right: 8 } as const;

async function listedClass(names = ['Ana', 'Ben', 'Cy'], url = server.url) {
  const teacher = await openClass(url, ONE_ROUND);
  await teacher.list(...names);
  const row = (name) => teacher.view.pupils.find(({ player }) => player.name === name);
  const id = (name) => row(name).player.id;
  const tap = (name, more = {}) => signIn(url, teacher.code, { pupil: id(name), ...more });
  return { teacher, row, id, tap };
}

const previewOf = async (code, more = {}) => (await connect(server.url).send('peek', { code, ...more })).preview;
const work = (typed) => [attemptAt('7 × 8', typed)];

async function standing(child) {
  await child.until(() => child.view);
  await drained(child);
  const { knowledge } = await child.send('knowledge', { pupil: idOf(child) });
  return statusOf(knowledge, SEVEN_EIGHTS);
}

describe('with only the code', () => {
  async function closedClass() {
    const made = await listedClass();
    await made.teacher.change({ type: 'name', name: ' Year 5  Herons ' });
    const devices = [newToken()];
    const ana = await made.tap('Ana', { devices });
    const zoe = await join(server.url, made.teacher.code, { name: 'Zoë' });
    const { code, view } = made.teacher;
    const pupils = Object.fromEntries(view.pupils.map((pupil) => [pupil.player.name, pupil]));
    await made.teacher.teach({ type: 'start' });
    const close = async () => {
      made.teacher.close();
      await expect.poll(async () => (await previewOf(code)).open).toBe(false);
    };
    const ask = (how) =>
      connect(server.url).send('animal' in how ? 'join' : 'sign-in', { code, token: newToken(), ...how });
    return { ...made, code, devices, ana, zoe, pupils, close, ask };
  }

  test('while the teacher is there, a tap moves a listed place from any other device', async () => {
    const { code, ana, tap, id } = await closedClass();
    expect(await previewOf(code)).toMatchObject({ name: 'Year 5 Herons', list: [{ away: false }, { away: true }, {}] });
    expect(idOf(await tap('Ana'))).toBe(id('Ana'));
    await ana.until(() => ana.view.role === 'outside');
  });

  test('a typed name takes nobody’s place, and is asked about', async () => {
    const { code, tap, id } = await closedClass();
    expect(await previewOf(code, { name: 'zoe' })).toMatchObject({ namesakes: [{ player: { id: id('Zoë') } }] });
    expect((await tap('Zoë')).view.role).toBe('claimant');
    expect((await join(server.url, code, { name: 'Ben' })).view.me).toMatchObject({ name: 'Ben', number: 2 });
  });

  test('once the teacher has gone, a new device sees no name and gets no place, even in a lesson', async () => {
    const { code, pupils, close, ask } = await closedClass();
    await close();
    expect(JSON.stringify(await previewOf(code, { name: 'Zoë', devices: [newToken()] }))).not.toMatch(
      /Ana|Ben|Zo|Herons/,
    );
    for (const how of [
      { pupil: pupils.Ben.player.id },
      { pupil: pupils.Zoë.player.id },
      { animal: 'cat', name: 'Zoë' },
    ]) {
      expect(await ask(how)).toEqual(refused('closed'));
    }
  });

  test('a card, or a device that the child has used, comes straight in at any time, as that child alone', async () => {
    const { code, devices, pupils, close, ask } = await closedClass();
    await close();
    expect(await previewOf(code, { devices })).toMatchObject({ known: [{ player: { name: 'Ana' } }], list: [] });
    expect((await signIn(server.url, code, { pupil: pupils.Ana.player.id, devices })).view.me.name).toBe('Ana');
    expect(await ask({ pupil: pupils.Ben.player.id, devices })).toEqual(refused('closed'));
    expect((await signIn(server.url, code, { card: pupils.Ben.card })).view.me.name).toBe('Ben');
  });

  test('a locked class asks its teacher about every new device', async () => {
    const { teacher, code, devices, pupils, tap, close, ask } = await closedClass();
    await teacher.teach({ type: 'lock', locked: true });
    expect((await tap('Ben')).view.role).toBe('claimant');
    expect((await signIn(server.url, code, { card: pupils.Ben.card })).view.role).toBe('claimant');
    expect((await tap('Ana', { devices })).view.role).toBe('player');
    await close();
    expect(await ask({ card: pupils.Ben.card })).toEqual(refused('locked'));
  });

  test('a new card makes the class forget that child’s devices', async () => {
    const { teacher, code, devices, id } = await closedClass();
    await teacher.teach({ type: 'new-card', pupil: id('Ana') });
    expect((await previewOf(code, { devices })).known).toEqual([]);
  });
});

describe('a class list', () => {
  test('seats nobody who is marked away, until they are back', async () => {
    const { teacher, tap, id } = await listedClass();
    const [ana] = [await tap('Ana'), await tap('Ben')];
    await teacher.teach({ type: 'absent', pupil: id('Ana'), absent: true });
    await teacher.teach({ type: 'start' });
    await drained(ana);
    expect(ana.view).toMatchObject({ pupil: { absent: true }, table: null });
    await ana.act({ type: 'back' });
    expect(ana.view).toMatchObject({ pupil: { absent: false }, table: 1 });
  });
});

test('with cards, the code shows no name, and only a card or the teacher lets a child in', async () => {
  const { teacher, row, id, tap } = await listedClass();
  await teacher.teach({ type: 'cards', on: true });
  const { code } = teacher;
  expect(JSON.stringify(await previewOf(code, { name: 'Ana' }))).not.toContain('Ana');
  expect((await tap('Ana')).view.role).toBe('claimant');
  const { card } = row('Ana');
  const ana = await signIn(server.url, code, { card: ` ${card.toLowerCase().replace(/^.../, '$& ')}` });
  expect(idOf(ana)).toBe(id('Ana'));
  await teacher.teach({ type: 'new-card', pupil: id('Ana') });
  expect(await connect(server.url).send('sign-in', { code, token: newToken(), card })).toEqual(refused('wrong-card'));
});

test('with cards, a child who has none gets no row until the teacher says who they are', async () => {
  const { teacher, id } = await listedClass();
  await teacher.teach({ type: 'cards', on: true });
  const [ana, dee] = [
    await join(server.url, teacher.code, { name: 'Anna' }),
    await join(server.url, teacher.code, { name: 'Dee' }),
  ];
  const [first, second] = await teacher.until(() => teacher.view.claims.length === 2 && teacher.view.claims);
  expect([first.isNew, teacher.view.pupils.length]).toEqual([true, 3]);
  await teacher.teach({ type: 'answer-claim', claim: first.id, approved: true, pupil: id('Ana') });
  await teacher.teach({ type: 'answer-claim', claim: second.id, approved: true });
  await Promise.all([ana, dee].map(drained));
  expect([idOf(ana), dee.view.me.name, teacher.view.pupils.length]).toEqual([id('Ana'), 'Dee', 4]);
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
  test('put right by the child takes along the seat and this sign-in’s attempts, and no earlier ones', async () => {
    const { teacher, tap, id } = await listedClass();
    await (await tap('Ana')).work(work('56'));
    await server.later(HOUR);
    const wrong = await tap('Ana');
    await teacher.teach({ type: 'start' });
    await wrong.work(work('54'));
    await server.later(10);
    const twice = await tap('Cy', { token: wrong.token });
    await twice.work(work('54'));
    const back = await tap('Ana', { token: twice.token });
    const ben = await tap('Ben', { token: back.token });
    expect(ben.state).toMatchObject({ players: [{ id: id('Ben') }, {}, {}] });
    expect(ben.snapshot.game.log[0]).toMatchObject({ players: [{ id: id('Ana') }, {}, {}] });
    const standings = [await standing(await tap('Ana')), await standing(ben), await standing(await tap('Cy'))];
    expect(standings).toEqual(['nearly', 'learning', 'new']);
  });

  test('can be put right after the true owner has taken the name back', async () => {
    const { tap } = await listedClass();
    const wrong = await tap('Ana');
    await wrong.work(work('54'));
    await server.later(10);
    const ana = await tap('Ana');
    await ana.work(work('56'));
    const ben = await tap('Ben', { token: wrong.token });
    expect(await ben.send('knowledge', { pupil: idOf(ana) })).toEqual(refused('not-allowed'));
    expect([await standing(ana), await standing(ben)]).toEqual(['nearly', 'learning']);
  });

  test('of a typed name leaves no empty row behind', async () => {
    const { teacher, tap } = await listedClass();
    const wrong = await join(server.url, teacher.code, { name: 'Bne' });
    await wrong.work(work('54'));
    expect(await standing(await tap('Ben', { token: wrong.token }))).toBe('learning');
    await drained(teacher);
    expect(teacher.view.pupils.map(({ player }) => player.name)).toEqual(['Ana', 'Ben', 'Cy']);
  });

  test('of a name that is typed again, and sent twice, leaves one row with no number', async () => {
    const teacher = await openClass(server.url);
    const child = await join(server.url, teacher.code, { name: 'Smaa' });
    await child.work(work('54'));
    const rejoin = (name, animal) => child.send('join', { code: teacher.code, token: child.token, name, animal });
    for (const [name, animal] of [
      ['Sma', 'owl'],
      ['Sam', 'owl'],
      ['Sam', 'fox'],
    ]) {
      await rejoin(name, animal);
      const { id } = child.view.me;
      await rejoin(name, animal);
      await drained(teacher);
      expect(teacher.view.pupils.map(({ player }) => player)).toEqual([{ id, name, animal }]);
    }
    expect(await standing(child)).toBe('learning');
  });

  test('by two children, each of the other’s name, is put right in one move', async () => {
    const { teacher, tap, id, row } = await listedClass();
    const [ana, ben] = [await tap('Ben'), await tap('Ana')];
    await teacher.teach({ type: 'start' });
    await ana.work(work('54'));
    const sources = [
      { id: row('Ben').source, child: id('Ana') },
      { id: row('Ana').source, child: id('Ben') },
    ];
    await teacher.change({ type: 'move', children: [], sources });
    expect([await standing(ana), await standing(ben)]).toEqual(['learning', 'new']);
    expect([ana, ben].map(({ view }) => [view.me.name, view.table])).toEqual([
      ['Ana', 1],
      ['Ben', 1],
    ]);
  });

  test('can be put right by the teacher, with nothing to do on the device', async () => {
    const { teacher, tap, id, row } = await listedClass();
    const child = await tap('Ana');
    await child.work(work('54'));
    await server.later(10);
    await teacher.change(giveTo({ id: id('Ben') }, [row('Ana').source]));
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
  await second.work(work('54'));
  const { undo } = await teacher.change(merge(pupil, id('Zoë')));
  expect(teacher.view.pupils).toMatchObject([{ table: 1 }]);
  expect([await standing(second), idOf(second)]).toEqual(['learning', id('Zoë')]);
  expect(await teacher.change(merge(id('Zoë'), pupil))).toEqual(refused('no-such-person'));
  // The device that lost its place may still hold answers.
  expect(await old.work(work('56'))).toEqual(OK);

  await teacher.change(undo);
  expect([await standing(second), second.view.me.number, second.view.table]).toEqual(['learning', 2, 1]);
  expect(await standing(await tap('Zoë'))).toBe('nearly');
});

test('a class remembers a missed addition', async () => {
  const ana = await (await listedClass()).tap('Ana');
  await ana.work([attemptAt('56 + 27', '73')]);
  expect((await ana.send('knowledge', { pupil: idOf(ana) })).knowledge).toMatchObject({ '56+27': { owed: 2 } });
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
  const yesterday = work('56');
  const again = await comeBack(own.url, ana);
  await Promise.all([ana.work(yesterday, 24 * HOUR), again.work(yesterday, 24 * HOUR)]);
  for (const type of ['start', 'end-lesson']) await teacher.teach({ type });
  await own.restart();
  await ana.work(yesterday, 24 * HOUR);
  await ana.work(work('56'));
  expect(await standing(ana)).toBe('known');
  expect(openDatabase(own).prepare('select lesson from attempts').all()).toEqual([{ lesson: 0 }, { lesson: 0 }]);
});

test('work that comes late is counted in the order that it was done, as the report counts it', async () => {
  const { tap } = await listedClass(['Ana']);
  const ana = await tap('Ana');
  await ana.work(work('56'), 24 * HOUR);
  await ana.work(work('56'));
  expect(await standing(ana)).toBe('known');
  // Counted last, this miss would undo it. Counted first, it leaves the fact one more day to go.
  await ana.work(work('54'), 96 * HOUR);
  expect(await standing(ana)).toBe('nearly');
  await ana.work(work('56'), 48 * HOUR);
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
  await quentin.work(work('918273'));
  await ben.work(work('56'));
  const { code, token } = teacher;
  await teacher.change(merge(idOf(await join(own.url, code, { name: 'Quentin R' })), id('Quentin')));

  expect(await teacher.change({ type: 'erase', child: id('Quentin') })).toMatchObject(OK);
  expect(filesOf(own)).not.toMatch(/Quentin|918273/);
  expect(await teacher.send('peek-class', { secret: token })).toMatchObject({
    summary: { pupils: 1, setAside: false },
  });
  await own.restart();
  expect(await standing(ben)).toBe('nearly');
  await playOn(ben);
});

test('erasing a child also erases a request to come in that nobody answered', async () => {
  const own = await ownServer();
  const { teacher, id } = await listedClass(['Quentin'], own.url);
  await teacher.teach({ type: 'cards', on: true });
  const device = await join(own.url, teacher.code, { name: 'Quentin' });
  await teacher.until(() => teacher.view.claims.length === 1);
  device.close();
  await teacher.until(() => teacher.view.claims.length === 0);

  expect(await teacher.change({ type: 'erase', child: id('Quentin') })).toMatchObject(OK);
  expect(filesOf(own)).not.toMatch(/Quentin/);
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
  await expect.poll(async () => (await previewOf(ana.code)).others.every(({ away }) => away)).toBe(true);
  expect(idOf(await signIn(server.url, ana.code, { pupil }))).toBe(pupil);
});

describe.skipIf(!postgres)('on two instances', () => {
  test('work sent to both is stored once, reaches the report before any lesson, and is erased with the child', async () => {
    const options = { args: ['--database-url', await postgres.newDatabase()] };
    const [a, b] = [await ownServer(options), await ownServer(options)];
    const { teacher, tap, id } = await listedClass(['Ana', 'Ben'], a.url);
    const [ana, ben] = [await tap('Ana'), await tap('Ben')];
    const again = await comeBack(b.url, ana);
    const slip = work('54');
    expect(await Promise.all([ana.work(slip), again.work(slip), ben.work(work('56'))])).toEqual([OK, OK, OK]);
    const typed = async () =>
      (await (await asTeacher(b.url, ANSWERS_PATH, teacher.token)).json()).answers.map((each) => each.typed).sort();
    expect(await typed()).toEqual(['54', '56']);
    await teacher.change({ type: 'erase', child: id('Ana') });
    expect(await typed()).toEqual(['56']);
  });
});
