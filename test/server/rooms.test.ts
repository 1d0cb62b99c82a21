import { copyFileSync } from 'node:fs';
import fc from 'fast-check';
import Libsql from 'libsql';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { answerTo } from '../../src/arithmetic/sum.ts';
import { StoredRosterSchema } from '../../src/protocol/stored.ts';
import { yieldToEventLoop } from '../../src/server/event-loop.ts';
import { act } from '../../src/server/room/actions.ts';
import { signIn } from '../../src/server/room/identity.ts';
import { arrive, claim, emptyRoom, join } from '../../src/server/room/joining.ts';
import { move } from '../../src/server/room/moves.ts';
import { teach } from '../../src/server/classes/orders.ts';
import { gameOf, memberWithKey } from '../../src/server/room/room.ts';
import { playerView, projectorView, teacherView } from '../../src/server/classes/views.ts';
import { toAppend, withEntries } from '../../src/server/store/rows.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { stepOf } from '../../src/table/step.ts';
import { temporaryFolder } from '../support/server.ts';

// Seeded, so that every run plays the same games.
vi.mock('../../src/server/secrets.ts', async () => {
  const securePick = (await import('../../src/coach/seeds.ts')).seededRandom('rooms');
  const { chanceFrom } = await import('../../src/table/chance.ts');
  let ids = 0;
  return { securePick, secureChance: chanceFrom(securePick), newId: () => `id${ids++}` };
});

const KEYS = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];

function commandFor(step, flag) {
  if (step.type === 'choose') return { type: 'choose', reading: step.choices.at(flag ? 0 : -1) };
  if (step.type === 'answer') return { type: 'answer', typed: `${answerTo(step.sum)}`, help: 'none', hints: 0 };
  if (step.type === 'decide') return { type: step.mayStay ? 'stay' : 'hit' };
  return { type: { over: 'keep', roll: 'roll', deal: 'deal' }[step.type] ?? 'next-round' };
}

function changeFor(room, { type, key, other, flag }, id) {
  const member = memberWithKey(room, key);
  const game = member && gameOf(room, member);
  const target = memberWithKey(room, other)?.player.id ?? 'nobody';
  if (type === 'join') return join(key, { animal: flag ? 'fox' : 'owl', name: flag ? 'Sam' : '' });
  if (type === 'arrive') return (before, context) => arrive(before, key, context);
  if (type === 'claim') return claim(key, target);
  const anyone = room.roster.members[KEYS.indexOf(key) % room.roster.members.length]?.player.id ?? 'nobody';
  if (type === 'sign-in') return signIn(key, anyone, { byCard: flag, instead: other === key ? undefined : other });
  if (type === 'unmerge')
    return teach(id, { type, pupil: room.roster.members.find(({ merged }) => merged)?.player.id });
  if (type === 'move') {
    return game
      ? move(key, { id, game: game.id, revision: game.state.revision, command: commandFor(stepOf(game.state), flag) })
      : () => 'not-now';
  }
  if (type.startsWith('act '))
    return act(key, id, { type: type.slice(4), player: target, wanted: flag, game: game?.id, animal: 'cat' });
  if (room.roster.kind === 'table') return () => 'not-allowed';
  const switches = {
    allowed: flag,
    approved: flag,
    paused: flag,
    sameDeal: flag,
    absent: flag,
    to: anyone,
    into: anyone,
    names: ['Sam', key],
  };
  return teach(id, { type, pupil: target, name: flag ? 'Sam' : '', claim: room.roster.claims[0]?.id, ...switches });
}

function expectSound(room, isHere) {
  const seated = room.games.flatMap(({ state }, table) =>
    state.players.filter(({ computer }) => !computer).map((player) => ({ player, table })),
  );
  for (const { player, table } of seated) {
    const member = room.roster.members.find((each) => each.player.id === player.id);
    expect([member.player, member.table, member.gone]).toEqual([player, table, undefined]);
  }
  const names = room.roster.members
    .filter(({ gone }) => !gone)
    .map(({ player }) => `${player.name ?? player.animal} ${player.number}`);
  expect(new Set(names).size).toBe(names.length);
  const keys = room.roster.members.map(({ key }) => key).filter(Boolean);
  expect(new Set(keys).size).toBe(keys.length);
  const views = [
    ...(room.roster.kind === 'class' ? [teacherView(room, isHere), projectorView(room, isHere)] : []),
    ...room.roster.members.map((member) => playerView(room, member, isHere)),
  ];
  expect(JSON.stringify(views)).not.toContain('"key"');
}

