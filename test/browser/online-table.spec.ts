import { readFile } from 'node:fs/promises';
import { IDLE_MS } from '../../src/protocol/limits.ts';
import { button, expect, expectAccessible } from '../support/browser.ts';
import { join, openTable, playOn, stepType } from '../support/client.ts';
import {
  codeField,
  doubleTapOnto,
  heading,
  joinAs,
  link,
  makeTable,
  nameField,
  people,
  playTogether,
  test,
  truthFor,
} from '../support/devices.ts';

test('the host sets the table up, and a friend finds it by its code', async ({ device, server }) => {
  const [ana, ben] = [await device(), await device()];
  const code = await makeTable(ana);
  await link(ana, 'Home').click();
  await link(ana, 'Play online').click();
  await expect(ana, 'an unused table is not made twice').toHaveURL(new RegExp(code));
  await ana.getByRole('radio', { name: 'Koala' }).check();
  await expect(people(ana)).toHaveText([/Koala/]);
  await ana.getByText('Settings', { exact: true }).click();
  await ana.getByRole('radio', { name: 'One round' }).check();
  await ana.getByRole('radio', { name: 'Expert' }).check();
  await expectAccessible(ana);

  await makeTable(ben);
  await codeField(ben).fill('not a code');
  await button(ben, 'Join').click();
  await expect(ben.getByText('A code has 3 letters')).toBeVisible();
  await codeField(ben).fill(`${code.slice(0, 6)}${code.endsWith('2') ? 3 : 2}`);
  await button(ben, 'Join').click();
  await expect(ben.getByText('Nothing has that code')).toBeVisible();
  await expect(codeField(ben)).toBeFocused();
  await expectAccessible(ben);
  await codeField(ben).fill(` ${code.slice(0, 3)} - ${code.slice(3)} `.toLowerCase());
  await ben.keyboard.press('Enter');
  await nameField(ben).fill('<b>Ben</b>');
  await button(ben, 'Join').click();
  await expect(people(ana)).toHaveText([/Koala/, /<b>Ben<\/b>/]);
  await expect(ben.getByText('Koala will start the game.')).toBeVisible();
  await ben.getByText('Settings', { exact: true }).click();
  await expect(ben.getByRole('group').getByRole('listitem')).toContainText(['One round', 'Expert']);

  const pest = await join(server.url, code, { name: 'Pest' });
  await button(ana, 'Remove Pest').click();
  await button(ana, 'Yes, remove').click();
  await pest.until(() => pest.view.reason === 'removed');

  // The table does not depend on its host.
  await button(ana, 'Leave the table').click();
  await expect(link(ana, 'Play online')).toBeVisible();
  await button(ben, 'Start').click();
  await expect(button(ben, 'Roll')).toBeVisible();
  expect((await truthFor(ben, server.url)).game.log[0].settings).toMatchObject({ rounds: 1, computers: 'expert' });
});

test('a late arrival watches, cheers, and takes a computer’s seat at the next round', async ({ device, server }) => {
  const host = await openTable(server.url, { name: 'Ana' });
  await host.act({ type: 'start' });
  await playOn(host, () => stepType(host) === 'round-over');
  const cy = await device();
  await joinAs(cy, host.code, 'Cy');
  await expect(cy.getByText('You are watching.')).toBeVisible();
  await expect(button(cy, 'Next round')).toBeHidden();

  await button(cy, 'Send a cheer').click();
  await button(cy, 'Well done!').click();
  await host.until(() => host.received.some(({ cheer }) => cheer === 'well-done'));
  await host.send('cheer', { cheer: 'thank-you' });
  await expect(cy.getByText('Ana: Thank you!').first()).toBeVisible();
  await expect(cy.getByRole('log')).toContainText('Ana: Thank you!');
  await button(cy, 'Take a computer’s seat').click();
  await expect(cy.getByText('You will play in the next round.')).toBeVisible();
  await button(cy, 'Send a cheer').click();
  await expectAccessible(cy);
  await button(cy, 'Close').click();

  await Promise.all([playOn(host), playTogether([cy], button(cy, 'Play again'))]);
  const { view, game } = await truthFor(cy, server.url);
  expect(game.log.some(({ type, by }) => type === 'solved' && by === view.me.id)).toBe(true);
});

test('a fourth friend is promised a seat only once one is free', async ({ device, server }) => {
  const host = await openTable(server.url);
  const [, leaver] = [await join(server.url, host.code), await join(server.url, host.code)];
  const page = await device();
  await joinAs(page, host.code, 'Di');
  await expect(people(page).last()).toContainText('watching');
  await host.act({ type: 'start' });
  await expect(page.getByText('Every seat is taken.')).toBeVisible();
  await leaver.act({ type: 'leave' });
  await expect(button(page, 'Roll')).toBeVisible();
});

