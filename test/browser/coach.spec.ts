import { hand, openAt, spotsOfButtons } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, SIZES, test } from '../support/browser.ts';

const ONE_ROUND = { rounds: 1 };
const AT_72 = { deck: '9S 8H 10C 6D KS 9H', settings: ONE_ROUND, solve: true };
// Ana hits on 56 and goes over. Ben adds where multiplying made 100, and then stays behind the Dealer's 90.
const PLAYED = {
  deck: '7S 8H 10C 6D KS 9H 9C 9D KD 4H 2S 5S',
  moves: ['hit', 'hit', '10 + 4', 'hit', 'stay', '10 × 9', 'stay'],
  solve: true,
};

test.beforeEach(({ page }) => controlClock(page));

test('the coach shows the risk and one sentence, with the counts a tap further, and the turn is as it was', async ({
  page,
}) => {
  const working = page.waitForEvent('worker');
  await openAt(page, AT_72);
  await working;
  await button(page, 'Ask the coach').click();
  const coach = page.getByRole('dialog', { name: 'The coach' });
  await expect(coach).toContainText('About 2 in 10 hits go over 100.');
  await expect(coach.locator('[data-hit=over]')).toHaveCount(2);
  await expect(coach.getByRole('status')).toHaveText('I would hit, because I think that wins more often.');
  const counts = coach.getByText('Of the 1,035 possible hits, exactly 209 go over 100.');
  await expect(counts).toBeHidden();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Close')).toBeFocused();
  await coach.getByText('Show the numbers').click();
  await expect(counts).toBeVisible();
  await expect(coach.getByRole('listitem')).toHaveText([/^Hit.*about \d+ in 100$/, /^Stay.*about \d+ in 100$/]);
  await expectAccessible(page);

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
  await page.getByText('Show the numbers').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(5);
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    expect(Object.keys(await spotsOfButtons(page)), name).toEqual(expect.arrayContaining(['Hit', 'Stay', 'Close']));
  }
  await button(page, 'Stay').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(hand(page, 'Ana')).toContainText('Stayed');
});

test('in a match the coach counts planks, on the game’s own pier, and offers no reading that is fixed', async ({
  page,
}) => {
  await openAt(page, { deck: 'QS 2H 5S 9C 7S 4D', moves: ['7 × 2'], settings: { game: 'table-7' }, solve: true });
  await button(page, 'Ask the coach').click();
  const coach = page.getByRole('dialog', { name: 'The coach' });
  await expect(coach.getByRole('status')).toHaveText('I would hit, because I think that brings more planks.');
  await expect(coach).toContainText('There is room for any hit.');
  await coach.getByText('Show the numbers').click();
  await expect(coach).toContainText('exactly 0 go over 200.');
  await expect(coach.getByRole('listitem')).toHaveText([/^Hit.*about \d+ planks$/, /^Stay.*about \d+ planks$/]);
});

test.describe('in Spanish', () => {
  test.use({ locale: 'es-MX' });

  test('the coach still advises when its worker cannot be fetched', async ({ page, context }) => {
    await context.route(/weigh\.worker/, (route) => route.abort());
    await openAt(page, { deck: '2S 8H 2C 3C 2D 3D', settings: ONE_ROUND, solve: true });
    await button(page, 'Pedir consejo').click();
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(
      'Yo pediría, porque creo que así se gana más veces.',
    );
  });
});

test('Look back calls an unlucky hit good, and lets a child retry a costly choice and find the 100', async ({
  page,
}) => {
  await openAt(page, { ...PLAYED, settings: ONE_ROUND });
  const saved = () => page.evaluate(() => localStorage.getItem('one-hundred:game'));
  const before = await saved();
  await button(page, 'Look back').click();
  const dialog = page.getByRole('dialog', { name: 'Look back' });
  const says = dialog.getByRole('status');
  await button(dialog, 'Ana hit on 56. Good choice').click();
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

test('Look back covers every round of a match, and opens on the choice that mattered most', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const later = ['next-round', 'deal', 'stay', 'stay', 'stay'];
  const deck = `${PLAYED.deck} 10S 9H 10C 9D 10D 10H 10S 9H 10C 9D 10D 10H`;
  await openAt(page, { deck, moves: [...PLAYED.moves, ...later, ...later], solve: true });
  await button(page, 'Look back').click();
  const dialog = page.getByRole('dialog', { name: 'Look back' });
  await expect(button(dialog, 'Ben chose 10 + 4. Costly choice')).toHaveAttribute('aria-current', 'step');
  await expect(button(dialog, 'Ben chose 10 + 4. Costly choice')).toBeInViewport({ ratio: 0.9 });
  await expect(dialog).toContainText(/Round 1.*This choice mattered most/);
  await button(dialog, 'Show me').click();
  await expect(dialog.getByRole('status')).toContainText('10 × 4 brings more planks on average, I think.');

  await button(dialog, 'Ben stayed on 100. Good choice').click();
  await expect(dialog).toContainText('Round 3');
  await expect(dialog).not.toContainText('mattered most');
  await expectAccessible(page);
});
