import { pathToFileURL } from 'node:url';
import { answerTo, writeSum } from '../../src/arithmetic/sum.ts';
import { findHandIns } from '../../src/classroom/homework/hand-in.ts';
import { makePuzzle } from '../../src/coach/puzzles.ts';
import { progressOf } from '../../src/web/practice/puzzle/working.ts';
import { playUntil, question, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, seedChance, test } from '../support/browser.ts';
import { link } from '../support/devices.ts';
import { link as handInLink, MONDAY } from '../support/homework.ts';
import { downloaded, openClassIn, showEverything } from '../support/teacher.ts';

const choose = (page, group, option) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('radio', { name: option }).check();
const firstName = (page) => page.getByRole('textbox', { name: 'First name', exact: true });
const stage = (page, name) => page.locator(`[data-stage="${name}"]`);

async function setHomework(page, home) {
  await page.goto(home);
  await link(page, 'Teach a class').click();
  await link(page, 'Set homework').click();
}

async function start(page, name) {
  await firstName(page).fill(name);
  await button(page, 'Start').click();
}

async function solvePuzzle(page) {
  for (;;) {
    const [{ homework, working }] = await page.evaluate(() => JSON.parse(localStorage['one-hundred:homework']).data);
    const puzzle = makePuzzle(`homework-${homework.setOn}`, homework.puzzle);
    const { task } = progressOf(puzzle, working);
    if (task.type === 'made') return;
    if (task.sum) await typeAnswer(page, writeSum(task.sum), `${answerTo(task.sum)}`);
    else {
      const wanted = task.slot.choices.find(({ value }) => value === puzzle.solutions[0][task.slot.pair].value);
      await button(page, writeSum(wanted)).click();
    }
  }
}

async function paste(page, text) {
  await page.getByRole('textbox', { name: /^Paste/ }).fill(text);
  await button(page, 'Add hand-ins').press('Enter');
}

async function pickFiles(page, ...texts) {
  const files = texts.map((text, at) => ({ name: `${at}.txt`, mimeType: 'text/plain', buffer: Buffer.from(text) }));
  await page.locator('input[type=file]').setInputFiles(files);
}

