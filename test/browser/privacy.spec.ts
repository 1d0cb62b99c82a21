import { readFileSync } from 'node:fs';
import { button, controlClock, expect, expectAccessible, test } from '../support/browser.ts';
import { embedServer } from '../support/embedded-server.ts';

const keys = (page) => page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)].sort());

test.beforeEach(({ page }) => controlClock(page));

test('data that could not be read can be downloaded as it was, and deleted', async ({ page }) => {
  const damaged = '{"version":1,"data":{"log":[ñ<b>';
  await page.goto('/');
  await page.evaluate((text) => localStorage.setItem('one-hundred:game', text), damaged);
  await page.reload();
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Privacy' }).click();

  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(damaged);
  await page.getByText('Licences in full').click();
  await expect(page.getByText('SIL OPEN FONT LICENSE Version 1.1')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Delete').click();
  await button(page, 'Yes, delete it').click();
  await expect(page.getByText('Nothing is left here.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Put to one side' })).toBeFocused();
  expect(await keys(page)).toEqual([]);
});

test('it gives this server’s own number of days', async ({ page }) => {
  const server = await embedServer({ args: ['--keep-classes', '30'] });
  await page.goto(`${server.url}/#/privacy`);
  await expect(
    page.getByText('A table is deleted after 7 days without use. A class is set aside after 30 days,'),
  ).toBeVisible();
  await server.stop();
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('deleting everything asks first, and spares other apps on the same host', async ({ page }) => {
    await page.goto('/');
    await button(page, 'Play alone').click();
    await button(page, 'Roll').click();
    await page.evaluate(async () => {
      localStorage.setItem('another-app', 'kept');
      await caches.open('another-app');
      await navigator.serviceWorker.register('service-worker.js');
      await navigator.serviceWorker.ready;
      location.hash = '/privacy';
    });
    // After a lull the reloaded page would fetch its offline copy again.
    await page.addInitScript(() => {
      navigator.serviceWorker.register = () => new Promise(() => {});
    });

    await button(page, 'Delete everything on this device').click();
    await button(page, 'Cancel').click();
    expect(await keys(page)).toContain('one-hundred:game');

    await button(page, 'Delete everything on this device').click();
    await button(page, 'Yes, delete everything').click();
    await expect(page.getByRole('alert')).toContainText('has been deleted');
    expect(await keys(page)).toEqual(['another-app']);
    expect(await page.evaluate(() => caches.keys())).toEqual(['another-app']);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});