const ACTIONS = ['start', 'remove', 'sit', 'leave', 'who', 'fill-in', 'back', 'again'].map((type) => `act ${type}`);
const ORDERS = [
  'start',
  'names',
  'rename',
  'remove',
  'let-back',
  'answer-claim',
  'pause',
  'finish-turn',
  'fill-in',
  'end-lesson',
  'new-lesson',
  'list',
  'absent',
  'reassign',
  'merge',
  'unmerge',
];
const step = fc.record({
  type: fc.constantFrom(
    ...ACTIONS,
    ...ORDERS,
    'claim',
    'sign-in',
    'sign-in',
    'toggle',
    ...Array(5).fill(['join', 'arrive', 'act again']).flat(),
    ...Array(150).fill('move'),
  ),
  key: fc.constantFrom(...KEYS),
  other: fc.constantFrom(...KEYS),
  flag: fc.boolean(),
});

test('whatever people do in whatever order, seats stay sound and the stored rows give the same room back', () => {
  const accepted = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom('table', 'class'),
      fc.constantFrom(1, 3),
      fc.array(fc.noBias(step), { minLength: 1000, maxLength: 1000 }),
      (kind, rounds, steps) => {
        const first = toAppend(emptyRoom('A', kind, { ...DEFAULT_SETTINGS, rounds }), 1);
        let [room, row] = [first.saved, first.append.roster];
        const entries = [...first.append.entries];
        const away = new Set();
        const isHere = (id) => !away.has(id);

        for (const [index, each] of steps.entries()) {
          const id = memberWithKey(room, each.key)?.player.id;
          if (each.type === 'toggle' && !away.delete(id)) away.add(id);
          const after = each.type === 'toggle' ? room : changeFor(room, each, `${index}`)(room, { at: 1, isHere });
          if (typeof after === 'string' || after === room) continue;
          accepted.add(each.type);
          const { append, saved } = toAppend(after, after.roster === room.roster ? undefined : 1);
          [room, row] = [saved, append.roster ?? row];
          entries.push(...append.entries);
          if (append.roster) expectSound(room, isHere);
        }

        const { totals, ...roster } = v.parse(StoredRosterSchema, JSON.parse(row.roster));
        expect(withEntries({ ...first.saved, revision: row.revision, roster, totals }, entries)).toEqual(room);
      },
    ),
    { numRuns: 30, endOnFailure: true },
  );
  expect([...accepted]).toEqual(
    expect.arrayContaining([...ORDERS, 'sign-in', 'move', 'act fill-in', 'act again', 'act remove']),
  );
});

test('many reports at once do one piece of work between them in each pass of the event loop', async () => {
  let pass = 0;
  let working = true;
  const count = () => {
    pass++;
    if (working) setImmediate(count);
  };
  count();
  const passes = [];
  const report = async () => {
    for (let piece = 0; piece < 3; piece++) {
      await yieldToEventLoop();
      passes.push(pass);
    }
  };
  await Promise.all(Array.from({ length: 20 }, report));
  working = false;
  expect(new Set(passes).size).toBe(60);
});

test("the first release's rosters are read whole, less the fields that were never their kind's", () => {
  const copy = `${temporaryFolder()}/copy.sqlite`;
  copyFileSync(new URL('../samples/database-1.sqlite', import.meta.url), copy);
  const rows = new Libsql(copy).prepare('select roster from rooms order by kind').all();
  const [classroom, friends] = rows.map(({ roster }) => JSON.parse(roster));

  const pupils = classroom.members.map(({ wantsSeat: _, ...pupil }) => pupil);
  const read = v.parse(StoredRosterSchema, classroom);
  expect(read).toMatchObject({ ...classroom, members: pupils, name: '', cards: false, corrections: [] });
  expect(JSON.stringify(read)).not.toContain('wantsSeat');
  const { kind, settings, phase, tables, done, totals } = friends;
  const members = friends.members.map(({ help: _, ...friend }) => friend);
  expect(v.parse(StoredRosterSchema, friends)).toEqual({
    kind,
    settings,
    phase,
    tables,
    done,
    totals,
    members,
    claims: [],
  });
});
