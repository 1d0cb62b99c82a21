import { hand, hint, openAt, question, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, test } from '../support/browser.ts';
import { stopClock } from '../support/page-clock.ts';
import { rolls } from '../support/round.ts';

test.beforeEach(({ page }) => controlClock(page));

test('a child does each sum, with help that grows a step at a time', async ({ page }) => {
  await openAt(page, { deck: '7S 8H 2S 2H 3S 3H KS 4H' });
  await expect(page.locator('[aria-current]')).toContainText('Multiply them.');

  await typeAnswer(page, '7 × 8', 'dunno');
  await expect(question(page)).toContainText('Type a number');
  await typeAnswer(page, '7 × 8', '9'.repeat(24));
  await expect(question(page)).toContainText('That number is too long');
  await typeAnswer(page, '7 × 8', '48');
  await expect(question(page)).toContainText('48 looks like 6 × 8. Try again!');
  await expect(hint(page)).toBeHidden();
  await typeAnswer(page, '7 × 8', '15');
  await expect(hint(page)).toContainText('Split it into 5 × 8 and 2 × 8');
  await expect(
    page
      .locator('main')
      .getByText(/\b56\b/)
      .filter({ hasNot: page.locator('*') }),
  ).toHaveCount(0);
  await typeAnswer(page, '7 × 8', '31');
  await page.reload();
  await expect(hint(page)).toContainText('So 7 × 8 = 56');
  await typeAnswer(page, '7 × 8', ' 56 ');

  await expect(question(page)).toContainText('Ana, are you close to 100? Do you want a hit?');
  await openAt(page, { deck: '7S 8H 2S 2H 3S 3H KS 4H', moves: ['hit'] });
  await expect(page.locator('[aria-current]')).toContainText('Face and number');
  await button(page, '10 + 4').click();
  await button(page, 'Change my choice').click();
  await button(page, '10 × 4').click();
  await typeAnswer(page, '10 × 4', '40');
  await expect(hand(page, 'Ana')).toContainText('Total 56');
  await typeAnswer(page, '56 + 40', '96');
  await expect(hand(page, 'Ana')).toContainText('Total 96');
});

test('a child is asked before going over, and a Dealer below 80 is told why there is no Stay', async ({ page }) => {
  await openAt(page, { deck: '9S 9H AS KH 7S 7H', moves: ['stay', '11 × 10'], solve: true });
  await button(page, 'Try another way').click();
  await button(page, '11 × 10').click();
  await button(page, 'Keep it').click();
  await typeAnswer(page, '7 × 7', '49');
  await expect(question(page)).toContainText('The Dealer can’t stay below 80');
  await expect(button(page, 'Stay')).toBeHidden();
});

test('each result names the rule that decided it', async ({ page }) => {
  const stays = ['stay', 'stay', 'stay'];
  for (const [position, words] of [
    [{ deck: '10S 9S 9H 9D 10D 8D', moves: stays }, 'Ana wins this round!90 is closest to 100'],
    [{ deck: '10S 9S 9H 9C 10D 9D', moves: stays }, 'Ana and Cy win this round!They tied for closest with 90'],
    [
      { deck: '10S 9S 9H 9C 10D 9D', moves: stays, settings: { ties: 'dealer', rounds: 1 } },
      'Cy wins!It’s a tie at 90. House rule',
    ],
    [{ deck: '9S 9H 8S 8H 2S 2H 7S 7H 7C 7D', moves: ['hit', 'hit'] }, 'Both players went over 100'],
    [{ deck: '9S 9H 2S 2H 8S 8H 7S 7H 7C 7D', moves: ['hit', 'stay', 'hit'] }, 'Ana went over too, so only Ben wins.'],
    [
      { deck: '9S 9H 2S 2H 8S 8H 7S 7H 7C 7D', moves: ['hit', 'stay', 'hit'], settings: { dealerOver: 'both-win' } },
      'even though Ana went over too',
    ],
  ]) {
    await openAt(page, { ...position, solve: true });
    await expect(question(page)).toContainText(words);
  }
});

test('the screen says who sits where and why', async ({ page }) => {
  await openAt(page, { deck: '7S 8H', rolls: rolls('21 66 54'), events: 5 });
  await expect(question(page)).toContainText(
    'Ben rolled doubles, so Ben is the Dealer.Cy rolled more than Ana, so Cy goes first.',
  );
  await expect(button(page, 'Deal')).toBeVisible();
  await openAt(page, { deck: '7S 8H', rolls: rolls('21 12 54'), events: 5 });
  await expect(question(page)).toContainText('It’s a tie! Everyone rolls again.');
});

test('an eager child makes no move by accident', async ({ page }) => {
  // With the clock stopped, every tap and key lands inside the guard however slow this computer is.
  await openAt(page, { deck: '9S 9H 2S 2H 3S 3H' });
  await page.getByRole('textbox').fill('81');
  await stopClock(page);
  await button(page, 'Check').click({ clickCount: 3 });
  for (const name of ['Hit', 'Stay']) await button(page, name).click({ force: true });
  await page.keyboard.press('Enter');
  await page.clock.resume();
  await expect(button(page, 'Stay')).toBeEnabled();
  await expect(hand(page, 'Ana')).toContainText('Your turn');
  await expect(hand(page, 'Ana').locator('[data-card]')).toHaveCount(2);
});

