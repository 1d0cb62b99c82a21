import { answerTo } from '../../src/arithmetic/sum.ts';
import { button, expect, expectAccessible } from '../support/browser.ts';
import { connect, join, openTable, playOn, stepType } from '../support/client.ts';
import {
  codeField,
  joinAs,
  link,
  makeTable,
  people,
  playToASum,
  playTogether,
  reconnecting,
  sleepThrough,
  test,
  truthFor,
} from '../support/devices.ts';
import { scan } from '../support/qr.ts';
import { sum } from '../support/round.ts';

// What goes wrong in schools, as a table's page meets it.

async function startAlone(page, url) {
  await makeTable(page, url);
  await button(page, 'Start').click();
}

test('an answer counts once when the page is reloaded before its reply comes', async ({ device, network, server }) => {
  const wifi = await network(server.port, 'refuse');
  const page = await device();
  await startAlone(page, wifi.url);
  const { asked } = await playToASum([page]);

  for (const typed of [999, answerTo(sum(asked))]) {
    await page.getByLabel(`${asked} =`).fill(String(typed));
    await Promise.all([wifi.lose('down', /"attempt"/), button(page, 'Check').click()]);
    await page.reload();
  }
  await expect(page.locator('[data-hand]', { hasText: `${asked} = ${answerTo(sum(asked))}` }).first()).toBeVisible();
  const { attempts } = (await truthFor(page, server.url)).game;
  expect(attempts.map(({ answer }) => answer)).toEqual([999, answerTo(sum(asked))]);
});

test('after a sleep, a dead link or a lost message, the page shows the true state', async ({
  device,
  network,
  server,
}) => {
  const wifi = await network(server.port, 'refuse');
  const host = await openTable(server.url, { name: 'Ana' });
  const page = await device();
  await joinAs(page, host.code, 'Ben', wifi.url);
  await expect(people(page)).toHaveCount(2);

  // Neither end hears the old connection close, so the server still holds it when the new one comes.
  wifi.deaden();
  const cy = await join(server.url, host.code, { name: 'Cy' });
  await host.act({ type: 'start' });
  await sleepThrough(page, 20 * 60_000);
  await expect(reconnecting(page)).toBeVisible();
  wifi.mend();
  await expect(button(page, 'Roll')).toBeVisible();
  await expect(reconnecting(page)).toBeHidden();

  await Promise.all([wifi.lose('down', /"rolled"/), host.move({ type: 'roll' })]);
  await cy.send('cheer', { cheer: 'wow' });
  const [a, b] = host.state.rolls[0];
  await expect(page.locator('[data-hand]', { hasText: 'Ana' })).toContainText(`${a} + ${b}`);

  wifi.cut();
  await expect(reconnecting(page)).toBeVisible();
  await expectAccessible(page);
  wifi.mend();
  await button(page, 'Roll').click();
  await host.until(() => host.state.rolls[1]);
});

test('a move that cannot be saved says so, and can be made again', async ({ device, network, server }) => {
  const wifi = await network(server.port, 'refuse');
  const page = await device();
  await startAlone(page, wifi.url);
  // The server refuses the spoilt move and stores nothing, as it would with a full disk.
  wifi.meddle((packet) => [packet.replace('"roll"', '"juggle"').replace('bad-message', 'cannot-save')]);
  await button(page, 'Roll').click();
  await expect(page.getByText('That could not be saved.')).toBeVisible();
  wifi.meddle((packet) => [packet]);
  await playToASum([page]);
  await expect(page.getByText('That could not be saved.')).toBeHidden();
});

test('a school that has used up its guesses cannot shut a child out of their seat', async ({ device, ownServer }) => {
  const server = await ownServer({ args: ['--limit', 'guesses=1'] });
  const host = await openTable(server.url);
  const page = await device();
  await joinAs(page, host.code, 'Ben', server.url);
  await expect(people(page)).toHaveCount(2);
  await host.send('peek', { code: host.code === 'HKR2222' ? 'HKR3333' : 'HKR2222' });

  // A room still opens to an address where someone is in it, so both go.
  const asker = connect(server.url);
  host.close();
  await link(page, 'Home').click();
  await expect.poll(() => asker.send('peek', { code: host.code })).toMatchObject({ reason: 'too-many-guesses' });
  await link(page, 'I have a code').click();
  await codeField(page).fill(host.code);
  await button(page, 'Join').click();
  await expect(page.getByText('Too many wrong codes')).toBeVisible();
  await page.getByRole('button', { name: /^Back to table/ }).click();
  await expect(people(page)).toHaveCount(2);
});

test('everything works over plain HTTP, with no secure context', async ({ device, server }) => {
  const page = await device({ serviceWorkers: 'allow' });
  const laptop = `http://laptop.test:${server.port}`;
  const code = await makeTable(page, laptop);
  expect(await page.evaluate(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([false, false]);
  await expect(link(page, 'Invite link')).toHaveAttribute('href', `${laptop}/#/join/${code}`);
  await button(page, 'Copy link').click();
  await expect(page.getByText(/^Copied$|Copy it with Ctrl and C/)).toBeVisible();

  const friend = await join(server.url, code);
  await button(page, 'Start').click();
  await page.locator('[data-question]').waitFor();
  await page.reload();
  await Promise.all([
    playOn(friend, () => stepType(friend) === 'round-over'),
    playTogether([page], page.getByText(/wins? this round/).first()),
  ]);
});

test('a page on localhost gives an address that others can reach, or says why not', async ({
  device,
  ownServer,
  server,
}) => {
  const page = await device();
  const qrCode = page.getByRole('img', { name: /QR code/ });
  await makeTable(page, `http://localhost:${server.port}`);
  await expect(page.getByText(/Other devices cannot join yet.*--lan/)).toBeVisible();
  await expect(qrCode).toBeHidden();

  const published = await ownServer({ args: ['--public-url', 'https://school.test/maths/'] });
  const invitation = `https://school.test/maths/#/join/${await makeTable(page, `http://localhost:${published.port}`)}`;
  await expect(link(page, 'Invite link')).toHaveAttribute('href', invitation);
  await expect(page.getByText('Type it at https://school.test/maths')).toBeVisible();
  expect(await scan(qrCode)).toBe(invitation);
});

test('a laptop on several networks lets its teacher pick the address, and keeps to that adapter', async ({
  device,
  server,
}) => {
  const page = await device();
  const wifi = { adapter: 'Wi-Fi', address: 'http://192.0.2.7:8100/' };
  const cable = { adapter: 'Ethernet', address: 'http://198.51.100.4:8100/' };
  const about = await (await fetch(`${server.url}/api/server`)).json();
  await page.route('**/api/server', (route) =>
    route.fulfill({ json: { ...about, address: wifi.address, networks: [wifi, cable] } }),
  );
  const code = await makeTable(page, server.url);
  await expect(page.getByText('Type it at 192.0.2.7:8100')).toBeVisible();
  await page.getByText('Try another address').click();
  await page.getByLabel('The network that the others are on').selectOption('Ethernet: 198.51.100.4:8100');
  await expect(link(page, 'Invite link')).toHaveAttribute('href', `${cable.address}#/join/${code}`);

  cable.address = 'http://198.51.100.5:8100/';
  await page.reload();
  await expect(page.getByText('Type it at 198.51.100.5:8100')).toBeVisible();
});