test('a child does rounds and facts, stops and comes back, and the teacher opens the link', async ({ page }) => {
  await controlClock(page);
  await seedChance(page, 3);
  await setHomework(page, '/');
  await page.getByRole('textbox', { name: 'Title' }).fill('Sevens');
  await button(page, '7').click();
  await choose(page, 'Puzzle', 'None');
  await expectAccessible(page);
  const homework = await link(page, 'Homework link').getAttribute('href');

  await page.goto(homework);
  await start(page, 'Zoë');
  await playUntil(page, page.getByRole('heading', { name: 'Warm-up' }));
  await expect(question(page)).toContainText(/\b7\b/);
  await playUntil(page, page.getByText('Round 2 of 3'), { keen: true });

  await page.goto(homework);
  await page.reload();
  await expect(page.getByRole('heading', { name: '2 parts to go, Zoë.' })).toBeVisible();
  await expect(page.getByRole('listitem').first()).toContainText('1 of 3');
  await expectAccessible(page);
  await button(page, 'Hand in').click();
  const early = await link(page, 'Hand-in link').getAttribute('href');
  await page.goBack();
  await button(page, 'Go to the game').click();
  await playUntil(page, button(page, 'Go to the facts'));
  await button(page, 'Go to the facts').click();
  await typeAnswer(page, (await question(page).locator('label').innerText()).replace(' =', ''), '999');
  await playUntil(page, button(page, 'Hand in'), { keen: true });
  await button(page, 'Hand in').click();
  const late = await link(page, 'Hand-in link').getAttribute('href');
  await expect(page.getByText(/^To practise: \d+.×.\d+.=.\d+\.$/)).toBeVisible();
  await expectAccessible(page);

  const [{ attempts, done }] = findHandIns(late).handIns;
  expect(done).toMatchObject({ rounds: 3, facts: 8 });
  const questions = new Set(attempts.map((attempt) => attempt.question)).size;
  const kept = await page.evaluate(() => JSON.parse(localStorage['one-hundred:facts']).data);
  expect(kept.shares.flatMap(({ recalls }) => recalls)).toHaveLength(questions);

  await page.goto(early);
  await expect(page.getByText('1 hand-in added.')).toBeVisible();
  await expect(link(page, 'Back to my link')).toBeVisible();
  await expect(page.getByText('Zoë')).toHaveCount(0);
  await showEverything(page);
  await expect(stage(page, 'partly')).toContainText('Zoë (rounds 1/3; facts 0/8)');
  await page.goto(late);
  await expect(stage(page, 'finished')).toContainText('Zoë');
  await expect(page).toHaveURL(/#\/hand-ins$/);
  const { rows } = await downloaded(page, 'Download every answer');
  expect(rows).toHaveLength(attempts.length);
});

test('from the single file, a puzzle goes out as text and comes back as a file', async ({ page }) => {
  await page.clock.setSystemTime(MONDAY + 7 * 864e5);
  const home = pathToFileURL('dist/one-hundred.html').href;
  await setHomework(page, home);
  await choose(page, 'Rounds of the game', 'None');
  await choose(page, 'Facts', 'None');
  const sent = await page.getByRole('textbox', { name: 'Text to send' }).inputValue();
  expect(sent).toMatch(/^#\/homework\/\w+$/);

  await page.goto(home);
  await button(page, 'Menu').click();
  await link(page, 'Homework').click();
  await pickFiles(page, sent.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('Part of that link is missing');
  await pickFiles(page, `Tonight: ${sent} Thanks!`);
  await start(page, 'Ana');
  await expect(page.getByRole('heading', { name: 'Make 100' })).toBeVisible();
  await link(page, 'What’s left').click();

  // The next child at the same computer has a homework of their own.
  await link(page, 'Not Ana?').click();
  await start(page, 'Ben');
  await solvePuzzle(page);
  await button(page, 'Hand in').click();
  const { text } = await downloaded(page, 'Save as a file');

  await page.goto(`${home}#/hand-ins`);
  await pickFiles(page, text, handInLink('Cy'));
  await showEverything(page);
  await expect(stage(page, 'finished')).toContainText('Ben');
  await expect(page.getByRole('rowheader')).toContainText(['Ben', 'Cy']);

  // A child's homework goes with their facts.
  await page.goto(`${home}#/facts`);
  await page.getByRole('button', { name: /^Delete/ }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /delete/i })
    .click();
  expect(await page.evaluate(() => JSON.parse(localStorage['one-hundred:homework']).data)).toHaveLength(1);
});

test('a teacher pastes a mailbox, merges a row, moves to another computer, and adds it to a class', async ({
  page,
}) => {
  await openClassIn(page, '/');
  await page.goto('/#/hand-ins');
  await button(page, 'Class list').click();
  await page.getByRole('textbox', { name: 'Names' }).fill('Ana\nBenjamin\nZoë');
  await button(page, 'Save list').click();
  const wrapped = handInLink('Benny').replace(/.{70}/g, '$&\n> ');
  await paste(page, `Dear Miss, ${handInLink('ana')}.\n> ${wrapped}\n${handInLink('Zoë').slice(0, 150)}`);
  await expect(page.getByText('2 hand-ins added.')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('Zoë: this link was cut short or changed');
  await showEverything(page);
  await expect(stage(page, 'missing')).toContainText('Benjamin, Zoë');
  await expectAccessible(page);

  await button(page, 'Class list').click();
  await page.getByRole('button', { name: 'Benny not on the list' }).click();
  await page.getByRole('combobox', { name: 'The same child as' }).selectOption('Benjamin');
  await button(page, 'Merge').click();
  await button(page, 'Close').click();
  await expect(stage(page, 'finished')).toContainText('Ana, Benjamin');

  const saved = await downloaded(page, 'Save to a file');
  await button(page, 'Delete all hand-ins').click();
  await button(page, 'Yes, delete').click();
  await expect(page.getByText('Nothing has been handed in')).toBeVisible();
  await pickFiles(page, saved.text);
  await page.getByText('2 of 3 handed in').waitFor();
  await page.reload();
  await expect(stage(page, 'missing')).toHaveText('Not handed in (1): Zoë');

  await button(page, 'Add to a class').click();
  await button(page, 'Add to this class').click();
  await link(page, 'Open the class’s report').click();
  await expect(page.getByRole('rowheader')).toContainText(['Ana', 'Benjamin']);
  await link(page, 'Set homework on these').click();
  await expect(page.getByText('Everyone is asked 7 × 8.')).toBeVisible();
});

test('a link to a laptop on the school’s network says that it will not open at home', async ({ page, server }) => {
  const warning = page.getByText('This link opens only on this network');
  const about = await (await fetch(`${server.url}/api/server`)).json();
  for (const [address, warnings] of [
    ['http://192.168.1.20:8100/', 1],
    ['https://maths.school.test/', 0],
  ]) {
    await page.route('**/api/server', (route) => route.fulfill({ json: { ...about, address } }));
    await page.goto(`/?at=${warnings}#/set-homework`);
    await expect(link(page, 'Homework link')).toHaveAttribute('href', new RegExp(`^${address}`));
    await expect(warning).toHaveCount(warnings);
  }
});
