import { MAX_FILE_BYTES } from '../../src/web/client/facts/progress-file.ts';
import { expect, test } from '../support/browser.ts';

test('a progress file past the limit is refused without being read', async ({ page }) => {
  await page.goto('/#/facts');
  await page.locator('input[type=file]').evaluate((input, size) => {
    const file = new File([new Uint8Array(size)], 'video.mp4');
    // Reading it would end in a different message.
    for (const way of ['arrayBuffer', 'bytes', 'text']) file[way] = () => Promise.reject(new Error('It was read'));
    const chosen = new DataTransfer();
    chosen.items.add(file);
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }, MAX_FILE_BYTES + 1);
  await expect(page.getByText('That file is too big')).toBeVisible();
});
