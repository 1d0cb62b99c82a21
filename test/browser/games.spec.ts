import { hand, hint, openAt, PEOPLE, question, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, SIZES, test } from '../support/browser.ts';
import { rolls } from '../support/round.ts';

test.beforeEach(({ page }) => controlClock(page));

/** Ana has 63, and has hit for 4, 7 and 9. */
const PICK_TWO = {
  settings: { game: 'pick-two' },
  deck: '7C 9D 2S KH 6S 3H AS 6D QC 4H 7S 9C',
  moves: ['7 × 9', 'hit'],
};

const expression = (page) => question(page).locator('[data-expression]');

async function pick(page, ...cards) {
  for (const name of [...cards, 'Use these']) await button(page, name).click();
}

test('in Pick two a child sees the expression but not its value or the gap, which a hint gives', async ({ page }) => {
  await openAt(page, PICK_TWO);
  await expect(button(page, 'Use these')).toBeDisabled();
  for (const name of ['4 of hearts', '7 of spades']) await button(page, name).click();
  await expect(expression(page)).toHaveText('4 × 7');
  await button(page, '9 of clubs').click();
  await expect(expression(page)).toHaveText('7 × 9');
  await button(page, '4 of hearts').click();
  await expect(expression(page)).toHaveText('4 × 9');
  await expect(hand(page, 'Ana').getByRole('img', { name: 'How many more to reach 100?' })).toHaveText('?');
  expect(await page.locator('main').innerText()).not.toMatch(/\b(36|37|99)\b/);
  await button(page, 'Hint').click();
  await expect(hint(page)).toContainText('63 + 37 = 100');
  await expectAccessible(page);

  await button(page, 'Use these').click();
  await expect(page.getByRole('textbox')).toBeFocused();
  await expect(button(page, 'Change my choice')).toBeHidden();
  await typeAnswer(page, '4 × 9', '36');
  await typeAnswer(page, '63 + 36', '99');
  await expect(button(page, 'Stay')).toBeVisible();
  await expect(button(page, 'Change my choice')).toBeHidden();
  await expect(hand(page, 'Ana').locator('[data-card]')).toHaveText(['7', '9', '4', '9']);
});

test('a reading that went over can be changed once, even across a reload', async ({ page }) => {
  await openAt(page, PICK_TWO);
  await pick(page, '7 of spades', '9 of clubs');
  await typeAnswer(page, '7 × 9', '63');
  await typeAnswer(page, '63 + 63', '126');
  await button(page, 'Try another way').click();
  await page.reload();
  await pick(page, '7 of spades', '9 of clubs');
  await expect(hand(page, 'Ana')).toContainText('Over 100');
  await expect(button(page, 'Try another way')).toBeHidden();
});

test('Times table is played by keyboard on a pier of 200', async ({ page }) => {
  await openAt(page, { settings: { game: 'table-7' }, deck: '3C QD 2S 4H 6S 3H' });
  await expect(hand(page, 'Ana')).toContainText('160180');
  await expect(button(page, '3 of clubs')).toBeFocused();
  for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
  await expect(button(page, 'Queen of diamonds')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('log')).toContainText('7 × 12');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await typeAnswer(page, '7 × 12', '84');
  await expect(question(page)).toContainText('Ana, are you close to 200?');
});