test('a quick child’s first digit counts, but the tail of a double tap types nothing', async ({ page }) => {
  await openAt(page, { deck: 'AS 5H 2S 2H 3S 3H' });
  await expect(button(page, '11 × 5')).toBeEnabled();
  await stopClock(page);
  // An iPad reports every tap as a first one.
  const tapTwice = async (target) => {
    const { x, y, width, height } = await target.boundingBox();
    for (const _ of [1, 2]) await page.mouse.click(x + width / 2, y + height / 4, { clickCount: 1 });
  };
  await tapTwice(button(page, '1 + 5'));
  await expect(page.getByRole('textbox')).toHaveValue('');
  await expect(question(page)).not.toContainText('Type a number');
  await tapTwice(button(page, '5'));
  await expect(page.getByRole('textbox')).toHaveValue('55');
});

test('typing reaches the answer wherever the focus is, in any script', async ({ page }) => {
  await openAt(page, { deck: '7S 8H 2S 2H 3S 3H' });
  const field = page.getByRole('textbox');
  for (const key of ['٥', '५', '５', '=', 'Backspace']) {
    await button(page, 'Menu').focus();
    await button(page, 'Menu').dispatchEvent('keydown', { key });
    await expect(field).toBeFocused();
  }
  await button(page, 'Menu').focus();
  await page.keyboard.type('56');
  await hand(page, 'Ben').click();
  await page.keyboard.press('Enter');
  await expect(hand(page, 'Ana')).toContainText('Total 56');
});

test('house rules are on the board, and players of one name are told apart', async ({ page }) => {
  const people = [{ id: 'a', animal: 'cat', name: 'Zorro' }];
  await openAt(page, { deck: '7S 8H 2S 2H 3S 3H', people, settings: { ties: 'dealer' } });
  await expect(page.getByText('House rules: Dealer wins ties.')).toBeVisible();
  await button(page, 'Menu').click();
  await page.getByLabel('Language').selectOption('es');
  await page.keyboard.press('Escape');
  await expect(hand(page, 'Zorro robot')).toBeVisible();
  await expect(question(page).locator('h2 [translate="no"]')).toHaveText('Zorro');
});

test('help is set for each player, and no label shows it', async ({ page }) => {
  await openAt(page, { deck: '9S 9H 7S 8H 3S 3H' });
  await button(page, 'Menu').click();
  for (const [name, level] of [
    ['Ana', 'The game does it'],
    ['Ben', 'Show me a picture'],
  ]) {
    await page.getByText(`${name}: help with sums`).click();
    await page.getByRole('radio', { name: level }).last().check();
  }
  await page.keyboard.press('Escape');
  await button(page, 'Stay').click();
  await expect(hint(page)).toContainText('5 × 8');
  await expect(page.locator('body')).not.toContainText(/The game does it|Show me a picture/);
});

/** Ana has 56, and has drawn 6 and 4. */
const TWO_SUMS = { deck: '7S 8H 2S 2H 3S 3H 6S 4H', moves: ['hit'] };
const savedAnswers = (page) =>
  page.evaluate(() => JSON.parse(localStorage['one-hundred:game']).data.attempts.map(({ answer }) => answer));

test('from one sum to the next the focus does not move, and a screen reader is told the new sum', async ({ page }) => {
  await openAt(page, TWO_SUMS);
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.evaluate(() => {
    globalThis.focusMoves = 0;
    for (const type of ['focusin', 'focusout']) addEventListener(type, () => focusMoves++);
  });
  for (const key of ['2', '4', 'Check']) await button(page, key).click();
  const next = page.getByRole('textbox', { name: '56 + 24 =' });
  await expect(next).toBeFocused();
  await expect(next).toHaveValue('');
  await expect(page.getByRole('log').locator('p').last()).toHaveText(/^Ana, .* 56 \+ 24 =$/);
  expect(await page.evaluate(() => focusMoves)).toBe(0);
});

test('Check replies before the move is made, and digits typed in the gap are kept', async ({ page }) => {
  await openAt(page, TWO_SUMS);
  await page.getByRole('textbox').fill('24');
  // No frame can come inside one script.
  const inGap = await page.evaluate(async () => {
    const field = document.querySelector('input');
    function press(name) {
      const key = [...field.form.elements].find(({ textContent }) => textContent === name);
      const { x, y } = key.getBoundingClientRect();
      key.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, clientX: x, clientY: y }));
    }
    const [saved, colour] = [localStorage['one-hundred:game'], getComputedStyle(field).backgroundColor];
    press('Check');
    await Promise.resolve();
    const replied = getComputedStyle(field).backgroundColor !== colour;
    for (const name of ['Check', '8', 'Check', '0']) press(name);
    return { replied, moved: localStorage['one-hundred:game'] !== saved };
  });
  expect(inGap).toEqual({ replied: true, moved: false });
  await expect(page.getByRole('textbox', { name: '56 + 24 =' })).toHaveValue('80');
  expect(await savedAnswers(page)).toEqual([24]);
});

test('with no frame painted, the next key or a reload still finds the move made, once', async ({ page }) => {
  await page.addInitScript(() => {
    IntersectionObserver.prototype.observe = () => {};
  });
  await openAt(page, { deck: 'AS 5H 2S 2H 3S 3H' });
  await button(page, '11 × 5').click();
  await expect(button(page, '11 × 5')).toHaveCSS('box-shadow', /inset/);
  await page.keyboard.type('55\n');
  await expect(page.getByRole('textbox', { name: '11 × 5 =' })).toHaveValue('55');
  await page.reload();
  await expect(hand(page, 'Ana')).toContainText('Total 55');
  expect(await savedAnswers(page)).toEqual([55]);
});
