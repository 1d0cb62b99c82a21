import { answerTo } from '../../src/arithmetic/sum.ts';
import { findHandIns } from '../../src/classroom/homework/hand-in.ts';
import { packHomework } from '../../src/classroom/homework/homework.ts';
import { openAt, PEOPLE, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, test } from '../support/browser.ts';
import { heading, link } from '../support/devices.ts';
import { HOMEWORK, MONDAY } from '../support/homework.ts';
import { stopClock } from '../support/page-clock.ts';
import { readPdf } from '../support/pdf.ts';
import { sum } from '../support/round.ts';
import { sweep } from '../support/sweep.ts';
import { downloaded, openCounts, paste, showEverything, tab } from '../support/teacher.ts';
import { NAMES, weeksLinks } from '../support/three-abilities.ts';

const panel = (page, name) => heading(page, name).locator('..');

test('a first try is timed, unless the child was away, and the child is shown no time', async ({ page }) => {
  const chosen = ['2x3', '2x4', '2x5', '2x6', '2x7', '2x8', '2x9', '3x3'];
  const address = `/#/homework/${packHomework({ ...HOMEWORK, rounds: 0, puzzle: 'none', chosen })}`;
  await controlClock(page);
  await page.goto(address);
  await page.getByRole('textbox', { name: 'First name', exact: true }).fill('Ana');
  await button(page, 'Start').click();
  const think = (seconds) => page.clock.runFor(seconds * 1000);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  const meanwhile = [
    () => stopClock(page),
    () => think(2.5),
    () => think(11.5),
    () =>
      hide(true)
        .then(() => think(8))
        .then(() => hide(false)),
    // As when a lid is shut: the date moves on, and no timer runs.
    () => page.clock.fastForward(20_000),
    () => think(61),
    async () => {
      await page.clock.resume();
      await page.reload();
      await page.locator('form label').waitFor();
      await page.clock.runFor(1000);
    },
    () => think(2),
  ];
  for (const [done, happen] of meanwhile.entries()) {
    await page.getByRole('img', { name: `${done} of 8 done` }).waitFor();
    await happen();
    const asked = (await page.locator('form label').innerText()).replace(' =', '');
    await expect(page.locator('body')).not.toContainText(/second|slow|\d s\b|\d:\d\d/i);
    await typeAnswer(page, asked, answerTo(sum(asked)));
  }
  await page.getByRole('img', { name: '8 of 8 done' }).waitFor();
  await page.goto(`${address}/hand-in`);
  const [{ attempts }] = findHandIns(await link(page, 'Hand-in link').getAttribute('href')).handIns;
  const untimed = Array(4).fill(undefined);
  expect(attempts.slice(1).map(({ seconds }) => seconds)).toEqual([3, 12, ...untimed, expect.any(Number)]);
  await page.goto('/#/facts');
  await expect(page.getByRole('table').first()).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/second|slow|recalled/i);
});

for (const [covered, seconds] of [
  [false, 8],
  [true, 0],
]) {
  test(`at a table, a first try ${covered ? 'that a dialog covered is not' : 'alone is'} timed`, async ({ page }) => {
    await controlClock(page);
    await openAt(page, { deck: '9S 9H 10C 9D 8S 10H 2S 3S', moves: ['hit'], people: PEOPLE.slice(0, 1) });
    await page.getByRole('textbox', { name: '2 × 3 =' }).waitFor();
    if (covered) {
      // The menu is fetched when it is first opened, which needs a running clock.
      await button(page, 'Menu').click();
      await button(page, 'Close').click();
    }
    await stopClock(page);
    await typeAnswer(page, '2 × 3', 6);
    await page.getByRole('textbox', { name: '81 + 6 =' }).waitFor();
    if (covered) await button(page, 'Menu').click();
    await page.clock.runFor(7500);
    if (covered) await button(page, 'Close').click();
    await typeAnswer(page, '81 + 6', 77);
    await expect(page.getByRole('textbox')).toHaveValue('');
    await typeAnswer(page, '81 + 6', 87);
    const timed = () =>
      page.evaluate(() => JSON.parse(localStorage['one-hundred:game']).data.attempts.map((each) => each.seconds ?? 0));
    await expect.poll(timed).toEqual([0, seconds, 0]);
  });
}

async function classAfter(page, weeks) {
  await page.clock.setSystemTime(MONDAY + (7 * weeks - 3) * 864e5);
  await page.goto('/#/hand-ins');
  await paste(page, Array.from({ length: weeks }, (_, week) => weeksLinks(week).join(' ')).join(' '), 'hand-ins added');
  await tab(page, 'Report');
  await showEverything(page);
}

test('after one week the report says what to do, and compares nothing', async ({ page }) => {
  await classAfter(page, 1);
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('What to do next week');
  await expect(panel(page, 'Teach again')).toContainText(/Adding on\d+ of 28 children need helpA dropped carry/);
  const [fluent, weakest] = [0, 2].map((ability) => NAMES.filter((_, index) => index % 3 === ability));
  const named = (title) => panel(page, title).getByRole('button').allInnerTexts();
  expect(weakest).toEqual(expect.arrayContaining((await named('Who needs help?')).slice(0, 3)));
  const slow = await named('Right but slow');
  expect([slow.length, slow.filter((name) => fluent.includes(name))]).toEqual([6, []]);
  await expect(panel(page, 'Who should change game?')).toContainText('Ready for Pick two');
  await expect(page.getByText('Nothing to compare yet')).toHaveCount(2);
  await expect(page.getByRole('region', { name: 'Each child' })).toBeHidden();
  await expectAccessible(page);
});

test('after six weeks each skill agrees with the answers, and each parent’s sheet is one page', async ({ page }) => {
  await classAfter(page, 6);
  const { rows } = await downloaded(page, 'Download every answer');
  const cells = page.getByRole('row', { name: /^Adding on/ }).getByRole('cell');
  for (const [place, date] of ['2026-10-05', '2026-11-09'].entries()) {
    const sums = rows.filter((row) => row.Date === date && row.Operation === 'Addition' && row.Try === '1');
    const right = sums.filter((row) => row.Right === '1');
    await expect(cells.nth(place)).toContainText(`${right.length} of 280`);
  }
  await expect(page.getByRole('row', { name: /^Tenths/ })).toContainText(
    /1 child.*of 4.*few answers.*Nothing to compare/,
  );

  await openCounts(page);
  await button(page, 'Aisha').last().click();
  await expect(page.getByRole('row', { name: /^Times tables/ })).toContainText(/Week of.*5.*recalled.*Week of.*9/);
  await expectAccessible(page);
  expect(readPdf(await page.pdf())).toHaveLength(1);
  await link(page, 'Back to the class').click();
  await expect(page.getByRole('region', { name: 'Each child' })).toBeVisible();

  await link(page, 'A sheet for every child').click();
  await expect(page.getByRole('heading', { name: /^A game to play at home/ })).toHaveCount(NAMES.length);
  await expect(page.locator('main')).not.toContainText(/second|slow|recalled/i);
  const margin = { top: '15mm', bottom: '15mm', left: '15mm', right: '15mm' };
  for (const [language, name] of [...sweep([], [['en', /^A game to play at home/]]), ['es', /^Un juego para casa/]]) {
    await page.getByRole('combobox', { name: 'Language' }).selectOption(language);
    await expect(page.getByRole('heading', { name })).toHaveCount(NAMES.length);
    expect(readPdf(await page.pdf({ format: 'Letter', margin }))).toHaveLength(NAMES.length);
  }
});
