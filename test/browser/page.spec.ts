import { button, expect, test } from '../support/browser.ts';
import { closeClients, join, openClass } from '../support/client.ts';

/** Does what Chrome's translator does to the page, and to whatever appears later. Its language is capitals. */
function translate(page) {
  return page.evaluate(() => {
    function pass() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes) {
        const parent = node.parentElement;
        if (!node.data.trim() || !parent.translate || parent.closest('font')) continue;
        const outer = document.createElement('font');
        outer.appendChild(document.createElement('font')).textContent = node.data.toUpperCase();
        parent.insertBefore(outer, node);
        node.remove();
      }
    }
    pass();
    new MutationObserver(() => setTimeout(pass)).observe(document.body, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
}

test('a page that the browser has translated stays true, and keeps its sums as they are', async ({ page }) => {
  await page.goto('/#/print');
  const print = page.getByRole('main').getByRole('button');
  await expect(print).toHaveText('Print 13 pages');
  const choice = page.getByRole('main').getByRole('combobox').first();
  await translate(page);
  await expect(print).toHaveText('PRINT 13 PAGES');
  await choice.selectOption({ index: 1 });
  await expect(print).toHaveText('PRINT 1 PAGE');
  await choice.selectOption({ index: 0 });
  await expect(print).toHaveText('PRINT 13 PAGES');
  await expect(page.getByRole('figure').locator('font')).toHaveCount(0);

  await page.getByRole('combobox').first().selectOption('es');
  await expect(print).toHaveText('IMPRIMIR 13 PÁGINAS');
  await expect(page.getByRole('main')).not.toContainText('WHAT TO PRINT');
});

test('settings chosen in the menu last through Back, a reload and Forward', async ({ page }) => {
  await page.goto('/');
  await page.getByText('Play together', { exact: true }).click();
  await page.goBack();
  for (const name of ['Menu', 'Settings']) await button(page, name).click();
  await page.getByRole('radio', { name: 'One round' }).check();
  await button(page, 'Done').click();
  await page.goForward();
  await page.goBack();
  await expect(button(page, 'Play alone')).toBeVisible();
  await page.reload();
  await page.goForward();
  await button(page, 'Settings').click();
  await expect(page.getByRole('radio', { name: 'One round' })).toBeChecked();
});

test('a double tap counts once on an iPad, whose clicks carry no count, and two key presses count twice', async ({
  page,
  server,
}) => {
  const teacher = await openClass(server.url);
  await join(server.url, teacher.code, { name: 'Ana' });
  await teacher.teach({ type: 'start' });
  await page.goto(`/#/teacher/${teacher.token}`);
  await button(page, 'No: show me everything').click();
  await page.getByRole('link', { name: 'Report' }).click();
  await expect(button(page, 'Download CSV')).toBeEnabled();

  const downloads = await button(page, 'Download CSV').evaluate((element) => {
    let count = 0;
    HTMLAnchorElement.prototype.click = () => count++;
    const tap = () => [new PointerEvent('pointerdown'), new MouseEvent('click', { detail: 0 })];
    const pressKey = () => [new MouseEvent('click', { detail: 0 })];
    // All are made first, so that they bear the same time however slow the computer is.
    return [
      [...tap(), ...tap()],
      [...pressKey(), ...pressKey()],
    ].map((events) => {
      count = 0;
      for (const event of events) element.dispatchEvent(event);
      return count;
    });
  });
  expect(downloads).toEqual([1, 2]);
  closeClients();
});