test('a child who is the Dealer asks a computer, and the same tap gives it its cards', async ({ page }) => {
  const position = { people: PEOPLE.slice(0, 1), rolls: rolls('21 65 43'), deck: '7S 8H 10S 9D 9S 9H 4C 7C' };
  await openAt(page, { ...position, shown: 6 });
  await expect(question(page)).toContainText('Frog has 56. Ask, Ana!');
  await page.clock.fastForward(60_000);
  await expect(hand(page, 'Frog').locator('[data-card]')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Do you want to get hit?').click();
  await expect(question(page)).toContainText('Frog has 84. Ask, Ana!');
  await button(page, 'Do you want to get hit?').click();
  await expect(hand(page, 'Frog')).toContainText('Stayed');
});

test('on one device the Dealer hands a player the cards that they asked for', async ({ page }) => {
  await openAt(page, { deck: '7S 8H 10S 9D 9S 9H 4C 7C', solve: true });
  await button(page, 'Hit').click();
  await expect(question(page)).toContainText('Ana wants a hit. Deal, Cy!');
  await expect(question(page).locator('[data-card]')).toHaveCount(0);
  await button(page, 'Deal').click();
  await expect(question(page).locator('[data-card]')).toHaveCount(2);
});

test('the planks kept so far stand by each name', async ({ page }) => {
  const round = { deck: '4S 6S 9S 9H 7S 8S 2H 8H 7H 9D', moves: ['stay', 'hit', 'stay', 'hit'], solve: true };
  await openAt(page, round);
  for (const [name, planks] of [
    ['Ana', 44],
    ['Ben', 117],
    ['Cy', 0],
  ]) {
    await expect(hand(page, name)).toContainText(`${planks} planks`);
  }
});

test('on a phone no name covers what an animal says', async ({ page }) => {
  await page.setViewportSize(SIZES.phone);
  const people = PEOPLE.map((person) => ({ ...person, name: `${person.name} Maximiliano Lee` }));
  for (const position of [
    { deck: '9S 9H 9C 9D 7S 8H', moves: [] },
    { deck: '9S 9H 9C 9D 7S 10H 2C 3C', moves: ['stay', 'stay', 'hit'] },
    { deck: '9S 9H 9C 9D 7S 8H 2C 3C', moves: ['stay', 'stay', 'hit'] },
  ]) {
    await openAt(page, { ...position, people });
    const bubble = await page
      .getByText(/so I (deal|must hit)/)
      .first()
      .boundingBox();
    for (const sign of await page.locator('[data-hand] > p').all()) {
      const { x, y, width, height } = await sign.boundingBox();
      const overlaps =
        x < bubble.x + bubble.width && bubble.x < x + width && y < bubble.y + bubble.height && bubble.y < y + height;
      expect(overlaps, position.deck).toBe(false);
    }
  }
});

test('in Brackets a child builds the expression, is told why a step is not allowed, and works it in order', async ({
  page,
}) => {
  await openAt(page, { settings: { game: 'brackets' }, deck: '7H 2S 8D AS 2H 3H AD 2D 3D' });
  for (const name of ['7 of hearts', '÷', '2 of spades']) await button(page, name).click();
  await expect(question(page)).toContainText('7 ÷ 2 does not come out even.');
  for (const name of ['Erase', 'Erase', '×', '8 of diamonds', '÷', '2 of spades', 'Move the brackets'])
    await button(page, name).click();
  await expect(question(page).getByRole('img', { name: '7 × (8 ÷ 2)' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Use these').click();
  await typeAnswer(page, '8 ÷ 2', '4');
  await expect(hand(page, 'Ana')).not.toContainText('Total');
  await typeAnswer(page, '7 × 4', '28');
  await expect(hand(page, 'Ana')).toContainText('7 × (8 ÷ 2) = 28');
  await expect(button(page, 'Hit')).toContainText('Your last 3 cards');
});

test('in One Thousand a child places three digits, and a hint helps to estimate', async ({ page }) => {
  await openAt(page, { settings: { game: 'thousand' }, deck: '6H 4S 7D AS 2H 3H AD 2D 3D' });
  for (const name of ['4 of spades', '7 of diamonds', '6 of hearts', 'Hint']) await button(page, name).click();
  await expect(hint(page)).toContainText('47 × 6 is about 50 × 6.');
  expect(await page.locator('main').innerText()).not.toContain('282');
  await button(page, 'Use these').click();
  await typeAnswer(page, '47 × 6', '282');
  await expect(question(page)).toContainText('Ana, are you close to 1000?');
});

test('in Ten an answer takes a point or a comma, and the keypad has the language’s own', async ({ page }) => {
  const position = { settings: { game: 'tenths' }, deck: '7H 8S 4D AS 2H 3H AD 2D 3D', moves: ['0.7 × 8'] };
  for (const typed of ['5.60', '5,6']) {
    await openAt(page, position);
    await typeAnswer(page, '0.7 × 8', typed);
    await expect(hand(page, 'Ana')).toContainText('Total 5.6');
  }
  await openAt(page, position);
  await button(page, 'Menu').click();
  await page.getByLabel('Language').selectOption('es');
  await page.keyboard.press('Escape');
  for (const name of ['5', 'Coma decimal', '6']) await button(page, name).click();
  await expect(page.getByRole('textbox', { name: '0,7 × 8 =' })).toHaveValue('5,6');
  await button(page, 'Revisar').click();
  await expect(hand(page, 'Ana')).toContainText('Total 5,6');
});

test('after a round a child can see how close their cards could have come', async ({ page }) => {
  await openAt(page, { ...PICK_TWO, people: PEOPLE.slice(0, 1), moves: ['7 × 9', 'hit', '4 × 7', 'stay'] });
  await button(page, 'How close?').click();
  await expect(page.getByRole('dialog')).toContainText('(7 × 9) + (4 × 9) = 99');
});
