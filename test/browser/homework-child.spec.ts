import { pathToFileURL } from 'node:url';
import { answerTo, writeSum } from '../../src/arithmetic/sum.ts';
import { findHandIns } from '../../src/classroom/homework/hand-in.ts';
import { packHomework } from '../../src/classroom/homework/homework.ts';
import { makePuzzle } from '../../src/coach/puzzles.ts';
import { progressOf } from '../../src/web/practice/puzzle/working.ts';
import { hand, playUntil, question, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, seedChance, test } from '../support/browser.ts';
import { heading, link } from '../support/devices.ts';
import { HOMEWORK } from '../support/homework.ts';
import { answerNext } from '../support/practice.ts';
import { storedRows } from '../support/rows.ts';
import { openAs, PLAYERS, savedAnswers } from '../support/voyage.ts';

const addressOf = (changes) => `#/homework/${packHomework({ ...HOMEWORK, ...changes })}`;
const FACTS = `/${addressOf({ rounds: 0, puzzle: 'none', class: 'year-5' })}`;
const inDialog = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true });

async function start(page, name) {
  await page.getByRole('textbox', { name: 'First name', exact: true }).fill(name);
  await button(page, 'Start').click();
}

async function handIn(page, address = FACTS) {
  await page.goto(`${address}/hand-in`);
  return findHandIns(await link(page, 'Hand-in link').getAttribute('href')).handIns[0];
}

async function notMe(page, name) {
  await page.goto(FACTS);
  await link(page, `Not ${name}?`).click();
}

test('a child does rounds and facts, stops and comes back, and hands in the same work twice', async ({ page }) => {
  const homework = `/${addressOf({ tables: [7], puzzle: 'none', class: 'year-5' })}`;
  await controlClock(page);
  await seedChance(page, 3);
  await page.goto(homework);
  await start(page, 'Zoë');
  // A warm-up asks only what was missed or is due.
  await page.goto('/#/practise?facts=7x8');
  await typeAnswer(page, '7 × 8', '54');
  await page.goBack();
  await playUntil(page, heading(page, 'Warm-up'));
  await expect(question(page)).toContainText(/\b7\b/);
  await playUntil(page, page.getByText('Round 2 of 3'), { keen: true });

  await page.goto(homework);
  await page.reload();
  await expect(heading(page, '2 parts to go, Zoë.')).toBeVisible();
  await expect(page.getByRole('listitem').first()).toContainText('1 of 3');
  await expectAccessible(page);
  const early = await handIn(page, homework);
  await page.goBack();

  await button(page, 'Go to the game').click();
  await playUntil(page, button(page, 'Go to the facts'));
  await button(page, 'Go to the facts').click();
  await expect(question(page).locator('label')).toContainText(/\b7\b/);
  await typeAnswer(page, (await question(page).locator('label').innerText()).replace(' =', ''), '999');
  await playUntil(page, button(page, 'Hand in'), { keen: true });
  const late = await handIn(page, homework);
  await expect(page.getByText(/^To practise: \d+.×.\d+.=.\d+\.$/)).toBeVisible();
  await expectAccessible(page);

  const { players } = await storedRows(page);
  expect(late).toMatchObject({ work: early.work, sender: players[0].id.slice(0, 8), homework: { class: 'year-5' } });
  expect(late.done).toMatchObject({ rounds: 3, facts: 8 });
  expect(late.attempts.slice(0, early.attempts.length)).toEqual(early.attempts);
  const questions = new Set(late.attempts.map((attempt) => attempt.question));
  // The one that was missed in practice is no part of the homework.
  expect(await savedAnswers(page)).toHaveLength(questions.size + 1);
});

