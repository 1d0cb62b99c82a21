import { answerTo, writeSum } from '../../src/arithmetic/sum.ts';
import { stepOf } from '../../src/table/step.ts';
import { hand, hint, lookAt, question, sensibleStep, takeStep, typeAnswer } from '../support/board.ts';
import { button, expect } from '../support/browser.ts';
import { answer, join, nextCommand, openClass } from '../support/client.ts';
import { joinAs, test } from '../support/devices.ts';
import { letTimePass } from '../support/page-clock.ts';

/** Ana has the page, and two scripted classmates share her table. It stops at a classmate's first sum. */
async function classAtAClassmatesSum(page, server) {
  const teacher = await openClass(server.url);
  const mates = [
    await join(server.url, teacher.code, { name: 'Ben' }),
    await join(server.url, teacher.code, { name: 'Cy' }),
  ];
  await joinAs(page, teacher.code, 'Ana', server.url);
  await teacher.until(() => teacher.view.pupils.filter(({ away }) => !away).length === 3);
  await teacher.teach({ type: 'start' });
  for (;;) {
    const seen = await lookAt(page);
    // So that the classmates know at least as much as the page had shown.
    for (const mate of mates) await mate.send('peek', { code: teacher.code });
    const mover = mates.find(nextCommand);
    const command = mover && nextCommand(mover);
    if (command?.type === 'answer' && stepOf(mover.state).seat === 'player1') return { teacher, mover };
    const step = sensibleStep(seen);
    const { order, players } = mates[0].state ?? {};
    // The server's dice cannot be set, so the table starts afresh until Player 1 is a classmate.
    if (order && players[order[0]].name === 'Ana') await teacher.teach({ type: 'start' });
    else if (command) await mover.move(command);
    else if (step) await takeStep(page, seen, step);
    await letTimePass(page);
  }
}

test('in class a child finishes a classmate’s sum after the table has moved on, with a hint that outlasts a restart', async ({
  device,
  ownServer,
}) => {
  const [page, server] = [await device(), await ownServer()];
  const { teacher, mover } = await classAtAClassmatesSum(page, server);
  const { sum } = stepOf(mover.state);
  await expect(question(page)).toContainText(`What has ${mover.view.me.name} got?`);
  await button(page, 'Give me a hint').click();

  await server.restart();
  await mover.until(() => mover.state);
  await mover.move(answer(answerTo(sum)));
  await typeAnswer(page, writeSum(sum), '987');
  await expect(question(page)).toContainText('Not 987');
  await expect(hint(page)).toBeVisible();
  await expect(hand(page, mover.view.me.name)).not.toContainText('Total');
  await typeAnswer(page, writeSum(sum), `${answerTo(sum)}`);
  await expect(hand(page, mover.view.me.name)).toContainText(`Total ${answerTo(sum)}`);

  await teacher.enter({ as: 'teacher', secret: teacher.token, table: 1 });
  const hers = teacher.snapshot.game.attempts.slice(-2);
  expect(hers).toMatchObject([{ typed: '987', help: 'picture' }, { typed: `${answerTo(sum)}` }]);
});

test('a teacher’s switch takes the sum away at once', async ({ device, server }) => {
  const page = await device();
  const { teacher } = await classAtAClassmatesSum(page, server);
  await expect(page.getByRole('textbox')).toBeVisible();
  await teacher.teach({ type: 'settings', settings: { ...teacher.view.settings, everyPair: false } });
  await expect(page.getByRole('textbox')).toBeHidden();
  await expect(question(page)).toContainText('= ?');
});
