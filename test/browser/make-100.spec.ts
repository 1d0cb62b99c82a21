import { readFileSync } from 'node:fs';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { makePuzzle } from '../../src/coach/puzzles.ts';
import { typeAnswer } from '../support/board.ts';
import { button, expect, expectAccessible, test } from '../support/browser.ts';
import { expectToFit } from '../support/practice.ts';
import { openAs, PLAYERS, savedAnswers } from '../support/voyage.ts';

test('a link’s puzzle is missed, mended with a clue and saved, through reloads', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openAs(page, PLAYERS, '/#/make-100/easier/3');
  await typeAnswer(page, '6 × 3', 18);
  await button(page, '7 + 10').click();
  await typeAnswer(page, '7 + 10', 17);
  await typeAnswer(page, '18 + 17', 35);
  await button(page, '2 + 10').click();
  await typeAnswer(page, '2 + 10', 12);
  await typeAnswer(page, '35 + 12', 100);
  await page.reload();
  await expect(page.getByText(/^Not 100/).first()).toBeVisible();
  await expectToFit(page);
  await typeAnswer(page, '35 + 12', 47);
  await expect(page.getByRole('heading', { name: 'That makes 47. You need 53 more.' })).toBeVisible();

  await button(page, 'Give me a clue').click();
  await expect(page.getByText('Can you make this pair worth 70?')).toBeVisible();
  await expectAccessible(page);
  await button(page, '7 × 10').click();
  await typeAnswer(page, '7 × 10', 70);
  await typeAnswer(page, '18 + 70', 88);
  await typeAnswer(page, '88 + 12', 100);
  await page.reload();
  await expect(page.getByText('(6 × 3) + (7 × 10) + (2 + 10) = 100')).toBeVisible();
  await expect(page.getByText('Saved for Ana')).toBeVisible();
  await expect(button(page, 'Next puzzle')).toBeFocused();

  await button(page, 'A harder one').click();
  await expect(button(page, 'Next puzzle')).toBeHidden();
  await button(page, 'Puzzles').click();
  await expect(page.getByLabel('Puzzle link')).toHaveValue(/#\/make-100\/harder\/\d{6}$/);
  await expect(page.getByLabel('Puzzle link')).toHaveValue(page.url());
});

test('the next child starts the puzzle afresh, with their own help, and is credited alone', async ({ page }) => {
  await openAs(page, [PLAYERS[0], { ...PLAYERS[1], help: 'picture' }], '/#/make-100/easier/3');
  await typeAnswer(page, '6 × 3', 18);
  await button(page, 'Not Ana?').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Ben' }).click();
  await expect(page.locator('#hint-words')).toBeVisible();
  await typeAnswer(page, '6 × 3', 9);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect.poll(async () => (await savedAnswers(page)).sort()).toEqual(['ana 3x6 right', 'ben 3x6 missed']);
});

test('it opens on the day’s puzzle, and shows the other solutions afterwards', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 9, 12));
  await openAs(page, [{ ...PLAYERS[0], help: 'game' }], '/#/make-100/tricky/1');
  await expect(page.getByRole('alert')).toContainText('does not lead to a puzzle');
  await expect(page.getByRole('heading', { name: 'Today’s puzzle: easier' })).toBeVisible();
  await button(page, 'Puzzles').click();
  await expect(page.getByLabel('Puzzle link')).toHaveValue(/#\/make-100\/easier\/2027-03-09$/);
  await button(page, 'Today’s puzzle: harder').click();

  const { pairs, solutions } = makePuzzle('2027-03-09', 'harder');
  const chosen = solutions[0].filter((_, pair) => pairs[pair].some((card) => /^[AJQK]/.test(card)));
  for (const reading of chosen) await button(page, writeSum(reading)).click();
  await expect(page.getByRole('heading', { name: /other way/ })).toBeVisible();
  await expect(page.getByText(/\) =\s100$/)).toHaveCount(solutions.length);
  await expectToFit(page);
});

test('a link to a retired level offers the level to use, and the answers that its run held are saved', async ({
  page,
}) => {
  const sample = readFileSync(new URL('../samples/make-100-1.json', import.meta.url), 'utf8');
  await page.addInitScript((run) => sessionStorage.setItem('one-hundred:make-100', run), sample);
  await page.setViewportSize({ width: 360, height: 640 });
  await openAs(page, PLAYERS, '/#/make-100/easy/1');
  const offer = page.getByRole('dialog', { name: 'That level has gone. Use “Easier” instead.' });
  await offer.getByRole('button', { name: 'Today’s puzzle: easier' }).click();
  await expect(page).toHaveURL(/#\/make-100\/easier$/);
  await expect(offer).toBeHidden();
  await expectToFit(page);
  await expect.poll(() => savedAnswers(page)).toHaveLength(3);
});

test('a run of a retired level does no harm to the tab’s other runs', async ({ page }) => {
  const working = { chosen: [], solved: [{ left: 6, op: 'multiply', right: 3 }] };
  const data = ['medium', 'easier'].map((grade) => ({ id: grade, player: 'ana', grade, seed: '3', working }));
  await page.addInitScript(
    (runs) => sessionStorage.setItem('one-hundred:make-100', runs),
    JSON.stringify({ version: 2, data }),
  );
  await openAs(page, PLAYERS, '/#/make-100/easier/3');
  await expect(button(page, '7 + 10')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
