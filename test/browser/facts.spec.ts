import { readFileSync } from 'node:fs';
import { openAt, PEOPLE, playUntil } from '../support/board.ts';
import { button, expect, expectAccessible, hurry, seedChance, test } from '../support/browser.ts';
import { answerSum, introduce, square } from '../support/practice.ts';

const FILE = readFileSync(new URL('../samples/progress-file-1.json', import.meta.url), 'utf8');
const heading = (page, name) => page.getByRole('heading', { name });
const load = (page, text) =>
  page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(text) });

test.beforeEach(({ page }) => hurry(page));

test('a teacher’s link is practised, through a reload, and shows in that child’s grid alone', async ({ page }) => {
  await page.goto('/#/practise?facts=7x8,banana,56%2B27');
  await expect(page.getByRole('alert')).toContainText('banana');
  await introduce(page, '<b>Ana');
  await answerSum(page, '7 × 8', 54);

  await page.reload();
  await button(page, '<b>Ana').click();
  await answerSum(page, '7 × 8', 56);
  await answerSum(page, '56 + 27', 83);
  await expect(page.getByText('Here is this one again')).toBeVisible();
  await expectAccessible(page);
  await answerSum(page, '7 × 8', 56);

  await page.getByRole('link', { name: 'See my facts' }).click();
  await expect(square(page, '8 × 7: 1 of 2 right first time. To practise')).toHaveText('1/2');
  await expect(page.getByRole('cell').filter({ hasText: /\S/ })).toHaveCount(2);
  await expect(page.getByText('Adding: 1 of 1.')).toBeVisible();
  await page.getByRole('radio', { name: '7' }).check();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'My facts' }).click();
  await button(page, 'Someone new').click();
  await introduce(page, 'Ben');
  await expect(heading(page, '0 of 66 stars')).toBeVisible();
  await expect(square(page, '7 × 8')).toHaveCount(0);
});

test('after a long gap it asks again before crediting anyone, and a useless link still practises', async ({ page }) => {
  await page.goto('/#/practise?facts=7x8');
  await introduce(page, 'Ana');
  await page.getByRole('textbox', { name: '7 × 8 =' }).waitFor();
  await page.clock.setFixedTime(Date.now() + 11 * 60_000);
  await answerSum(page, '7 × 8', 56);
  await expect(heading(page, 'Who is playing?')).toBeVisible();

  await page.goto('/#/practise?facts=soon');
  await expect(page.getByRole('alert')).toContainText('no facts we can read');
  await button(page, 'Practise without keeping anything').click();
  await expect(page.getByRole('img', { name: '0 of 8 done' })).toBeVisible();
  await page.goto('/#/facts');
  await button(page, 'Ana').click();
  await expect(heading(page, '0 of 66 stars')).toBeVisible();
});

test('a file is loaded, refused, saved and deleted, and nothing doubles', async ({ page }) => {
  const news = page.getByRole('status');
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await page.goto('/#/facts');
  await load(page, FILE);
  await expect(news).toHaveText('Loaded the facts of José and Frog.');
  const before = await stored();
  await load(page, FILE);
  await expect(news).toContainText('already here');
  await load(page, FILE.replace('[1,2]', '[1,3]'));
  await expect(news).toContainText('damaged');
  expect(await stored()).toBe(before);

  await button(page, 'José').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()]);
  await button(page, 'Delete my facts').click();
  await button(page, 'Cancel').click();
  expect(await stored()).toBe(before);
  await button(page, 'Delete my facts').click();
  await button(page, 'Yes, delete').click();
  await expect(heading(page, 'Who is playing?')).toBeFocused();
  expect(await stored()).not.toContain('José');

  await load(page, readFileSync(await download.path()));
  await expect(news).toHaveText('Loaded the facts of José.');
  await button(page, 'José').click();
  await expect(square(page, '7 × 8: 1 of 2')).toBeVisible();
});

test('a game is credited to those who say they played, once', async ({ page }) => {
  await openAt(page, { deck: '9S 9H 10C 9D 8S 10H', settings: { rounds: 1 } });
  await playUntil(page, button(page, 'Keep my facts'));
  await button(page, 'Keep my facts').click();
  await expect(heading(page, 'Who played as Ana?')).toBeFocused();
  await button(page, 'That’s me').click();
  await expect(heading(page, 'Who played as Ben?')).toBeFocused();
  await button(page, 'Do not keep these').click();
  await expect(heading(page, 'Who played as Cy?')).toBeFocused();

  await page.reload();
  await button(page, 'Keep my facts').click();
  await expect(heading(page, 'Who played as Ben?')).toBeVisible();
  await page.goto('/#/facts');
  await button(page, 'Ana').click();
  await expect(square(page, '9 × 9: 1 of 1 right first time. Got it')).toBeVisible();
  await expect(page.getByText('1 of 1 sum right first time.')).toBeVisible();
});

test('a later round of the same game follows without asking', async ({ page }) => {
  await seedChance(page, 1);
  await openAt(page, { deck: '9S 9H 10C 9D 9C 10H', people: PEOPLE.slice(0, 1) });
  await playUntil(page, button(page, 'Keep my facts'));
  await button(page, 'Keep my facts').click();
  await button(page, 'That’s me').click();
  await button(page, 'OK').click();
  await button(page, 'Next round').click();
  await playUntil(page, button(page, 'Kept for Ana'));

  const asked = await page.evaluate(() => JSON.parse(localStorage['one-hundred:game']).data.attempts.length);
  expect(asked).toBeGreaterThan(1);
  await page.goto('/#/facts');
  await button(page, 'Ana').click();
  await expect(page.getByText(`${asked} of ${asked} sums right first time.`)).toBeVisible();
});
