import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { openAt, playUntil } from '../support/board.ts';
import { button, controlClock, expect, test } from '../support/browser.ts';
import { imitateSafari15 } from '../support/safari-15.ts';

const sentence = (page) => page.getByText('If One Hundred! does not start');

test('a browser that is too old gets a plain sentence, and a good one does not keep it', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Play alone')).toBeVisible();
  await expect(sentence(page)).toHaveCount(0);

  await page.addInitScript(() => {
    const Newer = Error;
    globalThis.Error = function ErrorWithoutCause(message) {
      return new Newer(message);
    };
  });
  await page.reload();
  await expect(sentence(page)).toBeInViewport();
  await expect(sentence(page)).toBeVisible();
});

test('without what Safari gained in 15.4, a round is played, with the coach and the menu', async ({
  page,
  context,
}) => {
  await imitateSafari15(context);
  await controlClock(page);
  await openAt(page, { deck: '9S 8H 10C 6D KS 9H', solve: true });
  await button(page, 'Ask the coach').click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('I would hit');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await button(page, 'Menu').click();
  const menu = page.getByRole('dialog', { name: 'Menu' });
  await expect(menu).toBeInViewport({ ratio: 1 });
  await expect(menu.getByRole('heading', { name: 'Menu' })).toBeFocused();
  await button(page, 'Hit').focus();
  await expect(button(page, 'Hit')).not.toBeFocused();
  await page.keyboard.press('Escape');
  await expect(menu).toBeHidden();
  await expect(button(page, 'Menu')).toBeFocused();

  await playUntil(page, button(page, 'Look back'));
  await page.reload();
  await button(page, 'Look back').click();
  await button(page, 'Close').click();
  await expect(button(page, 'Look back')).toBeFocused();
});

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  test('a preview of the single file gets the sentence too', async ({ page }) => {
    await page.goto(pathToFileURL('dist/one-hundred.html').href);
    await expect(sentence(page)).toBeVisible();
  });
});

test('in another site’s frame the game plays, and a teacher’s page offers a tab of its own', async ({
  page,
  server,
}) => {
  const site = createServer(({ url }, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(`<iframe width="1200" height="600" src="${server.url}#${url}"></iframe>`);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const classPage = `http://localhost:${site.address().port}`;
  const frame = page.frameLocator('iframe');
  try {
    await page.goto(classPage);
    await button(frame, 'Play alone').click();
    await expect(button(frame, 'Roll')).toBeVisible();

    await page.goto(`${classPage}/teach`);
    const [tab] = await Promise.all([
      page.context().waitForEvent('page'),
      frame.getByRole('link', { name: 'Open it in a new tab' }).click(),
    ]);
    await expect(button(frame, 'Open class')).toHaveCount(0);
    await expect(button(tab, 'Open class')).toBeVisible();
  } finally {
    site.close().closeAllConnections();
  }
});
