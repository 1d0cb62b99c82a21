import { button, controlClock, expect, expectAccessible, SIZES, test } from '../support/browser.ts';
import { answerSum, expectToFit } from '../support/practice.ts';

test.beforeEach(({ page }) => controlClock(page));

test('a shared puzzle is missed, mended with a clue, finished and kept, through reloads', async ({ page }) => {
  await page.setViewportSize(SIZES.phone);
  await page.goto('/#/make-100/easy/1');
  await answerSum(page, '7 × 10', 70);
  await button(page, '10 + 3').click();
  await answerSum(page, '10 + 3', 13);
  await answerSum(page, '(7 × 10) + (10 + 3)', 100);
  await page.reload();
  await expect(page.locator('form > p')).toHaveText('Not 100 this time. What does 70 + 13 really make?');
  await expectToFit(page);
  await answerSum(page, '(7 × 10) + (10 + 3)', 83);
  await expect(page.getByRole('heading', { name: 'That makes 83. You need 17 more.' })).toBeVisible();

  await button(page, 'Give me a clue').click();
  await expect(page.locator('.notice')).toHaveText('Can you make this pair worth 30?');
  await button(page, '10 × 3').click();
  await answerSum(page, '10 × 3', 30);
  await answerSum(page, '(7 × 10) + (10 × 3)', 100);
  await page.reload();
  await expect(page.getByText('(7 × 10) + (10 × 3) = 100')).toBeVisible();
  await expect(button(page, 'Next puzzle')).toBeFocused();
  await expectAccessible(page);

  await expect(page.getByText('Saved for Fox.')).toBeVisible();
  await button(page, 'A harder one').click();
  await expect(page.locator('.puzzle-pairs > li')).toHaveCount(3);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Puzzle link')).toHaveValue(/#\/make-100\/medium\/\d{6}$/);
  await expect(page.getByLabel('Puzzle link')).toHaveValue(page.url());
});

test('a bad link says so and gives a puzzle, which waits through a trip Home', async ({ page }) => {
  await page.goto('/#/make-100/tricky/1');
  await expect(page.getByRole('alert')).toContainText('does not lead to a puzzle');
  await expect(page.locator('.puzzle-pairs > li')).toHaveCount(2);
  const link = page.url();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Make 100' }).click();
  await expect(page).toHaveURL(link);
});
