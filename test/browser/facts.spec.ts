import { readFileSync } from 'node:fs';
import { openAt, PEOPLE, playUntil, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, test } from '../support/browser.ts';
import { introduce, square } from '../support/practice.ts';
import { storedRows } from '../support/rows.ts';

const sample = (name) => readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8');
const FILE = sample('progress-file-1');
const heading = (page, name) => page.getByRole('heading', { name });
const stored = async (page) =>
  JSON.stringify([await storedRows(page), await page.evaluate(() => ({ ...localStorage }))]);
const load = (page, text) =>
  page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(text) });

test.beforeEach(({ page }) => controlClock(page));

test('a teacher’s link is practised at once, through a reload, and shows in that child’s grid alone', async ({
  page,
}) => {
  await page.goto('/#/practise?facts=7x8,banana,56%2B27');
  await expect(page.getByRole('alert')).toContainText('banana');
  await typeAnswer(page, '7 × 8', 54);
  await button(page, 'Not Fox?').click();
  await button(page, 'Change my name or animal').click();
  await introduce(page, '<b>Ana');

  await page.reload();
  await typeAnswer(page, '7 × 8', 56);
  await typeAnswer(page, '56 + 27', 83);
  await expect(page.getByText('Here is this one again')).toBeVisible();
  await expectAccessible(page);
  await typeAnswer(page, '7 × 8', 56);
  await expect(page.getByRole('listitem').first()).toHaveText('7 × 8 = 56: Learning');
  await expect(page.getByText('Saved for <b>Ana.')).toBeVisible();

  await page.getByRole('link', { name: 'See my facts' }).click();
  await expect(square(page, '8 × 7: Learning')).toBeVisible();
  await expect(page.getByRole('cell').filter({ hasText: /\S/ })).toHaveCount(2);
  await expect(page.getByText('Adding: 1 of 1.')).toBeVisible();
  await page.getByText('Look at one table').click();
  await page.getByRole('radio', { name: '7' }).check();
  await expect(page.getByText('7 × 8: 1 of 2 right first time')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Not <b>Ana?').click();
  await button(page, 'Someone new').click();
  await introduce(page, 'Ben');
  await expect(button(page, 'Not Ben?')).toBeVisible();
  await expect(square(page, '7 × 8')).toHaveCount(0);
});

test('a released star is known after one more right answer on another day', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-01-10T12:00Z'));
  await page.addInitScript((facts) => {
    localStorage['one-hundred:facts'] ??= facts;
  }, sample('facts-1'));
  await page.goto('/#/practise?facts=7x10');
  await expect(button(page, 'Not Frog?')).toBeVisible();
  await typeAnswer(page, '7 × 10', 70);
  await page.getByRole('link', { name: 'See my facts' }).click();
  await expect(heading(page, '1 of 78 known')).toBeVisible();
  await expect(square(page, '3 × 10: Nearly')).toBeVisible();
});

test('the first day’s progress shows on Home and in My facts, against the chosen tables, with divisions and skills', async ({
  page,
}) => {
  const myFacts = page.getByRole('link', { name: 'My facts' });
  await page.goto('/#/practise?facts=7x12,2x3,56/7,83-27');
  await typeAnswer(page, '7 × 12', 84);
  await typeAnswer(page, '2 × 3', 6);
  await typeAnswer(page, '56 ÷ 7', 8);
  await typeAnswer(page, '83 − 27', 56);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(myFacts).toContainText('2 of 78 nearly known');

  await myFacts.click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Subtracting' })).toContainText('1 of 1 right');
  await page.getByRole('radio', { name: 'Divide' }).check();
  await expect(square(page, '56 ÷ 7: Nearly')).toBeVisible();
  await expect(square(page, '56 ÷ 8')).toHaveCount(0);
  await page.getByText('My tables and help').click();
  await button(page, '12').click();
  await expect(heading(page, '1 of 12 nearly known')).toBeVisible();
  await expectAccessible(page);
  await page.goto('/#/');
  await expect(myFacts).toContainText('1 of 12 nearly known');
});

