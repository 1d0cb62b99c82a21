import { expect, test } from 'vitest';
import { openClass } from '../support/client.ts';
import { link } from '../support/homework.ts';
import { OK, ONE_ROUND, ownServer, refused } from '../support/online.ts';

const order = (to, ...details) => ({
  type: 'hand-in',
  to,
  payload: link(...details)
    .split('/')
    .at(-1),
});

test('a hand-in joins a class’s report once, and a later one adds only what is new', async () => {
  const server = await ownServer();
  const teacher = await openClass(server.url, ONE_ROUND);
  await teacher.teach({ type: 'list', names: ['Ana'] });
  const ana = { pupil: teacher.view.pupils[0].player.id };
  async function products() {
    const headers = { authorization: `Bearer ${teacher.token}` };
    const { children } = await (await fetch(`${server.url}/api/class/report`, { headers })).json();
    return Object.fromEntries(
      children.map(({ player, multiply }) => [player.name, [multiply.tried, multiply.wrongAnswers]]),
    );
  }

  const first = order(ana, 'Ana', '7x8=54,56 6x7');
  expect(await Promise.all([teacher.teach(first), teacher.teach(first)])).toEqual([OK, OK]);
  expect(await teacher.teach(order({ name: 'Ben' }, 'Benny', '2x2'))).toEqual(OK);
  expect(await products()).toEqual({ Ana: [2, 1], Ben: [1, 0] });

  await server.restart();
  expect(await teacher.teach(order(ana, 'Ana', '7x8=54,56 6x7 9x9=80,81'))).toEqual(OK);
  expect(await teacher.teach(order({ name: 'Benjamin' }, 'Benny', '2x2'))).toEqual(OK);
  expect(await products()).toEqual({ Ana: [3, 2], Ben: [1, 0] });

  expect(await teacher.teach({ ...first, payload: first.payload.slice(0, -1) })).toEqual(refused('bad-message'));
  expect(await teacher.teach(order({ pupil: 'nobody' }, 'Cy'))).toEqual(refused('no-such-person'));
});
