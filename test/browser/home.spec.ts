import { openAt, playUntil, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, test } from '../support/browser.ts';

const POSITION = { deck: '7S 8H 2S 2H 3S 3H KS 4H', moves: ['hit', '10 × 4'] };
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

test.beforeEach(({ page }) => controlClock(page));

test('a game outlasts a reload, How to play and leaving, and is not replaced without asking', async ({ page }) => {
  await openAt(page, POSITION);
  await typeAnswer(page, '10 × 4', '40');
  await page.reload();
  await field(page, '56 + 40 =').fill('9');
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'Ace of spades' })).toBeVisible();
  await button(page, 'Close').click();
  await expect(field(page, '56 + 40 =')).toHaveValue('9');

  await button(page, 'Menu').click();
  await button(page, 'Leave the game').click();
  await expect(page.getByText('Ana, Ben and Cy have a game to finish.')).toBeVisible();
  await button(page, 'Play alone').click();
  await button(page, 'Finish that one').click();
  await expect(field(page, '56 + 40 =')).toBeVisible();

  await page.goto('/');
  await button(page, 'Play alone').click();
  await button(page, 'New game').click();
  await expect(button(page, 'Roll')).toBeVisible();
});

test('two tabs play one game', async ({ page, context }) => {
  await openAt(page, POSITION);
  const other = await context.newPage();
  await other.goto('/');
  await other.getByRole('link', { name: 'Continue' }).click();
  await typeAnswer(other, '10 × 4', '40');
  await typeAnswer(page, '56 + 40', '96');
  await button(other, 'Stay').click();
  await expect(field(page, '2 × 2 =')).toBeVisible();
});

test('saved data that cannot be read is set aside, and the child is told', async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => localStorage.setItem('one-hundred:game', '{"version":1,"data":'));
  await page.goto('/#/play');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('put to one side, not deleted');
  await button(page, 'Play alone').click();
  await expect(button(page, 'Roll')).toBeVisible();
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version":1,"data":');
});

test('a device that cannot save says so, and still plays', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await page.goto('/?rounds=1');
  await expect(page.getByRole('alert')).toContainText('cannot save');
  await button(page, 'Play alone').click();
  await playUntil(page, button(page, 'Play again'));
});

test('a teacher’s link carries the settings and the deal', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'One round' }).check();
  await page.getByRole('radio', { name: 'The game' }).check();
  await page.getByRole('textbox', { name: 'Deal word' }).fill('Apple');
  const link = await field(page, 'Link to these settings').inputValue();
  expect(new URL(link).search).toBe('?rounds=1&arithmetic=game&seed=apple');

  await expect(page.getByText('opens only on this computer')).toBeVisible();

  await page.goto(link);
  await expect(page.getByText('with the deal “apple”')).toBeVisible();
  await button(page, 'Play alone').click();
  await playUntil(page, button(page, 'Play again'), { each: () => expect(page.getByRole('textbox')).toHaveCount(0) });
  await expect(page.getByRole('log')).toContainText('gets King of diamonds and King of spades.');
});

test('a bad link says so and falls back', async ({ page }) => {
  await page.goto('/?rounds=9#/nowhere');
  await expect(page.getByText('That link does not lead anywhere')).toBeVisible();
  await page.goto('/?rounds=9');
  await expect(page.getByText('Part of your link did not make sense (rounds)')).toBeVisible();
  await button(page, 'Play alone').click();
  await expect(page.getByText('Round 1 of 3')).toBeVisible();
});

test('a link chooses a game, which How to play explains, and a bad one is named', async ({ page }) => {
  await page.goto('/?game=table-13');
  await expect(page.getByText('Part of your link did not make sense (game)')).toBeVisible();
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription(/Turtle/);

  await page.goto('/?game=table-7');
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription('Next: 7 times table');
  await button(page, 'Play alone').click();
  await button(page, 'How to play').click();
  for (const words of [
    'close to 200',
    'our own game',
    'multiply it by 7',
    '7 × 12 = 84',
    '160 or more',
    'gets 40 more',
  ])
    await expect(page.getByRole('dialog')).toContainText(words);
});

test('free play starts the game that is picked, and leaves Play alone on the voyage', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Menu').click();
  await expect(page.getByRole('radio', { name: 'One Hundred' })).toBeChecked();
  await page.getByRole('radio', { name: 'Times table' }).check();
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await expectAccessible(page);
  await button(page, 'Rabbit Beginner').click();
  await expect(page.getByText('3 times table')).toBeVisible();
  expect(new URL(page.url()).search).toBe('');
});

test('what is chosen in Play together is for that table, and leaves Play alone on the voyage', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Play together' }).click();
  await page.getByRole('radio', { name: 'Pick two' }).check();
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'The Dealer', exact: true }).check();
  await button(page, 'Done').click();
  await button(page, 'Start').click();
  await expect(page.getByText('Dealer wins ties.')).toBeVisible();
  await expect(page.getByText('Pick two', { exact: true })).toBeVisible();

  await button(page, 'Menu').click();
  await button(page, 'Leave the game').click();
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription(/Turtle/);
  expect(new URL(page.url()).search).toBe('');
});

test('the Menu’s settings do change Play alone, which home says and can take back', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'One round' }).check();
  await button(page, 'Done').click();
  await button(page, 'Close').click();
  await expect(page.getByText('Play alone now uses your settings.')).toBeVisible();
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription('Next: Free play');
  await button(page, 'Back to the islands').click();
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription(/Turtle/);
});

test('two people get a computer, names stay text, and twins are told apart', async ({ page }) => {
  await page.goto('/#/together');
  await page.getByRole('radio', { name: '2 and a computer' }).check();
  await page.getByRole('radio', { name: 'Panda' }).first().check();
  for (const name of await page.getByRole('textbox').all()) await name.fill('<i>李 {a}');
  await button(page, 'Start').click();
  await expect(page.locator('[data-hand] p > strong:first-child')).toHaveText(['<i>李 {a}', '<i>李 {a} 2', 'Fox']);
  await expect(page.getByRole('img', { name: 'Computer' })).toHaveCount(1);
  await expect(page.getByRole('heading', { name: '<i>李 {a}, roll the dice!' })).toBeVisible();
});

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test('the game is in Spanish, and can be switched mid-game', async ({ page }) => {
    await openAt(page, POSITION);
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    await button(page, 'Dame una pista').click();
    await expect(page.locator('[data-hint]')).toContainText('Cuenta 4 filas de 10');
    await button(page, 'Menú').click();
    await page.getByRole('combobox', { name: 'Idioma' }).selectOption('English');
    await button(page, 'Close').click();
    await expect(page.locator('[data-hint]')).toContainText('Count 4 rows of 10');
  });
});
