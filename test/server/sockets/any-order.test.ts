import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANSWERS_PATH, REPORT_PATH } from '../../../src/protocol/records.ts';
import { readReply } from '../../../src/web/client/socket/parse.ts';
import { answer, asTeacher, closeClients, connect, join, nextCommand } from '../../support/client.ts';
import { drained, ONE_ROUND, sharedProcess, startLesson, threeFriends } from '../../support/online.ts';
import { sweep } from '../../support/sweep.ts';

const RUNS = sweep(1, 2);
const server = sharedProcess({ args: ['--limit', 'messages=100000'] });

// Each gives the rest of a well-formed message, from whom it is about and the toss of a coin.
const ACTIONS = {
  start: () => ({}),
  remove: (player) => ({ player }),
  who: () => ({ animal: 'fox', name: 'Ana' }),
  sit: (_, wanted) => ({ wanted }),
  leave: () => ({}),
  'fill-in': (player) => ({ player }),
  back: () => ({}),
};
const ORDERS = {
  names: (_, allowed) => ({ allowed }),
  start: (pupil, sameDeal) => ({ sameDeal, tables: sameDeal ? undefined : [[pupil], [], ['nobody']] }),
  pause: (_, paused) => ({ paused }),
  'finish-turn': (pupil) => ({ pupil }),
  'fill-in': (pupil) => ({ pupil }),
  'end-lesson': () => ({}),
  'new-lesson': () => ({}),
};

const CHANGES = {
  settings: (child) => ({ child, settings: { help: 'game' } }),
  rename: (child, coin) => ({ child, name: coin ? 'Ana' : '' }),
  remove: (child, removed) => ({ child, removed }),
};

const steps = (types) =>
  fc.array(
    fc.tuple(fc.constantFrom('play', 'play', 'play', 'again', 'join', ...types), fc.nat(), fc.nat(), fc.boolean()),
    {
      minLength: 60,
      maxLength: 60,
    },
  );

async function carryOut(plan, children, other) {
  const ids = children.map(({ view }) => view.me.id);
  const { code } = children[0];
  for (const [type, sender, about, coin] of plan) {
    const child = children[sender % children.length];
    await drained(child);
    const replies = [];
    if (type === 'play') {
      for (let moves = 0; moves < 6; moves++) {
        const mover = children.find(nextCommand) ?? child;
        replies.push(await mover.move(nextCommand(mover) ?? (coin ? answer(1) : { type: 'next-round' })));
      }
    } else if (type === 'again') replies.push(await child.act({ type, game: child.state?.game ?? 'none' }));
    else if (type === 'join' && children.length < 9) children.push(await join(server.url, code, { name: 'Ana' }));
    else if (type !== 'join') replies.push(await other(child, type, ids[about % ids.length], coin));
    for (const { reason } of replies) expect(['server-error', 'cannot-save', 'bad-message']).not.toContain(reason);
    ids.push(...children.slice(ids.length).map(({ view }) => view.me.id));
  }
}

/** A restarted server must show each child the game that their news had built up, in a form that the page can read. */
async function expectSameAfterRestart(children) {
  await Promise.all(children.map(drained));
  const games = children.map(({ snapshot }) => snapshot.game);
  closeClients();
  await server.restart();
  for (const [index, { code, token }] of children.entries()) {
    const reply = readReply('enter', await connect(server.url).enter({ as: 'player', code, token }));
    expect(reply).toMatchObject({ ok: true });
    const before = games[index];
    if (!before) continue;
    // Coming back can add to a game, as when a chair is taken back from a computer.
    expect(reply.snapshot.game.log.slice(0, before.log.length)).toEqual(before.log);
    expect(reply.snapshot.game.attempts).toEqual(before.attempts);
  }
  expect(server.output()).not.toContain('"level":50');
}

test('well-formed messages in any order break no table and no class', async () => {
  const everyone = [];
  const secrets = [];
  for (const plan of fc.sample(steps(Object.keys(ACTIONS)), RUNS)) {
    const friends = await threeFriends(server.url, ONE_ROUND);
    await carryOut(plan, friends, (child, type, ...rest) => child.act({ type, ...ACTIONS[type](...rest) }));
    everyone.push(...friends);
  }
  for (const plan of fc.sample(steps(Object.keys({ ...ORDERS, ...CHANGES })), RUNS)) {
    const { teacher, pupils } = await startLesson(server.url, 4, ONE_ROUND);
    await carryOut(plan, pupils, (_, type, ...rest) =>
      ORDERS[type]
        ? teacher.teach({ type, ...ORDERS[type](...rest) })
        : teacher.change({ type, ...CHANGES[type](...rest) }),
    );
    everyone.push(...pupils);
    secrets.push(teacher.token);
  }
  for (const secret of secrets) {
    for (const path of [REPORT_PATH, ANSWERS_PATH])
      expect((await asTeacher(server.url, path, secret)).status).toBe(200);
  }
  await expectSameAfterRestart(everyone);
});
