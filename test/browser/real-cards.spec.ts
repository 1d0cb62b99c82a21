import { hand, openAt, playUntil, question } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, press, SIZES, test } from '../support/browser.ts';
import { stopClock } from '../support/page-clock.ts';
import { rolls } from '../support/round.ts';
import { variant } from '../support/sweep.ts';

const beforeTheDeal = (game) => ({ deck: '2S 3S', events: 5, settings: { game, rounds: 1, realCards: true } });

async function confirm(within) {
  await press(within, 'That’s right');
  await expect(within.locator('[data-taken]')).toHaveCount(0);
}

async function enter(within, ranks) {
  for (const rank of ranks.split(' ')) await press(within, rank);
}

async function fix(page, card, rank) {
  const dialog = page.getByRole('dialog', { name: 'Fix a card' });
  await button(page, 'Fix a card').click();
  await button(dialog, card).click();
  await enter(dialog, rank);
  await confirm(dialog);
  return dialog;
}

test.beforeEach(({ page }) => controlClock(page));

test('people tap in what came up and can correct it, even after a reload or a confirmation', async ({ page }) => {
  await page.goto('/?rounds=1');
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Real cards' }).click();
  await button(page, 'Start').click();
  const die = (name, face) => page.getByRole('group', { name }).getByRole('radio', { name: `${face}` });
  for (const [first, second] of rolls('65 43 21')) {
    await die('First die', first).check();
    await die('Second die', second).check();
    await confirm(page);
  }
  await expect(button(page, 'K')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(die('First die', 2)).toBeChecked();
  await confirm(page);

  await enter(page, '9 9 9 9 9');
  await expect(question(page)).toContainText('A deck has only four of those (9)');
  await enter(page, '7 8');
  await button(page, 'Frog, card 1: 9').click();
  await enter(page, '10');
  await page.reload();
  await confirm(page);
  const deal = page.getByRole('heading', { name: 'Deal Owl two more cards' });
  await playUntil(page, deal);
  await enter(page, 'K 2');
  await confirm(page);
  await expect(await fix(page, 'Owl, card 4: 2', 'Q')).toBeHidden();
  await playUntil(page, deal);
  await enter(page, '4 5');
  await confirm(page);
  await playUntil(page, button(page, 'Play again'));
  await expect(question(page)).toContainText('Owl wins!');
  await expect(question(page)).toContainText('(7 × 8) + (10 + 10) + (4 × 5) = 96');
});

test('fixing the first player’s card keeps the second player’s turn, through a reload', async ({ page }) => {
  await openAt(page, {
    deck: '9S 9H 2S 9D 9C 5H 6S 6H',
    moves: ['stay', 'hit', 'stay'],
    settings: { realCards: true },
  });
  const dialog = await fix(page, 'Ben, card 3: 6', '9');
  await expect(dialog).toContainText('A deck has only four of those (9)');
  await expectAccessible(page);
  await button(dialog, 'Close').click();

  await expect(await fix(page, 'Ana, card 2: 9', '10')).toBeHidden();
  await expect(page.getByLabel('9 × 10 =')).toBeVisible();
  await page.reload();
  // Played afresh, Ben would hit again on 54.
  await playUntil(page, page.getByLabel('9 × 5 ='));
  await expect(hand(page, 'Ana')).toContainText(/90.*Stayed/);
  await expect(hand(page, 'Ben')).toContainText(/54.*Stayed/);
});

test('a double tap on a rank enters one card', async ({ page }) => {
  await openAt(page, beforeTheDeal());
  await expect(button(page, '7')).toBeEnabled();
  await stopClock(page);
  await button(page, '7').dblclick();
  await expect(button(page, 'Ana, card 1: 7')).toBeVisible();
  await expect(button(page, 'Ana, card 2: empty')).toBeVisible();
});

test('Times table has no king, and asks for the unused cards to go back', async ({ page }) => {
  await openAt(page, beforeTheDeal('table-7'));
  await enter(page, 'Q 2 J 3 4 5');
  await expect(button(page, 'K')).toHaveCount(0);
  await confirm(page);
  await playUntil(page, page.getByRole('heading', { name: 'Shuffle unused cards back in. Deal Ana two more cards' }));
  await enter(page, '2 Q');
  await confirm(page);
  await playUntil(page, page.getByRole('heading', { name: 'Deal Ben two more cards' }));
  await expect(hand(page, 'Ana')).toContainText(/168.*Stayed/);
});

test('Pick two takes nine cards, of which any can be changed', async ({ page }) => {
  await openAt(page, beforeTheDeal('pick-two'));
  await enter(page, '9 10 2 9 2 3 8 10 4');
  await expectAccessible(page);
  await button(page, 'Ben’s cards: 9, 2, 3').press('Enter');
  await expect(button(page, 'Ben, card 1: 9')).toBeFocused();
  await button(page, 'Ben, card 2: 2').click();
  await enter(page, '9');
  await confirm(page);
  await playUntil(page, button(page, 'Play again'));
  await expect(question(page)).toContainText('Ana wins!');
  await expect(hand(page, 'Ben')).toContainText('81');
});

for (const [game, asked, ranks] of [
  ['brackets', 'Take out J, Q and K. Shuffle and deal three', 'A 2 3 4 5 6 7 8 9 10'],
  ['thousand', 'Take out 10, J, Q and K. Shuffle and deal three', 'A 2 3 4 5 6 7 8 9'],
  ['tenths', 'Shuffle and deal three', 'A 2 3 4 5 6 7 8 9 10 J Q K'],
]) {
  test(`${game} says which ranks to take out, takes only the others, and lets a card be fixed`, async ({ page }) => {
    await openAt(page, beforeTheDeal(game));
    await expect(page.getByRole('heading', { name: new RegExp(`^${asked}`) })).toBeVisible();
    await expect(question(page).getByRole('group').getByRole('button')).toHaveText([
      ...ranks.split(' '),
      'That’s right',
    ]);
    await enter(page, '9 2 8 4 7 6 A 3 5');
    await confirm(page);
    await fix(page, 'Ana, card 2: 2', '3');
    await expect(question(page).locator('button > [data-card]')).toHaveText([/9/, /3/, /8/]);
  });
}

for (const locale of ['en-GB', 'es-MX']) {
  test.describe(locale, () => {
    test.use({ locale });

    test(
      'tapping in a deal or a hit fits every screen, in every game',
      variant(locale === 'es-MX'),
      async ({ page }) => {
        const settings = { game: 'pick-two', realCards: true };
        const atAHit = { deck: '2S 3S 4S', moves: ['2 × 3', 'hit'], events: 9, settings };
        for (const position of [
          ...[undefined, 'table-7', 'pick-two', 'brackets', 'thousand'].map(beforeTheDeal),
          atAHit,
        ]) {
          await openAt(page, position);
          await expect(button(page, '9')).toBeVisible();
          await page.evaluate(() => document.fonts.ready);
          for (const [name, size] of Object.entries(SIZES)) {
            await page.setViewportSize(size);
            const misfits = await question(page)
              .getByRole('button')
              .evaluateAll((buttons) =>
                buttons
                  .map((each) => each.getBoundingClientRect())
                  .filter(
                    (box) =>
                      Math.min(box.width, box.height) < 43.5 || box.right > innerWidth || box.bottom > innerHeight,
                  ),
              );
            expect(misfits, `${position.settings.game} on a ${name}`).toEqual([]);
          }
        }
      },
    );
  });
}
