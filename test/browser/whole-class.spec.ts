import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { button, expect, expectAccessible, expectNoSliding, seedChance, test } from '../support/browser.ts';
import { variant } from '../support/sweep.ts';
import { dealClass } from '../support/whole-class.ts';

const PROJECTOR = { width: 1024, height: 768 };
test.use({ viewport: PROJECTOR, reducedMotion: 'reduce' });

/** Opens the projector as it would be after a reload in this hand. */
async function resume(page, { hand }) {
  const address = `/${hand.game ? `?game=${hand.game}` : ''}#/whole-class`;
  if (!page.url().endsWith(address)) await page.goto(address);
  await page.evaluate(
    (data) => sessionStorage.setItem('one-hundred:whole-class', JSON.stringify({ version: 2, data: { hand: data } })),
    hand,
  );
  await page.reload();
  await expect(page.getByRole('heading', { level: 2 })).toBeVisible();
}

const pins = (page) => page.getByRole('region', { name: /^Total/ }).getByRole('button', { name: /^[\d.]+$/ });

async function typeTotal(page, total) {
  await page.getByRole('textbox').fill(total);
  await page.keyboard.press('Enter');
}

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

test('a hand that the last release kept in the tab opens', async ({ page }) => {
  await page.goto('/#/whole-class');
  await page.evaluate(
    (kept) => sessionStorage.setItem('one-hundred:whole-class', kept),
    readFileSync('test/samples/whole-class-1.json', 'utf8'),
  );
  await page.reload();
  await expect(page.getByRole('heading', { name: 'The Dealer has 72' })).toBeVisible();
  await expect(pins(page)).toHaveText(['42', '57', '92']);
  await expect(button(page, 'Hit').locator('img')).toBeVisible();
});

test('a link opens a game, and the teacher chooses another, its cards and the Dealer’s reading', async ({ page }) => {
  await page.goto('/?game=table-7#/whole-class');
  await expect(page.getByRole('main').getByText('Get close to 200.')).toBeVisible();
  await button(page, 'Change the game').click();
  await page.getByRole('radio', { name: 'One Thousand' }).check();
  await button(page, 'OK').click();
  await button(page, 'Choose the cards').click();
  for (const rank of '476952') await button(page, rank).press('Enter');
  await expectAccessible(page);
  await button(page, 'Deal these').click();
  await page.reload();
  await button(page, 'Show the totals').click();
  await expect(pins(page)).toHaveText(['268', '282', '304', '322', '444', '448']);
  await button(page, 'Everyone is sitting').click();
  await button(page, 'Another way').click();
  await button(page, '25 × 9').click();
  await expect(page.getByRole('heading', { name: 'The Dealer has 225' })).toBeVisible();
});

test('a crowded deal shows its spread, and says whether a typed total can be made', async ({ page }) => {
  const second = dealClass('7C 8H 2S', 'KS 2D 8C', undefined, 'tenths').next('KD 4C 6H');
  await resume(page, second);
  await expect(page.getByRole('textbox')).toBeHidden();
  await button(page, 'Show the totals').click();
  await expect(page.getByText('15 totals on the pier, from 1.4 to 9.6')).toBeVisible();
  const answers = {
    '9,6': '(0.7 × 8) + (1.0 × 4) = 9.6',
    '9.5': 'The nearest are 8 and 9.6.',
    '9.55': 'Type ones and tenths',
    '0': 'These cards cannot make 0',
    lots: 'Type ones and tenths',
  };
  for (const [typed, answer] of Object.entries(answers)) {
    await typeTotal(page, typed);
    await expect(page.getByText(answer)).toBeVisible();
  }
  await expectAccessible(page);
  await page.keyboard.press('PageUp');
  await expect(button(page, 'Show the totals')).toBeVisible();
});

for (const locale of ['en', 'es']) {
  test.describe(locale, variant(locale === 'es'), () => {
    test.use({ locale });

    test('the most crowded hands fit 1024 × 768, with every total in reach', async ({ page }) => {
      const play = (first, ...later) => later.reduce((class_, pair) => class_.next(pair), dealClass(first, 'JS 8H'));
      const dealIn = (game, first) => dealClass(first, '3D 7D 9H', undefined, game);
      const mostOdds = play('AC 2H', 'AH 3S', 'AS 4S', 'AD 4D', '5D QD');
      const mostTotals = play('AC 3H', 'AD 2C', 'AH 2S', 'AS 3S', '3C 5D', 'QD 7C', 'KS KC', '4S 4H');
      const brackets = dealIn('brackets', '9S 2H 8C');
      const thousand = dealIn('thousand', '4D 7C 6S').next('3S 8H 2D').next('AS 5H 2C');
      const firstButton = page.getByRole('contentinfo').getByRole('button').first();
      const states = [
        [dealClass('6D 7C', '9S 8H').next('AS AH')],
        [dealClass('KD 7C', 'AS AH').next('KS 5H').sit()],
        [mostOdds.show(), firstButton, '81'],
        [play('QC 2H', '10D AS', 'AH 8C', '6S 7C').show(), firstButton],
        [play('AS 9H', 'AH 2C').show()],
        [play('10S 10H').show()],
        [play('KS 9H', 'QS 8C').sit()],
        [mostTotals.show(), '96'],
        [mostTotals.sit(), '96'],
        [mostTotals.sit().score('10 × 8').stay(), firstButton],
        [brackets.show(), firstButton, '70'],
        [brackets.next('4S 6H 5C').sit(), '60'],
        [dealIn('thousand', '4D 7C 6S').sit()],
        [thousand],
        [thousand.show(), '700'],
        [dealIn('tenths', 'AC 8H KS').next('AD 4C QH').show(), firstButton, '2,6'],
      ];
      for (const [playing, ...taps] of states) {
        await resume(page, playing);
        await expectNoSliding(page);
        expect(await page.evaluate(misfits), playing.hand.pairs.join(' ')).toEqual([]);
        for (const tap of taps) {
          await (typeof tap === 'string' ? typeTotal(page, tap) : tap.click());
          expect(await page.evaluate(misfits), playing.hand.pairs.join(' ')).toEqual([]);
        }
      }
    });
  });
}

/** What scrolls, spills out of its box, covers the flag, or is a button whose middle cannot be tapped. */
function misfits() {
  const boxes = ['body', 'main', 'h2'].map((inside) => document.querySelector(inside).parentElement);
  const spilt = boxes.filter((box) => box.scrollHeight > box.clientHeight);
  const pictures = [...document.querySelectorAll('li')].filter((box) => box.scrollWidth > box.clientWidth);
  const planks = document.querySelector('[data-end]');
  const pier = planks.getBoundingClientRect();
  const flagTop = pier.top - Number.parseFloat(getComputedStyle(planks, '::before').height);
  const covered = [...document.querySelectorAll('button')].filter((each) => {
    const { x, y, width, height, right, bottom } = each.getBoundingClientRect();
    const onFlag = planks.contains(each) && right > pier.right && bottom > flagTop;
    return onFlag || document.elementFromPoint(x + width / 2, y + height / 2) !== each;
  });
  return [...spilt, ...pictures, ...covered].map((element) => element.textContent.slice(0, 60));
}
