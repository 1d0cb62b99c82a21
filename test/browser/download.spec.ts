import { expect, test } from '../support/browser.ts';
import { CODE_LIMIT, downloadToFirstDeal } from '../support/download.ts';

// The clock is left alone: a controlled one lists no downloads, so they would weigh nothing.
test('the code needed before the first deal is at most 70 KB gzipped', async ({ page }) => {
  const { code, files } = await downloadToFirstDeal(page, '/');
  expect(code).toBeGreaterThan(0);
  expect(code, JSON.stringify(files)).toBeLessThanOrEqual(CODE_LIMIT);
});
