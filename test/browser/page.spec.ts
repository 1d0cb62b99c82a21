import { button, expect, test } from '../support/browser.ts';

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
  await translate(page);
  await expect(print).toHaveText('PRINT 13 PAGES');
  await page.getByRole('checkbox', { name: 'Answer key' }).uncheck();
  await expect(print).toHaveText('PRINT 12 PAGES');
  await page.getByRole('checkbox', { name: 'Answer key' }).check();
  await expect(print).toHaveText('PRINT 13 PAGES');
  await expect(page.getByRole('figure').locator('font')).toHaveCount(0);

  await page.getByRole('combobox').first().selectOption('es');
  await expect(print).toHaveText('IMPRIMIR 13 PÁGINAS');
  await expect(page.getByRole('main')).not.toContainText('ANSWER KEY');
});

test('Back after Settings leaves the set-up page, and the settings last', async ({ page }) => {
  await page.goto('/');
  await page.getByText('Play together', { exact: true }).click();
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'One round' }).check();
  await button(page, 'Close').click();
  await page.goBack();
  await expect(button(page, 'Play alone')).toBeVisible();
  await page.reload();
  await page.goForward();
  await button(page, 'Settings').click();
  await expect(page.getByRole('radio', { name: 'One round' })).toBeChecked();
});
