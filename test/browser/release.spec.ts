import { answerTo } from '../../src/arithmetic/sum.ts';
import { button, expect } from '../support/browser.ts';
import { makeTable, playToASum, reconnecting, test, truthFor } from '../support/devices.ts';
import { sum } from '../support/round.ts';
import { variant } from '../support/sweep.ts';

const STUCK = 'this page is still the old one';

/** Has the server take a page for another release's, for as long as `isOld` says. */
const outdate = (wifi, isOld) => wifi.meddle((packet) => [isOld() ? packet.replace('{"release":"', '$&old') : packet]);

async function atATable(page, wifi) {
  await makeTable(page, wifi.url);
  await button(page, 'Start').click();
  await button(page, 'Roll').waitFor();
}

async function cut(page, wifi) {
  wifi.cut();
  await expect(reconnecting(page)).toBeVisible();
}

for (const serviceWorkers of ['block', 'allow']) {
  test(
    `a page of another release fetches the server’s, and sends the answer it held (workers: ${serviceWorkers})`,
    variant(serviceWorkers === 'allow'),
    async ({ device, network, server }) => {
      const wifi = await network(server.port, 'refuse');
      const page = await device({ serviceWorkers });
      if (serviceWorkers === 'allow') {
        await page.goto(wifi.url);
        await page.evaluate(() => void navigator.serviceWorker.register('service-worker.js'));
        await page.waitForFunction(() => navigator.serviceWorker.controller);
      }
      await atATable(page, wifi);
      const { asked } = await playToASum([page]);
      const place = page.url();

      await cut(page, wifi);
      await page.getByLabel(`${asked} =`).fill(String(answerTo(sum(asked))));
      await button(page, 'Check').click();
      const fetched = wifi.pagesFetched();
      outdate(wifi, () => wifi.pagesFetched() === fetched);
      await Promise.all([page.waitForEvent('load'), wifi.mend()]);

      await expect(
        page.locator('[data-hand]', { hasText: `${asked} = ${answerTo(sum(asked))}` }).first(),
      ).toBeVisible();
      expect(page.url()).toBe(place);
      const { attempts } = (await truthFor(page, server.url)).game;
      expect(attempts.map(({ answer }) => answer)).toEqual([answerTo(sum(asked))]);
    },
  );
}

test('a page that a reload does not help says so, and gets in when it can', async ({ device, network, server }) => {
  const wifi = await network(server.port, 'refuse');
  const page = await device();
  await atATable(page, wifi);
  await cut(page, wifi);
  let isOld = true;
  outdate(wifi, () => isOld);
  wifi.mend();
  await expect(page.getByText(STUCK)).toBeVisible();
  await expect(button(page, 'Try again')).toBeVisible();

  isOld = false;
  await expect(button(page, 'Roll')).toBeVisible();
  await expect(page.getByText(STUCK)).toBeHidden();
  expect(wifi.pagesFetched()).toBe(2);
});

test('a tab that cannot note a reload does not make one', async ({ device, network, server }) => {
  const wifi = await network(server.port, 'refuse');
  const page = await device();
  await atATable(page, wifi);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await cut(page, wifi);
  outdate(wifi, () => true);
  wifi.mend();
  await expect(page.getByText(STUCK)).toBeVisible();
  expect(wifi.pagesFetched()).toBe(1);
});
