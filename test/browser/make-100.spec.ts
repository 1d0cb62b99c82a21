import { readFileSync } from 'node:fs';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { makePuzzle } from '../../src/coach/puzzles.ts';
import { button, expect, expectAccessible, test } from '../support/browser.ts';
import { answerSum, expectToFit } from '../support/practice.ts';
import { openAs, PLAYERS, savedAnswers } from '../support/voyage.ts';

test('a released link’s puzzle is missed, mended with a clue and saved, through reloads', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openAs(page, PLAYERS, '/#/make-100/easy/1');
  await answerSum(page, '7 × 10', 70);
  await button(page, '10 + 3').click();
  await answerSum(page, '10 + 3', 13);
  await answerSum(page, '70 + 13', 100);
  await page.reload();
  await expect(page.getByText(/^Not 100/).first()).toBeVisible();
  await expectToFit(page);
  await answerSum(page, '70 + 13', 83);
  await expect(page.getByRole('heading', { name: 'That makes 83. You need 17 more.' })).toBeVisible();

  await button(page, 'Give me a clue').click();
  await expect(page.getByText('Can you make this pair worth 30?')).toBeVisible();
  await expectAccessible(page);
  await button(page, '10 × 3').click();
  await answerSum(page, '10 × 3', 30);
  await answerSum(page, '70 + 30', 100);
  await page.reload();
  await expect(page.getByText('(7 × 10) + (10 × 3) = 100')).toBeVisible();
  await expect(page.getByText('Saved for Ana')).toBeVisible();
  await expect(button(page, 'Next puzzle')).toBeFocused();

  await button(page, 'A harder one').click();
  await button(page, 'Puzzles').click();
  await expect(page.getByLabel('Puzzle link')).toHaveValue(/#\/make-100\/harder\/\d{6}$/);
  await expect(page.getByLabel('Puzzle link')).toHaveValue(page.url());
});

test('the next child starts the puzzle afresh, with their own help, and is credited alone', async ({ page }) => {
  await openAs(page, [PLAYERS[0], { ...PLAYERS[1], help: 'picture' }], '/#/make-100/easy/1');
  await answerSum(page, '7 × 10', 70);
  await button(page, 'Not Ana?').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Ben' }).click();
  await expect(page.locator('#hint-words')).toBeVisible();
  await answerSum(page, '7 × 10', 17);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect.poll(async () => (await savedAnswers(page)).sort()).toEqual(['ana 7x10 right', 'ben 7x10 missed']);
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

test('a puzzle that the first release left half done carries on, and its answers are saved', async ({ page }) => {
  const sample = readFileSync(new URL('../samples/make-100-1.json', import.meta.url), 'utf8');
  await page.addInitScript((run) => sessionStorage.setItem('one-hundred:make-100', run), sample);
  await openAs(page, PLAYERS, '/#/make-100/easy/1');
  await expect(page.getByRole('textbox', { name: '70 + 30 =' })).toBeVisible();
  await expect.poll(() => savedAnswers(page)).toHaveLength(3);
});
