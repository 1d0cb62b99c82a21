import { answerTo } from '../../src/arithmetic/sum.ts';
import { openAt, PEOPLE, playUntil } from '../support/board.ts';
import { button, expect, hurry, SIZES, seedChance, test } from '../support/browser.ts';
import { sum } from '../support/round.ts';

/** What would have to be scrolled to, or is too small to tap. */
function misfits(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const small = [...document.querySelectorAll('button, input')].filter((target) => {
      const { width, height } = target.getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.5;
    });
    const spilling = [...document.querySelectorAll('.hand, .pairs, .question, .hint')].filter(
      (box) => box.scrollWidth > box.clientWidth + 8 || (box.matches('.hint') && box.scrollHeight > box.clientHeight),
    );
    return [
      ...(scrollWidth > innerWidth || scrollHeight > innerHeight
        ? [`${scrollWidth} × ${scrollHeight}: ${document.querySelector('h2').textContent}`]
        : []),
      ...[...small, ...spilling].map((element) => element.outerHTML),
    ];
  });
}

async function expectTrueResult(page) {
  const expressions = await page.locator('.expression').allTextContents();
  expect(expressions.length).toBeGreaterThanOrEqual(2);
  for (const expression of expressions) {
    const [terms, total] = expression.split(' = ');
    const sums = terms.startsWith('(') ? terms.match(/(?<=\().+?(?=\))/g) : [terms];
    expect(sums.reduce((all, text) => all + answerTo(sum(text)), 0)).toBe(Number(total));
  }
}

const LONG_NAMES = PEOPLE.map((person, place) => ({
  ...person,
  name: ['Maximiliano Alejandro', 'محمد', 'Christopher'][place],
}));
const EIGHT_PAIRS = {
  people: LONG_NAMES,
  deck: '2S 2H KS QH JD 7C 2D 2C 3S AH 3H AD 3D AC 3C 4S 4H AS 4D 4C 5S KH',
  moves: 'hit,hit,3 × 1,hit,3 × 1,hit,3 × 1,hit,hit,4 × 1,hit,hit,5 + 10'.split(','),
};

for (const [index, [size, viewport]] of Object.entries(SIZES).entries()) {
  const touch = viewport.height > viewport.width;

  test.describe(`on a ${size}`, () => {
    test.use({ viewport, hasTouch: touch });
    test.beforeEach(({ page }) => Promise.all([hurry(page), seedChance(page, index + 1)]));

    for (const company of ['alone', 'together']) {
      test(`a whole match ${company}, by ${touch ? 'touch' : 'mouse'}, with no scrolling`, async ({ page }) => {
        await page.goto('/');
        await page.getByText(`Play ${company}`).click();
        if (company === 'together') await button(page, 'Start').click();
        await expect(page.getByText('Round 1 of 3')).toBeVisible();
        await page.evaluate(() => document.fonts.ready);

        const each = async () => expect(await misfits(page)).toEqual([]);
        await playUntil(page, button(page, 'Play again'), { touch, steady: true, each });
        await expect(page.getByText('Round 3 of 3')).toBeVisible();
        await expect(page.getByRole('heading', { name: /the most stars!/ })).toBeVisible();
        await expectTrueResult(page);
        await each();

        await button(page, 'Play again').click();
        await expect(button(page, 'Roll')).toBeVisible();
      });
    }

    test('eight pairs, an open hint and two aces all fit', async ({ page }) => {
      await openAt(page, EIGHT_PAIRS);
      await expect.poll(() => misfits(page)).toEqual([]);
      for (const words of [/Where do you land/, /So 5 \+ 10 = 15/]) {
        await expect(button(page, 'Give me a hint')).toBeEnabled();
        await button(page, 'Give me a hint').press('Enter');
        await expect(page.getByRole('region', { name: 'Hint' })).toContainText(words);
        await expect.poll(() => misfits(page)).toEqual([]);
      }

      await openAt(page, { people: LONG_NAMES, deck: 'AC AD JH 10S KS QD' });
      await expect(page.locator('.readings button')).toHaveText([
        '1 + 1',
        '1 + 11',
        '11 + 11',
        '1 × 1',
        '1 × 11',
        '11 × 11',
      ]);
      await expect.poll(() => misfits(page)).toEqual([]);
      await button(page, '11 × 11').click();
      await button(page, 'Give me a hint').click();
      await expect(page.getByRole('img', { name: '11 rows of 11 dots' })).toBeVisible();
      await expect.poll(() => misfits(page)).toEqual([]);
    });
  });
}
