import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { button, expect, test } from '../support/browser.ts';

const sentence = (page) => page.getByText('If One Hundred! does not start');

test('a browser that is too old gets a plain sentence, and a good one does not keep it', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Play alone')).toBeVisible();
  await expect(sentence(page)).toHaveCount(0);

  await page.addInitScript(() => delete globalThis.HTMLDialogElement);
  await page.reload();
  await expect(sentence(page)).toBeInViewport();
  await expect(sentence(page)).toBeVisible();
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
