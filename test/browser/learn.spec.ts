import { openAt, playUntil } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, SIZES, test } from '../support/browser.ts';
import { expectToFit } from '../support/practice.ts';

test('the lesson fits a phone, survives a reload, leaves the saved game alone and offers a real one', async ({
  page,
}) => {
  await controlClock(page);
  await page.setViewportSize(SIZES.phone);
  await openAt(page, { deck: '9S 9H 10C 9D 8S 10H' });
  const stored = () => page.evaluate(() => localStorage['one-hundred:game']);
  const before = await stored();
  const guide = page.getByRole('note');
  await page.goto('/#/learn');
  await expect(guide).toContainText('Get closest to 100');

  const each = () => expectToFit(page);
  await playUntil(page, button(page, '11 × 2'), { each });
  await page.reload();
  await expect(guide).toContainText('An ace is 1 or 11');
  await expectAccessible(page);
  await playUntil(page, button(page, 'Play a real game'), { each });
  // The saved game's three have taken the fox, the frog and the owl.
  await expect(page.getByRole('heading', { name: 'Panda wins!' })).toBeVisible();
  await expectToFit(page);

  await button(page, 'Play a real game').click();
  await expect(page.getByRole('dialog')).toContainText('Ana, Ben and Cy');
  expect(await stored()).toBe(before);
  await button(page, 'New game').click();
  await expect(button(page, 'Roll')).toBeVisible();
  await page.goto('/#/learn');
  await expect(button(page, 'Deal')).toBeVisible();
});
