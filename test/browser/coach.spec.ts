import { hand, openAt, spotsOfButtons } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, SIZES, test } from '../support/browser.ts';

const AT_72 = { deck: '9S 8H 10C 6D KS 9H', solve: true };
// Ana hits on 56 and goes over. Ben adds where multiplying made 100, and then stays behind the Dealer's 90.
const PLAYED = {
  deck: '7S 8H 10C 6D KS 9H 9C 9D KD 4H 2S 5S',
  moves: ['hit', 'hit', '10 + 4', 'hit', 'stay', '10 × 9', 'stay'],
  solve: true,
};

test.beforeEach(({ page }) => controlClock(page));

test('the coach shows the exact risk, then one sentence of advice, and the turn is as it was', async ({ page }) => {
  const working = page.waitForEvent('worker');
  await openAt(page, AT_72);
  await working;
  await button(page, 'Ask the coach').click();
  const coach = page.getByRole('dialog', { name: 'The coach' });
  await expect(coach).toContainText('About 2 in 10 hits go over 100.');
  await expect(coach).toContainText('exactly 209 of the 1,035 pairs');
  await expect(coach.locator('[data-hit=over]')).toHaveCount(2);
  await expect(coach.getByRole('status')).toHaveText('I would hit, because I think that wins more often.');
  await expect(coach.getByRole('listitem')).toHaveText([/^Hit.*about 41 in 100$/, /^Stay.*about 34 in 100$/]);
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await expect(button(page, 'Close')).toBeFocused();

  await page.keyboard.press('Escape');
  await expect(button(page, 'Ask the coach')).toBeFocused();
  await expect(coach).toBeHidden();
  // It is still drawn, but out of sight and out of the keyboard's way.
  await expect(page.getByText('I would hit')).toBeHidden();
  await page.keyboard.press('Tab');
  await expect(page.locator('dialog:focus-within')).toHaveCount(0);
  await expectAccessible(page);
  await expect(button(page, 'Hit')).toBeVisible();
});

test('at every size, a child can act on the advice without closing it', async ({ page }) => {
  await openAt(page, { deck: 'AS 2H AH 2D AD AC', moves: ['1 × 2'], solve: true });
  await button(page, 'Ask the coach').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(5);
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    expect(Object.keys(await spotsOfButtons(page)), name).toEqual(expect.arrayContaining(['Hit', 'Stay', 'Close']));
  }
  await button(page, 'Stay').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(hand(page, 'Ana')).toContainText('Stayed');
});

test.describe('in Spanish', () => {
  test.use({ locale: 'es-MX' });

  test('the coach still advises when its worker cannot be fetched', async ({ page, context }) => {
    await context.route(/weigh\.worker/, (route) => route.abort());
    await openAt(page, { deck: '2S 8H 2C 3C 2D 3D', solve: true });
    await button(page, 'Pedir consejo').click();
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('Está muy parejo');
  });
});

test('Look back calls an unlucky hit good, and lets a child retry a costly choice and find the 100', async ({
  page,
}) => {
  await openAt(page, PLAYED);
  const saved = () => page.evaluate(() => localStorage.getItem('one-hundred:game'));
  const before = await saved();
  await button(page, 'Look back').click();
  const dialog = page.getByRole('dialog', { name: 'Look back' });
  const says = dialog.getByRole('status');
  await expect(says).toContainText(/Ana hit on 56.*Good choice.*bad luck/);

  await button(dialog, 'Next').click();
  await button(dialog, 'Next').click();
  await expect(button(dialog, 'Ben chose 10 + 4. Costly choice')).toHaveAttribute('aria-current', 'step');
  await expect(dialog).toContainText('There was a way to make exactly 100.');
  await expect(dialog).not.toContainText('10 × 4');

  await button(dialog, 'Try it again').click();
  await expect(dialog.getByRole('heading', { name: /How will you use these cards/ })).toBeFocused();
  await button(dialog, '10 + 4').click();
  await expect(says).toContainText('Costly choice');
  await button(dialog, 'Try it again').click();
  await button(dialog, '10 × 4').click();
  await expect(says).toContainText('Good choice');
  await expect(dialog).toContainText('You found the 100! (10 × 6) + (10 × 4) = 100');
  await expectAccessible(page);

  await button(dialog, 'Ben stayed on 84. Costly choice').click();
  await button(dialog, 'Show me').click();
  await expect(says).toContainText('Hitting had a better chance, I think.');

  await button(dialog, 'The end').click();
  await expect(dialog).toContainText('2 costly choices');
  await expect(dialog).toContainText('This would have made exactly 100: (10 × 6) + (10 × 4) = 100');
  expect(await saved()).toBe(before);
});
