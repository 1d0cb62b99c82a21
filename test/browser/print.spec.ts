import { DECK } from '../../src/rules/cards.ts';
import { button, expect, expectAccessible, test } from '../support/browser.ts';
import { readPdf } from '../support/pdf.ts';
import { sweep, variant } from '../support/sweep.ts';

const PAPERS = { letter: [215.9, 279.4], a4: [210, 297] };
const DECK_PAGE = /\d of 7/;
const CARD = [63.5, 88.9];

const measures = (wanted, within) => (size) => size.every((side, axis) => Math.abs(side - wanted[axis]) < within);
// Backgrounds are off, as they are in a print dialog that nobody has touched.
const printed = async (page) => readPdf(await page.pdf({ preferCSSPageSize: true, printBackground: false }));
const cardsOn = (page, sheet) =>
  page
    .getByRole('region', { name: sheet })
    .locator('[data-card]')
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));

/** Whatever spills out of its sheet or its box. */
const spills = (page) =>
  page
    .getByRole('region')
    .locator('div')
    .evaluateAll((boxes) =>
      boxes
        .filter(
          (box) =>
            box.clientWidth > 1 &&
            (box.parentElement.matches('section') || parseFloat(getComputedStyle(box).borderBottomWidth) > 0),
        )
        .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.textContent.slice(0, 50)),
    );

for (const { locale, letter, colour, copier, deck } of [
  { locale: 'en-GB', letter: 'Letter', colour: 'Colour', copier: 'Black and white', deck: 'Deck' },
  { locale: 'es-MX', letter: 'Carta', colour: 'Color', copier: 'Blanco y negro', deck: 'Mazo' },
]) {
  test.describe(locale, () => {
    test.use({ locale, colorScheme: 'dark' });
    // Spanish takes more room.
    const longer = variant(locale === 'es-MX');

    test('the kit is 13 pages on either paper in either ink, and its cards fit the Deck', async ({ page }) => {
      await page.goto('/#/print');
      await expect(page.getByRole('heading', { name: deck, exact: true })).toBeVisible();
      await expect(page.getByLabel(locale === 'es-MX' ? letter : 'A4', { exact: true })).toBeChecked();
      await page.evaluate(() => document.fonts.ready);

      for (const ink of [colour, copier]) {
        await page.getByLabel(ink, { exact: true }).check();
        expect(await spills(page)).toEqual([]);
        for (const [paper, size] of [
          [letter, PAPERS.letter],
          ['A4', PAPERS.a4],
        ]) {
          // Each language prints each paper in one ink, and the other language in the other.
          if (sweep((ink === colour) === ((paper === 'A4') === (locale === 'es-MX')), false)) continue;
          await page.getByLabel(paper, { exact: true }).check();
          const pages = await printed(page);
          expect(pages.map((sheet) => measures(size, 0.5)(sheet.size))).toEqual(Array(13).fill(true));
          expect(pages[0].shapes.some(measures(CARD, 0.1))).toBe(true);
          const cutOut = pages.slice(6).map(({ shapes }) => shapes.filter(measures(CARD.toReversed(), 0.1)).length);
          expect(cutOut).toEqual([8, 8, 8, 8, 8, 8, 4]);

          const colours = [...new Set(pages.flatMap((sheet) => [...sheet.colours]))].sort();
          if (ink === copier) expect(colours).toEqual(['0 0 0', '1 1 1']);
          else expect(colours.length).toBeGreaterThan(10);
        }
      }
    });

    test('each lesson is one sheet and a recording sheet', longer, async ({ page }) => {
      for (const number of [1, 2, 3, 4, 5, 6]) {
        await page.goto(`/#/print/lesson-${number}`);
        await expect(page.getByRole('region').getByRole('heading').first()).toHaveText(new RegExp(`^${number}\\. `));
        await page.evaluate(() => document.fonts.ready);
        expect(await spills(page)).toEqual([]);
        expect(await printed(page)).toHaveLength(2);
      }
    });

    test('our own games fit their pages too', longer, async ({ page }) => {
      for (const [game, paper, size, count = 11] of [
        ['table-2', letter, PAPERS.letter],
        ['table-12', 'A4', PAPERS.a4],
        ['pick-two', letter, PAPERS.letter],
        ...[[letter, PAPERS.letter], ...sweep([], [['A4', PAPERS.a4]])].flatMap((paper) => [
          ['brackets', ...paper, 10],
          ['thousand', ...paper, 9],
          ['tenths', ...paper],
        ]),
      ]) {
        await page.goto(`/?game=${game}#/print`);
        await page.getByLabel(paper, { exact: true }).check();
        await page.getByLabel(copier, { exact: true }).check();
        await page.evaluate(() => document.fonts.ready);
        expect(await spills(page)).toEqual([]);
        const pages = await printed(page);
        expect(pages.map((sheet) => measures(size, 0.5)(sheet.size))).toEqual(Array(count).fill(true));
        expect(pages[0].shapes.some(measures(CARD, 0.1))).toBe(true);
        expect([...new Set(pages.flatMap((sheet) => [...sheet.colours]))].sort()).toEqual(['0 0 0', '1 1 1']);
      }
    });
  });
}