test('from the single file, a puzzle arrives as text, and goes with its child’s facts', async ({ page }) => {
  const home = pathToFileURL('dist/one-hundred.html').href;
  const sent = addressOf({ rounds: 0, facts: 0 });
  const pick = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.goto(`${home}#/homework`);
  await pick(sent.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('Part of that link is missing');
  await pick(`Tonight: ${sent} Thanks!`);
  await start(page, 'Ana');
  await link(page, 'What’s left').click();
  await link(page, 'Not Ana?').click();
  await start(page, 'Ben');

  const puzzle = makePuzzle(`homework-${HOMEWORK.setOn}`, HOMEWORK.puzzle);
  const stored = async () => (await storedRows(page))['homework-parts']?.[0]?.working ?? { chosen: [], solved: [] };
  for (;;) {
    const working = await stored();
    const { task } = progressOf(puzzle, working);
    if (task.type === 'made') break;
    if (task.sum) await typeAnswer(page, writeSum(task.sum), `${answerTo(task.sum)}`);
    else await button(page, writeSum(puzzle.solutions[0][task.slot.pair])).click();
    // A tap is painted first, and written after.
    await expect.poll(stored).not.toEqual(working);
  }
  expect(await handIn(page, home + sent)).toMatchObject({ name: 'Ben', done: { puzzle: true } });

  await page.goto(`${home}#/facts`);
  await button(page, 'Delete my facts').click();
  await button(page, 'Yes, delete').click();
  await expect(page.getByText('Ben’s facts are deleted.')).toBeVisible();
  const rows = await storedRows(page);
  expect(rows.assignments).toHaveLength(1);
  expect(JSON.stringify(rows)).not.toMatch(/Ben|typed/);
});

test('two siblings do one homework at once in a tab each, and each keeps their name and every answer', async ({
  page,
  context,
}) => {
  const tabs = [page, await context.newPage()];
  await openAs(page, PLAYERS.slice(0, 1), FACTS);
  await button(page, 'Start').waitFor();
  await tabs[1].goto(FACTS);
  await button(tabs[1], 'Start').waitFor();
  await start(page, 'Ana');
  await answerNext(page, 0);
  await start(tabs[1], 'Kim');
  await answerNext(tabs[1], 0);
  for (let done = 1; done < 8; done++) await Promise.all(tabs.map((tab) => answerNext(tab, done)));

  await Promise.all(tabs.map((tab) => tab.reload()));
  const [ana, kim] = await Promise.all(tabs.map((tab) => handIn(tab)));
  expect([ana, kim].map(({ name, attempts }) => [name, attempts.length])).toEqual([
    ['Ana', 8],
    ['Kim', 8],
  ]);
  expect(ana.work).not.toBe(kim.work);
  expect(ana.sender).not.toBe(kim.sender);
  await expect(heading(page, /^Ana$/)).toBeVisible();
  await expect(heading(tabs[1], /^Kim$/)).toBeVisible();
  const saved = await savedAnswers(page);
  expect([saved.length, saved.filter((line) => line.startsWith('ana ')).length]).toEqual([16, 8]);
});

test('“Not Sam?” and then Sam asks which Sam, and a new one has a homework of their own', async ({ page }) => {
  await page.goto(FACTS);
  await start(page, 'Sam');
  await answerNext(page, 0);
  const first = await handIn(page);

  await notMe(page, 'Sam');
  await expectAccessible(page);
  await start(page, 'sam');
  await inDialog(page, 'Someone new').click();
  await page.getByRole('img', { name: '0 of 8 done' }).waitFor();
  const second = await handIn(page);
  expect(second.attempts).toEqual([]);
  expect(second.sender).not.toBe(first.sender);

  await notMe(page, 'sam 2');
  await start(page, 'Sam');
  await inDialog(page, 'Sam').click();
  expect(await handIn(page)).toEqual(first);
});

test('“Not you?” moves the homework with its sums', async ({ page }) => {
  await openAs(page, PLAYERS, FACTS);
  await start(page, 'Ana');
  await answerNext(page, 0);
  const before = await handIn(page);
  await button(page, 'Not you?').click();
  await inDialog(page, 'Ben').click();
  await expect(page.getByText('Saved for Ben.')).toBeVisible();
  const [after] = findHandIns(await link(page, 'Hand-in link').getAttribute('href')).handIns;
  expect(after).toMatchObject({ name: 'Ben', sender: 'ben', work: before.work, done: { facts: 1 } });
  expect(await savedAnswers(page)).toEqual([expect.stringMatching(/^ben /)]);

  await notMe(page, 'Ben');
  await button(page, 'Move it to me').click();
  await inDialog(page, 'Ana').click();
  expect(await handIn(page)).toEqual(before);
});

test('mending a typo in the name keeps the homework, and the board shows the new name', async ({ page }) => {
  const homework = `/${addressOf({ rounds: 1, facts: 0, puzzle: 'none' })}`;
  await controlClock(page);
  await seedChance(page, 3);
  await page.goto(homework);
  await start(page, 'Sma');
  await playUntil(page, button(page, 'Hand in'));
  const before = await handIn(page, homework);
  expect(before.attempts).not.toEqual([]);

  await page.goto(homework);
  await link(page, 'Not Sma?').click();
  await button(page, 'Fix the spelling').click();
  await page.getByRole('dialog').getByLabel('First name').fill('Sam');
  await button(page, 'That’s me').click();
  await expect(heading(page, 'All done, Sam!')).toBeVisible();
  expect(await handIn(page, homework)).toEqual({ ...before, name: 'Sam', payload: expect.any(String) });
  await page.goto(`${homework}/rounds`);
  await expect(hand(page, 'Sam')).toBeVisible();
});
