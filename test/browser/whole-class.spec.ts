import { pathToFileURL } from 'node:url';
import { button, expect, expectAccessible, seedChance, test } from '../support/browser.ts';
import { dealClass } from '../support/whole-class.ts';

const PROJECTOR = { width: 1024, height: 768 };
test.use({ viewport: PROJECTOR, reducedMotion: 'reduce' });

/** Opens the projector as it would be after a reload in this hand. */
async function resume(page, { hand }) {
  if (!page.url().includes('whole-class')) await page.goto('/#/whole-class');
  await page.evaluate(
    (data) => sessionStorage.setItem('one-hundred:whole-class', JSON.stringify({ version: 1, data })),
    hand,
  );
  await page.reload();
  await expect(page.getByRole('heading', { level: 2 })).toBeVisible();
}

const pins = (page) => page.getByRole('region', { name: /^Total/ }).getByRole('button', { name: /^\d+$/ });
const example = () => dealClass('6D 7C', '9S 8H').next('KS 5H').next('QH 3S');

test('from the single file, three taps deal, and a clicker plays to the end and back', async ({ page }) => {
  await seedChance(page, 1);
  await page.goto(pathToFileURL('dist/one-hundred.html').href);
  await page.getByRole('link', { name: 'Teach a class' }).click();
  await expect(page.getByText('This needs a server')).toBeVisible();
  await page.getByRole('link', { name: 'Whole class' }).click();
  await button(page, 'Deal').click();
  await expect(button(page, 'Show the totals')).toBeVisible();
  await expect(pins(page)).toHaveCount(0);

  await page.keyboard.press('PageDown');
  // The space bar takes the next step even when a total was the last thing tapped.
  await pins(page).first().click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Show the odds')).toBeHidden();
  await page.keyboard.press('PageUp');
  await page.keyboard.press('.');
  while (await button(page, 'Play again').isHidden()) await page.keyboard.press('ArrowRight');
  const ending = await page.getByRole('heading', { level: 2 }).textContent();
  expect(ending).toMatch(/^The Dealer (stays on|is over:) \d+$/);

  await page.keyboard.press('Space');
  await expect(button(page, 'Deal')).toBeVisible();
  await page.reload();
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(ending);
});

test('totals wait to be shown, and then give their ways, their odds and who won', async ({ page }) => {
  await resume(page, example());
  await expect(pins(page)).toHaveText(['42', '57', '92']);
  await expect(page.locator('#app')).not.toContainText(/87|105|122/);
  await button(page, 'Show the totals').click();
  await expect(pins(page)).toHaveText(['42', '57', '70', '87', '92', '105', '122']);
  await button(page, 'Show the odds').click();
  await expect(page.getByRole('listitem')).toHaveText(['70About 2 in 10', '87About 7 in 10']);
  await button(page, '87').click();
  await expect(page.getByText('(6 × 7) + (10 + 5) + (10 × 3) = 87')).toBeVisible();
  await expect(page.getByText('of the 946 pairs')).toBeVisible();

  await resume(page, example().sit().score('9 × 8').hit('2S 5S'));
  await button(page, '2 × 5').click();
  await button(page, 'Stay').click();
  await expect(page.getByRole('button', { description: 'Wins', exact: true })).toHaveText(['87', '92']);
  await expectAccessible(page);
  await button(page, 'Talk about it').click();
  await expect(page.getByText('On 87, about 7 in 10 pairs go over 100.')).toBeVisible();
});

for (const locale of ['en', 'es']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the most crowded hands fit 1024 × 768, with every total in reach', async ({ page }) => {
      const play = (first, ...later) => later.reduce((class_, pair) => class_.next(pair), dealClass(first, 'JS 8H'));
      const mostOdds = play('AC 2H', 'AH 3S', 'AS 4S', 'AD 4D', '5D QD');
      const mostTotals = play('AC 3H', 'AD 2C', 'AH 2S', 'AS 3S', '3C 5D', 'QD 7C', 'KS KC', '4S 4H');
      const firstButton = page.getByRole('contentinfo').getByRole('button').first();
      const states = [
        [dealClass('6D 7C', '9S 8H').next('AS AH')],
        [dealClass('KD 7C', 'AS AH').next('KS 5H').sit()],
        [mostOdds.show(), firstButton, button(page, '81')],
        [play('QC 2H', '10D AS', 'AH 8C', '6S 7C').show(), firstButton],
        [mostTotals.show(), button(page, '96')],
        [mostTotals.sit()],
        [mostTotals.sit().score('10 × 8').stay(), firstButton],
      ];
      for (const [playing, ...taps] of states) {
        await resume(page, playing);
        expect(await page.evaluate(misfits)).toEqual([]);
        for (const tap of taps) {
          await tap.click();
          expect(await page.evaluate(misfits)).toEqual([]);
        }
      }
    });
  });
}

/** What scrolls, spills out of the panel, or is a button whose middle cannot be tapped. */
function misfits() {
  const boxes = ['body', 'main', 'h2'].map((inside) => document.querySelector(inside).parentElement);
  const spilt = boxes.filter((box) => box.scrollHeight > box.clientHeight);
  const covered = [...document.querySelectorAll('button')].filter((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) !== each;
  });
  return [...spilt, ...covered].map((element) => element.textContent.slice(0, 60));
}
