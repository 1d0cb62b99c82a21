import { writeSum } from '../../src/arithmetic/sum.ts';
import { newToken, writeCode } from '../../src/protocol/codes.ts';
import { button, expect, expectAccessible } from '../support/browser.ts';
import { join } from '../support/client.ts';
import { heading, joinAs, link, test, truthFor } from '../support/devices.ts';
import { openClassIn } from '../support/teacher.ts';
import { nextInHand } from '../support/whole-class.ts';

/** A new class on the projector, which Ana has joined on her phone. */
async function classWithAna(device, server) {
  const wall = await device({ viewport: { width: 1024, height: 768 }, reducedMotion: 'reduce' });
  const phone = await device({ viewport: { width: 390, height: 664 }, reducedMotion: 'reduce' });
  const code = await openClassIn(wall, server.url);
  await joinAs(phone, code, 'Ana', server.url);
  return { wall, phone, code };
}

test('a child works the class’s pair on a phone, the projector counts and plots, and both see the ending', async ({
  device,
  server,
}) => {
  const { wall, phone, code } = await classWithAna(device, server);
  const ben = await join(server.url, code, { name: 'Ben' });
  await expect(wall.getByText('Ana')).toBeVisible();
  await button(wall, 'Whole class').click();
  await button(wall, 'Deal').click();
  await expect(wall.getByText('0 of 2 ready')).toBeVisible();

  const next = async () => nextInHand((await truthFor(phone, server.url)).view.wholeClass).command;
  const first = await next();
  if (first.type === 'choose') await button(phone, writeSum(first.reading)).click();
  await expect(button(phone, 'Check')).toBeInViewport({ ratio: 1 });
  const { sum, typed: total } = await next();
  await phone.getByLabel(`${writeSum(sum)} =`).fill(total);
  await button(phone, 'Check').click();
  await expect(wall.getByText('1 of 2 ready')).toBeVisible();
  await expect(wall.getByRole('img', { name: /child/ })).toBeHidden();

  await phone.reload();
  await button(phone, 'Stay').click();
  await expect(phone.getByText(`You stay on ${total}.`)).toBeVisible();
  await wall.keyboard.press('PageDown');
  await expect(wall.getByRole('img', { name: `${total}: 1 child.` })).toBeVisible();
  await expect(wall.locator('#app')).not.toContainText(/Ana|Ben/);
  await expectAccessible(phone);

  // Ben has done nothing yet, and catches up after the class has moved on.
  await button(wall, 'Everyone is sitting').click();
  const bensHand = () => ben.view.wholeClass;
  await ben.until(() => bensHand().hand.phase === 'dealer');
  while (nextInHand(bensHand())) await ben.send('hand-move', { id: newToken(), ...nextInHand(bensHand()) });
  while (bensHand().hand.phase !== 'ended') {
    const { step } = bensHand();
    await wall.getByRole('contentinfo').locator('[data-focus]').click();
    await ben.until(() => bensHand().step > step);
  }
  const won = await heading(phone, /You win!|Not this time/).textContent();
  await expect(wall.getByText(won === 'You win!' ? '2 winners' : 'No winners')).toBeVisible();
});

test('a child builds Brackets on a phone, while the projector shows a late child the way in, and a pause', async ({
  device,
  server,
}) => {
  const { wall, phone, code } = await classWithAna(device, server);
  await expect(wall.getByText('Ana')).toBeVisible();
  await button(wall, 'Whole class').click();
  await button(wall, 'Change the game').click();
  await wall.getByRole('radio', { name: 'Brackets' }).check();
  await button(wall, 'OK').click();
  await expect(heading(wall, 'Brackets')).toBeVisible();
  await expect(wall.getByText(writeCode(code))).toBeVisible();
  await button(wall, 'Choose the cards').click();
  for (const rank of '928') await button(wall, rank).click();
  await button(wall, 'Deal these').click();

  for (const name of ['9 of spades', '−', '2 of spades', '×', '8 of spades']) await button(phone, name).click();
  await button(phone, 'Use these').click();
  for (const answer of ['7', '56']) {
    await phone.getByLabel(answer === '7' ? '9 − 2 =' : '× 8 =').fill(answer);
    await button(phone, 'Check').click();
  }
  await expect(button(phone, 'Hit').locator('img')).toBeVisible();
  await button(phone, 'Stay').click();
  await expect(phone.getByText('You stay on 56. Sit down.', { exact: true })).toBeVisible();
  await button(wall, 'Show the totals').click();
  await expect(wall.getByRole('img', { name: '56: 1 child.' })).toBeVisible();

  await wall.getByRole('button', { name: writeCode(code) }).click();
  await expect(link(wall.getByRole('dialog'), 'Invite link')).toBeVisible();
  await button(wall, 'Close').click();
  await button(wall, 'Pause').click();
  await expect(heading(wall, 'Paused')).toBeVisible();
});