test('a computer fills in for someone who has gone, until they come back', async ({ device, server }) => {
  const [ana, ben] = [await device(), await device()];
  const code = await makeTable(ana);
  await joinAs(ben, code, 'Ben');
  await button(ana, 'Start').click();
  await button(ana, 'Roll').click();
  await button(ben, 'Menu').click();
  await ben.getByText('Invite friends').click();
  await expectAccessible(ben);
  await doubleTapOnto(button(ben, 'Leave the game'), 'Leave the table');
  await expectAccessible(ben);
  await button(ben, 'Keep my seat for me').click();

  const bensHand = ana.locator('[data-hand]', { hasText: 'Ben' });
  await expect(bensHand).toContainText('Away');
  await button(ana, 'Let a computer fill in').click();
  await expect(bensHand).toContainText('A computer is filling in');

  await link(ben, 'Play online').click();
  await ben.getByRole('button', { name: /^Back to table .* as Ben$/ }).click();
  await expect(bensHand).not.toContainText(/Away|A computer is filling in/);

  await button(ben, 'Menu').click();
  await button(ben, 'Leave the game').click();
  await button(ben, 'Leave the table').click();
  await expect(bensHand).toBeHidden();
  await link(ben, 'I have a code').click();
  await expect(codeField(ben)).toBeFocused();
  // The table that "Play online" made for him is still offered.
  const offered = ben.getByRole('button', { name: /^Back to table .* as Ben$/ });
  await expect(offered).toHaveCount(1);
  expect((await offered.innerText()).replace(/\s/g, '')).not.toContain(code.replace(/\s/g, ''));
  expect((await truthFor(ana, server.url)).view.people).toHaveLength(1);
});

test('a computer fills in for someone who has done nothing for minutes', async ({ device, ownServer }) => {
  const server = await ownServer();
  const [ana, ben] = [await device(), await device()];
  await joinAs(ben, await makeTable(ana, server.url), 'Ben', server.url);
  await button(ana, 'Start').click();
  await button(ana, 'Roll').click();
  await expect(ana.getByText('Waiting for Ben.')).toBeVisible();
  await expect(button(ana, 'Let a computer fill in')).toBeHidden();

  await server.later(IDLE_MS);
  await expect(ana.getByText('Ben has not moved for a while.')).toBeVisible();
  await button(ana, 'Let a computer fill in').click();
  await button(ben, 'I am back').click();
  await expect(ana.locator('[data-hand]', { hasText: 'Ben' })).not.toContainText('A computer is filling in');
});

test('a shared device asks who is playing, and each tab keeps its own child', async ({ device, server }) => {
  const host = await openTable(server.url, { name: 'Ana' });
  const first = await device();
  await joinAs(first, host.code, 'Sam');
  const second = await first.context().newPage();
  await second.goto(`/#/join/${host.code}`);
  await expect(button(second, 'Carry on as Sam')).toBeVisible();
  await expectAccessible(second);

  // Another Sam, or the same one pressing the wrong button: both can play, and can be told apart.
  await joinAs(second, host.code, 'sam');
  for (const page of [first, second]) await page.reload();
  await expect(people(first)).toHaveText([/Ana/, /Sam you/, /sam 2/]);
  await expect(people(second)).toHaveText([/Ana/, /Sam/, /sam 2 you/]);

  // The same child in two tabs: either can move, and closing the older one changes nothing.
  const third = await first.context().newPage();
  await third.goto(`/#/join/${host.code}`);
  await button(third, 'Carry on as Sam').click();
  await expect(heading(third, 'You are at the table!')).toBeVisible();
  await host.act({ type: 'start' });
  await expect(button(first, 'Roll')).toBeVisible();
  await first.close();
  await button(third, 'Roll').click();
  await host.until(() => host.state.rolls[1]);
  expect(host.view.people.map(({ away }) => away)).toEqual([false, false, false]);
});

test('a copy with no server says that it cannot play online', async ({ page }) => {
  await page.route('**/api/server', (route) => route.fulfill({ status: 404 }));
  for (const path of ['online', 'join/HKR4729']) {
    await page.goto(`/#/${path}`);
    await expect(page.getByText('This copy of the game cannot play online.')).toBeVisible();
  }
  await expectAccessible(page);
});

test('tickets saved by version 1 still lead back', async ({ page }) => {
  const samples = await Promise.all(
    ['tickets', 'ticket-in-use'].map(async (name) => [name, await readFile(`test/samples/${name}-1.json`, 'utf8')]),
  );
  await page.addInitScript((kept) => {
    localStorage['one-hundred:tickets'] ??= kept.tickets;
    sessionStorage['one-hundred:ticket-in-use'] ??= kept['ticket-in-use'];
  }, Object.fromEntries(samples));
  await page.goto('/#/join');
  await expect(page.getByRole('button', { name: /^Back to/ })).toHaveText([
    'Back to Class HKR 4729',
    'Back to table XMQ 3924 as Fox',
    'Back to table LWJ 2588 as Cat',
  ]);
  await button(page, 'Forget Fox at XMQ 3924 on this device').click();

  // This server has never heard of the class that the tab was in.
  await page.goto('/#/join/HKR4729');
  await expect(page.getByText('That game has closed')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Back to/ })).toHaveText(['Back to table LWJ 2588 as Cat']);
});
