import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { answerTo } from '../../../src/arithmetic/sum.ts';
import { giveTo, merge } from '../../../src/classroom/class.ts';
import { seededRandom } from '../../../src/coach/seeds.ts';
import { StoredRosterSchema } from '../../../src/protocol/stored.ts';
import { changeRecord } from '../../../src/server/classes/changes.ts';
import { asClass, inClass, newClass } from '../../../src/server/classes/class-room.ts';
import { teach } from '../../../src/server/classes/orders.ts';
import { projectorView, teacherView } from '../../../src/server/classes/views.ts';
import { yieldToEventLoop } from '../../../src/server/event-loop.ts';
import { newTable } from '../../../src/server/friends/friends.ts';
import { act, kindOf, move } from '../../../src/server/kinds.ts';
import { matchOf, memberWithKey, seen } from '../../../src/server/room/room.ts';
import { filedIn } from '../../../src/server/store/attempts.ts';
import { toAppend, withEntries } from '../../../src/server/store/rows.ts';
import { DEFAULT_SETTINGS } from '../../../src/table/settings.ts';
import { stepOf } from '../../../src/table/step.ts';
import { sweep } from '../../support/sweep.ts';

const KEYS = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];

function commandFor(step, flag) {
  if (step.type === 'choose') return { type: 'choose', reading: step.choices.at(flag ? 0 : -1) };
  if (step.type === 'answer') return { type: 'answer', typed: `${answerTo(step.sum)}`, help: 'none', hints: 0 };
  if (step.type === 'decide') return { type: step.mayStay ? 'stay' : 'hit' };
  return { type: { over: 'keep', roll: 'roll', deal: 'deal' }[step.type] ?? 'next-round' };
}

let lastUndo = merge('nobody', 'nobody');
const CHANGES = {
  rename: ({ target, flag }) => ({ type: 'rename', child: target, name: flag ? 'Sam' : '' }),
  remove: ({ target, flag }) => ({ type: 'remove', child: target, removed: flag }),
  list: ({ id, key }) => ({ type: 'list', entries: [{ id, name: key }] }),
  reassign: ({ key, target }) => giveTo({ id: target }, [key]),
  merge: ({ target, anyone }) => merge(target, anyone),
  undo: () => lastUndo,
};

function changeFor(room, { type, key, other, flag }, id) {
  const member = memberWithKey(room, key);
  const game = member && matchOf(room, member);
  const target = memberWithKey(room, other)?.player.id ?? 'nobody';
  const applicant = { key, devices: [other] };
  const kind = kindOf(room);
  const newcomer = { animal: flag ? 'fox' : 'owl', name: flag ? 'Sam' : '' };
  if (type === 'join') return (before, context) => kind.join(before, applicant, newcomer, context);
  if (type === 'arrive') return (before, context) => kind.arrive(before, key, undefined, context);
  const anyone = room.roster.members[KEYS.indexOf(key) % room.roster.members.length]?.player.id ?? 'nobody';
  if (type === 'sign-in')
    return (before, context) => kind.signIn(before, applicant, { id: anyone, byPersonalCode: flag }, context);
  if (Object.hasOwn(CHANGES, type)) {
    return inClass((before, context) =>
      changeRecord(before, CHANGES[type]({ id, key, target, anyone, flag }), context, ({ undo }) => {
        lastUndo = undo ?? lastUndo;
      }),
    );
  }
  if (type === 'move') {
    return game
      ? move(key, { id, game: game.id, revision: game.state.revision, command: commandFor(stepOf(game.state), flag) })
      : () => 'not-now';
  }
  if (type.startsWith('act '))
    return act(key, {
      id,
      action: { type: type.slice(4), player: target, wanted: flag, game: game?.id, animal: 'cat' },
    });
  if (room.roster.kind === 'table') return () => 'not-allowed';
  const switches = {
    allowed: flag,
    approved: flag,
    paused: flag,
    sameDeal: flag,
    absent: flag,
  };
  return teach(id, { type, pupil: target, claim: room.roster.claims[0]?.id, ...switches });
}

function expectSound(room, isHere) {
  const seated = room.games.flatMap(({ state }, table) =>
    state.players.filter(({ computer }) => !computer).map((player) => ({ player, table })),
  );
  for (const { player, table } of seated) {
    const member = room.roster.members.find((each) => each.player.id === player.id);
    expect([seen(member), member.table, Boolean(member.removed)]).toEqual([player, table, false]);
  }
  const names = room.roster.members
    .filter(({ removed }) => !removed)
    .map(({ player }) => `${player.name ?? player.animal} ${player.number}`);
  expect(new Set(names).size).toBe(names.length);
  const keys = room.roster.members.map(({ key }) => key).filter(Boolean);
  expect(new Set(keys).size).toBe(keys.length);
  for (const { key, player } of asClass(room)?.roster.members ?? [])
    if (key) expect(room.sources.get(key).child).toBe(player.id);
  const views = [
    ...(room.roster.kind === 'class' ? [teacherView(room, isHere), projectorView(room, isHere)] : []),
    ...room.roster.members.map((member) => kindOf(room).playerView(room, member, isHere)),
  ];
  expect(JSON.stringify(views)).not.toContain('"key"');
}

const ACTIONS = ['start', 'remove', 'sit', 'leave', 'who', 'fill-in', 'back', 'again'].map((type) => `act ${type}`);
const ORDERS = [
  'start',
  'names',
  'answer-claim',
  'pause',
  'finish-turn',
  'fill-in',
  'end-lesson',
  'new-lesson',
  'absent',
  ...Object.keys(CHANGES),
];
const step = fc.record({
  type: fc.constantFrom(
    ...ACTIONS,
    ...ORDERS,
    'sign-in',
    'sign-in',
    'toggle',
    ...Array(5).fill(['join', 'arrive', 'act again', 'act fill-in']).flat(),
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
        const first = toAppend(
          (kind === 'class' ? newClass : newTable)('A', { ...DEFAULT_SETTINGS, rounds }, 'a', { animal: 'cat' }),
          1,
        );
        let [room, row] = [first.saved, first.append.roster];
        const entries = [...first.append.entries];
        const filed = new Map();
        const random = seededRandom('rooms');
        const away = new Set();
        const isHere = (id) => !away.has(id);

        for (const [index, each] of steps.entries()) {
          const id = memberWithKey(room, each.key)?.player.id;
          if (each.type === 'toggle' && !away.delete(id)) away.add(id);
          const after =
            each.type === 'toggle' ? room : changeFor(room, each, `${index}`)(room, { at: 1, isHere, random });
          if (typeof after === 'string' || after === room) continue;
          accepted.add(each.type);
          const { append, saved } = toAppend(after, after.roster === room.roster ? undefined : 1);
          [room, row] = [saved, append.roster ?? row];
          entries.push(...append.entries);
          for (const row of append.attempts) filed.set(row.revision, filedIn(row));
          if (append.roster) expectSound(room, isHere);
        }

        const { totals, ...roster } = v.parse(StoredRosterSchema, JSON.parse(row.roster));
        expect(withEntries({ ...room, games: [], revision: row.revision, roster, totals }, entries, filed)).toEqual(
          room,
        );
      },
    ),
    { numRuns: sweep(15, 30), endOnFailure: true },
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