test('a link for setting homework says what it cannot ask', async ({ page }) => {
  await page.goto('/#/set-homework?facts=56/7,47x6');
  await expect(page.getByText('Everyone is asked 56 ÷ 7.')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('47x6');
});

test('practice keeps to a child’s tables and help, and is read aloud in the device’s own voice', async ({ page }) => {
  await page.addInitScript(() => {
    const voice = (name, more) => ({ name, lang: 'en-US', localService: true, ...more });
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [voice('first'), voice('chosen', { default: true })];
    speechSynthesis.speak = ({ text, voice }) => said.push(`${voice.name}: ${text}`);
  });
  const picture = page.locator('#hint-words');
  await page.goto('/#/facts');
  await introduce(page, 'Ana');
  await page.getByText('My tables and help').click();
  await button(page, '5').click();
  await page.getByLabel('Read aloud').check();

  await page.goto('/#/practise?facts=5x6,7x8');
  await expect.poll(() => page.evaluate(() => said)).toEqual(['chosen: 5 × 6 =']);
  await expect(picture).toHaveCount(0);
  await typeAnswer(page, '5 × 6', 30);
  await expect(picture).toBeVisible();

  await page.goto('/#/facts');
  await page.getByText('My tables and help').click();
  await page.getByLabel('Show me a picture').check();
  await page.goto('/#/practise?facts=soon');
  await expect(page.getByRole('alert')).toContainText('no facts we can read');
  await expect(page.getByRole('textbox', { name: /\b5\b/ })).toBeVisible();
  await expect(picture).toBeVisible();
});

test('a file is loaded, refused, saved and deleted, and nothing doubles', async ({ page }) => {
  const news = page.getByRole('status');
  await page.goto('/#/facts');
  await introduce(page, 'josé');
  await load(page, FILE);
  await expect(news).toHaveText('Loaded the facts of josé and Frog.');
  await expect(square(page, '7 × 8: Learning')).toBeVisible();
  const before = await stored(page);
  await load(page, FILE.replace('[1,2]', '[1,3]'));
  await expect(news).toContainText('damaged');
  await load(page, Buffer.from(`\ufeff${FILE}`, 'utf16le'));
  await expect(news).toContainText('already here');
  await load(page, 'name,score');
  await expect(news).toContainText('Pick the file that “Save to a file” made');
  expect(await stored(page)).toBe(before);

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()]);
  await button(page, 'Delete my facts').click();
  await button(page, 'Cancel').click();
  expect(await stored(page)).toBe(before);
  await button(page, 'Delete my facts').click();
  await button(page, 'Yes, delete').click();
  await expect(heading(page, 'Who is playing?')).toBeFocused();
  expect(await stored(page)).not.toContain('josé');

  await load(page, readFileSync(await download.path()));
  await expect(news).toHaveText('Loaded the facts of josé.');
  await expect(square(page, '7 × 8: Learning')).toBeVisible();
});

test('the browser is asked to keep the facts, and the adult is warned only until it agrees', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => true;
  });
  const warning = page.getByText('this browser may erase these facts');
  await page.goto('/#/facts');
  await introduce(page, 'Ana');
  await expect(warning).toBeVisible();
  await page.goto('/#/practise?facts=7x8');
  await typeAnswer(page, '7 × 8', 56);
  await page.getByRole('link', { name: 'See my facts' }).click();
  await expect(square(page, '7 × 8: Nearly')).toBeVisible();
  await expect(warning).toBeHidden();
});

test('a game is saved as it is played, moves to someone else and back, and goes when its child is deleted', async ({
  page,
}) => {
  const giveTo = async (name) => {
    await page.goto('/#/play');
    await button(page, 'Not you?').click();
    await button(page, name).click();
    if (name === 'Someone new') await introduce(page, 'Ben');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.goto('/#/facts');
  };
  await openAt(page, { deck: '9S 9H 10C 9D 8S 10H', people: PEOPLE.slice(0, 1), settings: { rounds: 1 } });
  await playUntil(page, button(page, 'Play again'));
  await page.reload();
  await expect(page.getByText('Saved for Ana.')).toBeVisible();

  await giveTo('Someone new');
  await expect(square(page, '9 × 9: Nearly')).toBeVisible();
  await button(page, 'Not Ben?').click();
  await button(page, 'Ana').click();
  await expect(square(page, '9 × 9')).toHaveCount(0);

  await giveTo('Ana');
  await expect(square(page, '9 × 9: Nearly')).toBeVisible();
  await page.goto('/#/online');
  await expect.poll(() => stored(page)).toContain('one-hundred:tickets');
  await page.goto('/#/facts');
  await button(page, 'Delete my facts').click();
  await button(page, 'Yes, delete').click();
  await expect(page.getByText('Ana’s facts are deleted.')).toBeVisible();
  expect(await stored(page)).not.toMatch(/Ana|typed/);
});
