import { button, expect, expectAccessible } from '../support/browser.ts';
import { join, openClass, playOn, stepType } from '../support/client.ts';
import {
  doubleTapOnto,
  heading,
  joinAs,
  link,
  nameField,
  playToASum,
  playTogether,
  test,
  truthFor,
} from '../support/devices.ts';

const idOf = async (teacher, name) =>
  (await teacher.until(() => teacher.view.pupils.find(({ player }) => player.name === name))).player.id;

test('a pupil waits, plays, is paused and regrouped, and comes back another day', async ({ device, server }) => {
  const teacher = await openClass(server.url);
  const page = await device();
  await joinAs(page, teacher.code, 'Sam');
  await expect(heading(page, 'You are in!')).toBeFocused();
  await expectAccessible(page);
  const sam = await idOf(teacher, 'Sam');
  await teacher.change({ type: 'rename', child: sam, name: 'Samira' });
  await expect(heading(page, 'Samira')).toBeVisible();

  await teacher.teach({ type: 'start' });
  await expect(page.getByText('You are at table 1.')).toBeVisible();
  const field = page.getByLabel(`${(await playToASum([page])).asked} =`);
  await field.fill('4');
  await teacher.teach({ type: 'pause', paused: true });
  const cover = page.getByRole('dialog', { name: 'Eyes on your teacher' });
  await expect(cover).toBeVisible();
  for (const key of ['Escape', 'Escape', '7']) await page.keyboard.press(key);
  await expect(cover).toBeVisible();
  await expectAccessible(page);
  await teacher.teach({ type: 'pause', paused: false });
  await expect(field).toBeFocused();
  await expect(field).toHaveValue('4');

  const others = [await join(server.url, teacher.code, { name: 'Li' }), await join(server.url, teacher.code)];
  const [li, owl] = others.map(({ view }) => view.me.id);
  await teacher.teach({ type: 'start', tables: [[owl], [li, sam]] });
  await expect(page.getByText('You are at table 2.')).toBeVisible();
  await expect(page.locator('[data-hand]').first()).toContainText('Li');

  await teacher.teach({ type: 'end-lesson' });
  await expect(heading(page, 'That’s all for now')).toBeFocused();

  await teacher.teach({ type: 'new-lesson' });
  const nextDay = await page.context().newPage();
  await page.close();
  await nextDay.goto('/');
  await link(nextDay, 'Play online').click();
  await nextDay.getByRole('button', { name: /^Back to Class / }).click();
  await button(nextDay, 'Carry on as Samira').click();
  await expect(heading(nextDay, 'You are in!')).toBeVisible();

  // The next child to pick the device up finds it still open.
  await button(nextDay, 'I am not Samira').click();
  await joinAs(nextDay, teacher.code, 'Omar');
  await idOf(teacher, 'Omar');
  await teacher.until(() => teacher.view.pupils.find(({ player }) => player.id === sam).away);
  expect(teacher.view.pupils).toHaveLength(4);
});

test('a late pupil waits for the next round, and gets the help that the teacher chose', async ({ device, server }) => {
  const teacher = await openClass(server.url);
  const li = await join(server.url, teacher.code, { name: 'Li' });
  await teacher.teach({ type: 'start' });
  await teacher.change({ type: 'settings', settings: { help: 'game' } });
  await playOn(li, () => stepType(li) === 'round-over');
  const page = await device();
  await joinAs(page, teacher.code, 'Sam');
  await expect(page.getByText('You will play in the next round.')).toBeVisible();
  await button(page, 'Next round').click();
  await expect(page.locator('[data-hand]', { hasText: 'Sam' })).toBeVisible();

  await Promise.all([playOn(li), playTogether([page], button(page, 'Play again'))]);
  const { view, game } = await truthFor(page, server.url);
  expect(game.log.some(({ type, by }) => type === 'solved' && by === view.me.id)).toBe(true);
  expect(game.attempts).toEqual([]);

  await button(page, 'Play again').click();
  await li.until(() => stepType(li) === 'roll');
  await button(page, 'Menu').click();
  await expect(heading(page, 'Table 1')).toBeVisible();
  await expect(page.getByText('help with sums')).toBeHidden();
});

test('a pupil on a new device gets their place back when the teacher agrees', async ({ device, server }) => {
  const teacher = await openClass(server.url);
  const [before, after] = [await device(), await device()];
  await joinAs(before, teacher.code, 'Sam');
  await link(before, 'Home').click();
  await teacher.until(() => teacher.view.pupils[0]?.away);
  const answer = async (approved) => {
    const { id, number } = await teacher.until(() => teacher.view.claims[0]);
    await expect(after.getByText(String(number), { exact: true })).toBeVisible();
    await teacher.teach({ type: 'answer-claim', claim: id, approved });
  };

  await after.goto(`/#/join/${teacher.code}`);
  await nameField(after).fill('SAM');
  await button(after, 'Join').click();
  await button(after, 'That is me, Sam').click();
  await expect(heading(after, 'Asking your teacher…')).toBeVisible();
  await after.reload();
  await expect(heading(after, 'Asking your teacher…')).toBeVisible();
  await expectAccessible(after);
  await answer(false);
  await expect(heading(after, 'You were not let in')).toBeVisible();

  await teacher.teach({ type: 'lock', locked: true });
  await button(after, 'Join again').click();
  await expect(after.getByText('This class is locked.')).toBeVisible();
  await doubleTapOnto(button(after, 'I joined before, on another device'), 'Sam');
  await expectAccessible(after);
  await button(after, 'Sam').click();
  await answer(true);
  await expect(heading(after, 'You are in!')).toBeVisible();
  expect(teacher.view.pupils).toHaveLength(1);

  await before.goBack();
  await button(before, 'Carry on as Sam').click();
  // The class knows both devices now, and Sam is at one of them at a time.
  await expect(heading(before, 'You are in!')).toBeVisible();
  await expect(heading(after, 'Your place has moved')).toBeVisible();
  expect(teacher.view.pupils).toHaveLength(1);
});

test('in Spanish, a pupil with only an animal is removed, let back, and told when the class has gone', async ({
  device,
  server,
}) => {
  const teacher = await openClass(server.url);
  await teacher.teach({ type: 'names', allowed: false });
  const page = await device({ locale: 'es-MX' });
  await page.goto(`/#/join/${teacher.code}`);
  await page.getByRole('radio', { name: 'Rana' }).check();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await button(page, 'Unirme').dblclick();
  await expect(heading(page, 'Rana')).toBeVisible();
  const pupil = (await teacher.until(() => teacher.view.pupils[0])).player.id;

  await teacher.change({ type: 'remove', child: pupil, removed: true });
  await expect(heading(page, 'Ya no estás en esta partida')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Ya no estás en esta partida')).toBeVisible();
  await expectAccessible(page);
  await teacher.change({ type: 'remove', child: pupil, removed: false });
  await expect(heading(page, '¡Ya estás dentro!')).toBeVisible();
  expect(teacher.view.pupils).toHaveLength(1);

  await teacher.teach({ type: 'delete' });
  await expect(heading(page, 'Esta partida se cerró')).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage['one-hundred:tickets'])).not.toContain(teacher.code);
});
