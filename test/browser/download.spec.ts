import { expect, test } from '../support/browser.ts';
import { CODE_LIMIT, downloadToFirstDeal } from '../support/download.ts';

for (const { locale, playAlone, own, foreign } of [
  { locale: 'en', playAlone: 'Play alone', own: 'My facts', foreign: 'Mis tablas' },
  { locale: 'es', playAlone: /^Jugar (a )?sol/, own: 'Mis tablas', foreign: 'My facts' },
]) {
  test.describe(locale, () => {
    test.use({ locale });

    // The clock is left alone: a controlled one lists no downloads, so they would weigh nothing.
    test('the code needed before the first deal is at most 70 KB gzipped, in one language', async ({ page }) => {
      const { code, files, text } = await downloadToFirstDeal(page, '/', playAlone);
      expect(code).toBeGreaterThan(0);
      expect(code, JSON.stringify(files)).toBeLessThanOrEqual(CODE_LIMIT);
      expect(text.includes(own)).toBe(true);
      expect(text.includes(foreign)).toBe(false);
    });
  });
}

test('a screen whose words do not arrive says so, and shows no blanks', async ({ page }) => {
  await page.route(/\/assets\/privacy-[\w-]+\.js/, (route) => route.abort());
  await page.goto('/#/privacy');
  await expect(page.getByRole('alert').getByRole('button', { name: 'Try again' })).toBeVisible();
  await expect(page.getByRole('main')).toBeHidden();
});
