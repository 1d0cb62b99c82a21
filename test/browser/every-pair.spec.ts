import { hand, hint, openAt, PEOPLE, playUntil, question, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, test } from '../support/browser.ts';
import { stopClock } from '../support/page-clock.ts';
import { openAs, PLAYERS } from '../support/voyage.ts';

const field = (page, asked) => page.getByRole('textbox', { name: `${asked} =`, exact: true });
const savedAttempts = (page) => page.evaluate(() => JSON.parse(localStorage['one-hundred:game']).data.attempts);

/** Ana has stayed on 81, and is learning 7 × 8 and 4 × 7. Frog has the first, and will hit for the second. */
async function reachFrogsPair(page, settings = {}) {
  await controlClock(page);
  const learning = { level: 1, day: 0, owed: 0, at: 1 };
  await openAs(page, [{ ...PLAYERS[0], knowledge: { '7x8': learning, '4x7': learning } }]);
  const position = { deck: '9S 9H 7S 8H 10S 9D 4C 7C', people: PEOPLE.slice(0, 1), moves: ['stay'], settings };
  await openAt(page, { ...position, shown: 8 });
  await stopClock(page);
}

test('a computer waits for the child to work out a pair that they need, with the same hints, and the tries are kept', async ({
  page,
}) => {
  await reachFrogsPair(page);
  await expect(question(page)).toContainText('What has Frog got?');
  await page.clock.runFor(60_000);
  expect(await page.locator('main').innerText()).not.toMatch(/\b56\b/);
  for (const slip of ['54', '15']) await typeAnswer(page, '7 × 8', slip);
  await expect(hint(page)).toContainText('5 × 8');
  await page.reload();
  await expect(hint(page)).toContainText('5 × 8');
  await typeAnswer(page, '7 × 8', '56');
  await expect(hand(page, 'Frog')).toContainText('Total 56');
  await expect(question(page)).toContainText('You got it!');

  // One is all that is asked after a child's own turn.
  await page.clock.runFor(600);
  await expect(question(page)).toContainText('4 × 7 = ?');
  await expect(page.getByRole('textbox')).toBeHidden();
  await expect(hand(page, 'Frog')).toContainText('Ana has 81. I’ll take a hit!');
  expect((await savedAttempts(page)).map(({ player, answer }) => `${player} ${answer}`)).toEqual([
    'ana 54',
    'ana 15',
    'ana 56',
  ]);
  await playUntil(page, button(page, 'Next round'));
});

test('a child who switches it off watches the computers’ working, which waits behind a dialog', async ({ page }) => {
  await reachFrogsPair(page);
  await button(page, 'Menu').click();
  await page.getByLabel('Work out everyone’s pairs').uncheck();
  await page.clock.runFor(10_000);
  await page.keyboard.press('Escape');
  await expect(question(page)).toContainText('7 × 8 = 56');
  await page.reload();
  await expect(question(page)).toContainText('Frog, are you close to 100?');
});

test('on a shared device only the player whose turn it is is asked', async ({ page }) => {
  await controlClock(page);
  await openAt(page, { deck: '9S 9H 10S 9D 7S 8H', people: PEOPLE.slice(0, 2), moves: ['stay'], solve: true });
  await expect(button(page, 'Stay')).toBeEnabled();
  await stopClock(page);
  await button(page, 'Stay').click();
  await expect(question(page)).toContainText('7 × 8 = 56');
  await expect(page.getByRole('textbox')).toBeHidden();
});

test('a result that was not seen before the tab closed is still there in the next', async ({ page, context }) => {
  await reachFrogsPair(page, { rounds: 1 });
  await expect(field(page, '7 × 8')).toBeVisible();
  await page.clock.resume();
  await page.close();
  const next = await context.newPage();
  await next.goto('/');
  await button(next, 'Play alone').click();
  await expect(field(next, '7 × 8')).toBeVisible();
  await playUntil(next, button(next, 'Play again'), { keen: true });
  await expect(question(next)).toContainText('Owl wins!');
});
