import { openAt, playUntil, question } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, SIZES, test } from '../support/browser.ts';
import { expectToFit } from '../support/practice.ts';

test.beforeEach(({ page }) => controlClock(page));

test('the link opens Turtle Bay, whose first round teaches, fits a phone and survives a reload', async ({ page }) => {
  await page.setViewportSize(SIZES.phone);
  const guide = page.getByRole('note');
  await page.goto('/#/learn');
  await expect(question(page)).toContainText('Get close to 100');

  const each = () => expectToFit(page);
  await playUntil(page, button(page, '11 × 2'), { each });
  await page.reload();
  await expect(guide).toContainText('An ace is 1 or 11');
  await expectAccessible(page);
  await playUntil(page, button(page, 'Next round'), { each });
  await expect(page.getByRole('heading', { name: 'Fox wins this round!' })).toBeVisible();
  await expectToFit(page);
  await playUntil(page, button(page, 'Play again'));
  await expectToFit(page);
  await page.goto('/');
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription(/Next: Rabbit Rock, \d times table/);
});

test('the link asks before it replaces an unfinished game', async ({ page }) => {
  await openAt(page, { deck: '9S 9H 10C 9D 8S 10H' });
  const stored = () => page.evaluate(() => localStorage['one-hundred:game']);
  const before = await stored();
  await page.goto('/#/learn');
  await button(page, 'Play here').click();
  await expect(page.getByRole('dialog')).toContainText('Ana, Ben and Cy');
  expect(await stored()).toBe(before);
  await button(page, 'New game').click();
  await expect(question(page)).toContainText('Get close to 100');
});