test('the board, the rules, the recording sheet and the deck follow the game', async ({ page }) => {
  const [board, rules, record] = [0, 1, 2].map((index) => page.getByRole('region').nth(index));
  await page.goto('/?game=table-7#/print');
  await expect(board.getByRole('img', { name: 'A winding track from 1 to 200' })).toBeVisible();
  await expect(board).toContainText('must hit below 160');
  await expect(rules).toContainText('This is our own game.');
  await expect(rules).toContainText('(7 × 9) + (7 × 4) = 91');
  await expect(record).toContainText('40 if I won');
  const deck = await cardsOn(page, DECK_PAGE);
  expect([new Set(deck).size, deck.filter((card) => card.startsWith('King'))]).toEqual([48, []]);
  await expect(page.getByRole('img', { name: 'A die to cut out and fold' })).toHaveCount(2);

  await page.getByRole('radio', { name: 'Pick two' }).check();
  await expect(rules).toContainText('Say “Hit” for three more cards');

  await page.getByRole('radio', { name: 'One Hundred' }).check();
  await expect(rules).not.toContainText('our own');
  await expect(record).toContainText('20 if I won');
  await expect(button(page, 'Print 13 pages')).toBeVisible();
});

test('Brackets, One Thousand and Ten print their own decks, tracks and limits', async ({ page }) => {
  const [board, rules, record] = [0, 1, 2].map((index) => page.getByRole('region').nth(index));
  const ranks = async () => new Set((await cardsOn(page, /\d of \d/)).map((card) => card.split(' ')[0])).size;
  const steps = () => board.getByRole('img', { name: 'A winding track' }).locator('g[transform] > text');
  await page.goto('/?game=brackets#/print');
  await expect(rules).toContainText(
    'Our own rule: you can hit only once. With no hit left you stay, even a Dealer below 80.',
  );
  await expect(rules).not.toContainText(/as often as you like|spare card/);
  await expect(board).toContainText('Never divide by 0');
  await expect(record).toContainText('((9 − 2) × 8) + ((3 + 4) × 5) = 91');
  expect(await ranks()).toBe(10);

  await page.getByRole('radio', { name: 'One Thousand' }).check();
  await expect(steps()).toHaveText(Array.from({ length: 100 }, (_, step) => `${10 * (step + 1)}`));
  await expect(rules).toContainText('you can hit only twice');
  await expect(record).toContainText('200 if I won');
  expect(await ranks()).toBe(9);

  await page.getByRole('radio', { name: 'Ten', exact: true }).check();
  await expect(steps()).toHaveText(Array.from({ length: 100 }, (_, step) => `${(step + 1) / 10}`));
  await expect(board).toContainText('must hit below 8.');
  await expect(record).toContainText('5.6 + 1.5 = 7.1');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('es');
  await expect(record).toContainText('5,6 + 1,5 = 7,1');
});

test('a teacher prints one sheet without the whole kit', async ({ page }) => {
  await page.goto('/#/print');
  await expect(page.getByRole('region', { name: DECK_PAGE }).locator('[data-card]')).toHaveCount(DECK.length);
  expect(new Set(await cardsOn(page, DECK_PAGE)).size).toBe(DECK.length);
  await expect(page.getByRole('img', { name: 'A die to cut out and fold' })).toHaveCount(2);
  await expectAccessible(page);

  const choose = (label) => page.getByRole('combobox', { name: 'What to print' }).selectOption({ label });
  await choose('Make 100 puzzles');
  // One of this set's puzzles has three answers, which makes the longest key.
  await page.getByRole('combobox', { name: 'Puzzles' }).selectOption('Set N');
  const puzzles = await cardsOn(page, 'Make 100 · set N');
  await choose('Answer key');
  await expect(page.getByRole('region').getByRole('heading', { level: 2 })).toHaveText([
    'Answer key · Make 100, set N',
  ]);
  await expect(page.getByRole('region', { name: 'Answer key' }).getByRole('listitem')).toHaveCount(9);
  expect(await spills(page)).toEqual([]);
  expect(await cardsOn(page, 'Answer key')).toEqual(puzzles);

  await page.evaluate(() => {
    globalThis.print = () => document.body.setAttribute('data-printed', '');
  });
  await button(page, 'Print 1 page').click();
  await expect(page.locator('body')).toHaveAttribute('data-printed');
  expect(await printed(page)).toHaveLength(1);
});
