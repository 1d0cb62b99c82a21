import { describe, expect, test } from 'vitest';
import { ANSWERS_PATH } from '../../../src/protocol/records.ts';
import { asTeacher, comeBack, connect, join, nextCommand, openClass, openTable, playOn } from '../../support/client.ts';
import {
  idOf,
  inStep,
  OK,
  ONE_ROUND,
  ownProcess,
  ownServer,
  personSeenBy,
  playUntil,
  refused,
  sharedPostgres,
  threeFriends,
} from '../../support/online.ts';
import { nextInHand } from '../../support/whole-class.ts';

const postgres = sharedPostgres('the tests of several instances');

async function twoInstances(start = ownServer, ...args) {
  const options = { args: ['--database-url', await postgres.newDatabase(), ...args] };
  // At once, so that they also race to make the tables.
  return Promise.all([start(options), start(options)]);
}

describe.skipIf(!postgres)('two instances on one PostgreSQL', () => {
  test('a table split across them plays on when one is killed', async () => {
    const [a, b] = await twoInstances(ownProcess);
    const [ana, ben, cy] = await threeFriends([a.url, b.url], ONE_ROUND);
    await playUntil([ana, ben, cy], 'decide');
    await ana.send('cheer', { cheer: 'wow' });
    await ben.until(() => ben.received.some(({ type }) => type === 'cheer'));
    const { log } = ana.snapshot.game;

    await a.kill();
    const moved = await comeBack(b.url, ana);
    expect(moved.snapshot.game.log).toEqual(log);
    await Promise.all([moved, ben, cy].map((child) => playOn(child)));
    expect(moved.snapshot.game.log).toEqual(ben.snapshot.game.log);
    expect(await b.stop()).toBe(0);
  });

  test('a teacher on one sees a pupil on the other get ready in the whole-class game', async () => {
    const [a, b] = await twoInstances();
    const teacher = await openClass(a.url);
    const ana = await join(b.url, teacher.code);
    await teacher.until(() => teacher.view.pupils[0]?.away === false);
    await teacher.teach({ type: 'start-whole-class' });
    await teacher.teach({ type: 'whole-class', step: 0, move: { type: 'deal' } });
    await ana.until(() => ana.view.wholeClass?.step === 1);
    for (let id = 0; nextInHand(ana.view.wholeClass); id++) {
      expect(await ana.send('hand-move', { id: `${id}`, ...nextInHand(ana.view.wholeClass) })).toEqual(OK);
    }
    await teacher.until(() => teacher.view.wholeClass.ready === 1);
    expect(teacher.view.totals.sumsSolved).toBe(1);
  });

  test('of two racing moves exactly one is accepted', async () => {
    const [a, b] = await twoInstances();
    for (let race = 0; race < 4; race++) {
      const here = await playUntil(await threeFriends(a.url), 'answer');
      const there = await comeBack(b.url, here);
      const replies = await Promise.all([here, there].map((tab) => tab.move(nextCommand(tab))));
      expect(replies.map(({ ok, reason }) => ok || reason).sort()).toEqual(['out-of-date', true]);
      await inStep([here, there]);
      expect(here.snapshot.game).toEqual(there.snapshot.game);
      expect(here.snapshot.game.attempts).toHaveLength(1);
    }
  });

  test('play resumes after PostgreSQL restarts', async () => {
    const [a, b] = await twoInstances(ownProcess);
    const friends = await threeFriends([a.url, b.url], ONE_ROUND);
    const mover = await playUntil(friends, 'answer');
    const request = mover.request(nextCommand(mover));

    await postgres.stop();
    const during = [await mover.send('move', request), (await fetch(`${a.url}/healthz`)).status];
    await postgres.start();
    expect(during).toEqual([refused('cannot-save'), 503]);
    expect(await mover.send('move', request)).toMatchObject(OK);
    await Promise.all(friends.map((friend) => playOn(friend)));
    expect(friends[0].snapshot.game.log).toEqual(friends[1].snapshot.game.log);
    expect(a.output() + b.output()).not.toContain('not-for-logs');
  });

  test('they share a class, who is away, and the limits', async () => {
    const [a, b] = await twoInstances(ownServer, '--limit', 'guesses=2,openings=2');
    const teacher = await openClass(a.url, ONE_ROUND);
    const pupils = await Promise.all(Array.from({ length: 12 }, (_, n) => join([a, b][n % 2].url, teacher.code)));
    await teacher.until(() => teacher.view.pupils.filter(({ away }) => !away).length === 12);
    await teacher.teach({ type: 'start' });
    await Promise.all(pupils.map((pupil) => playOn(pupil)));
    const { answers } = await (await asTeacher(b.url, ANSWERS_PATH, teacher.token)).json();
    expect(answers).toHaveLength(pupils.flatMap(({ snapshot }) => snapshot.game.attempts).length);
    await teacher.teach({ type: 'delete' });
    await pupils[1].until(() => pupils[1].view.reason === 'deleted');

    const host = await openTable(b.url);
    const friend = await join(a.url, host.code);
    const id = idOf(friend);
    await host.until(() => personSeenBy(host, id)?.away === false);
    friend.close();
    await host.until(() => personSeenBy(host, id).away);

    await expect(openTable(a.url)).rejects.toThrow('too-many-rooms');
    await connect(a.url).send('peek', { code: 'HHH2222' });
    await connect(b.url).send('peek', { code: 'HHH2223' });
    expect(await connect(a.url).send('peek', { code: 'HHH2224' })).toEqual(refused('too-many-guesses'));
  });
});
