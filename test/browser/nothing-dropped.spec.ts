import { readFileSync } from 'node:fs';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { findHandIns } from '../../src/classroom/homework/hand-in.ts';
import { packHomework } from '../../src/classroom/homework/homework.ts';
import { makePuzzle } from '../../src/coach/puzzles.ts';
import { REPORT_PATH } from '../../src/protocol/records.ts';
import { lookAt, openAt, PEOPLE, playUntil, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible } from '../support/browser.ts';
import { asTeacher, openClass } from '../support/client.ts';
import { heading, joinAs, link, test } from '../support/devices.ts';
import { HOMEWORK } from '../support/homework.ts';
import { answerNext, introduce, square } from '../support/practice.ts';
import { fillStorage, putRow, storedRows } from '../support/rows.ts';
import { openAs, PLAYERS, savedAnswers } from '../support/voyage.ts';

const SEVENS = { ...HOMEWORK, rounds: 0, puzzle: 'none' };
const addressOf = (homework) => `/#/homework/${packHomework(homework)}`;
const DECK = '9S 9H 10C 9D 8S 10H';
const news = (page) => page.getByRole('status');

async function beginHomework(page, homework = SEVENS) {
  await page.goto(addressOf(homework));
  await page.getByRole('textbox', { name: 'First name', exact: true }).fill('Mia');
  await button(page, 'Start').click();
  await answerNext(page, 0);
}

async function handIn(page) {
  await page.goto(`${addressOf(SEVENS)}/hand-in`);
  return findHandIns(await link(page, 'Hand-in link').getAttribute('href')).handIns[0];
}

async function fileFrom(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

async function load(page, text) {
  await page.goto('/#/facts');
  await page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(text) });
}

/** Closes the tab, once its writes have ended, and opens another. */
async function reopen(page, path) {
  await storedRows(page);
  const next = await page.context().newPage();
  await page.close();
  await next.goto(path);
  return next;
}

async function readWorkedAnswer(page) {
  await button(page, 'Give me a hint').click();
  await page.locator('#hint-words').waitFor();
  // A second tap so soon would be taken for half of a double tap.
  await button(page, 'Give me a hint').press('Enter');
  await page.getByText('Now you type it.').waitFor();
}

test.describe('on a full device', () => {
  test('homework stays on the screen, and its file carries on elsewhere', async ({ device }) => {
    const [page, other] = [await device(), await device()];
    await page.goto('/#/facts');
    await introduce(page, 'Ben');
    await beginHomework(page);
    await storedRows(page);
    await fillStorage(page);
    await answerNext(page, 1);
    await expect(page.getByRole('alert')).toContainText('cannot save your homework and facts.');
    const before = await handIn(page);
    expect(before.attempts).toHaveLength(2);
    await expect(page.getByText('Saved for')).toHaveCount(0);
    const file = await fileFrom(page, 'Save a file');
    await expectAccessible(page);
    expect(file).not.toContain('Ben');

    await load(other, file.replace('"hints":0', '"hints":1'));
    await expect(news(other)).toContainText('damaged');
    await load(other, file);
    await expect(news(other)).toContainText('Loaded the facts of Mia. 1 homework is here too.');
    await load(other, file);
    await expect(news(other)).toContainText('already here');
    await expect(other.getByText('2 of 2 sums right first time')).toBeVisible();
    expect(await handIn(other)).toEqual(before);
    await other.goto(`${addressOf(SEVENS)}/facts`);
    await answerNext(other, 2);

    await button(page, 'Try again').click();
    await expect(page.getByText('It still cannot save.')).toBeVisible();
    await fillStorage(page, false);
    await button(page, 'Try again').click();
    await expect(page.getByText('Saved for Mia.')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await handIn(await reopen(page, '/'))).toEqual(before);
  });

  test('closing asks first, and the game’s file brings it back', async ({ page, device }) => {
    await openAt(page, { deck: DECK, people: PEOPLE.slice(0, 1) });
    await page.getByRole('textbox').waitFor();
    await storedRows(page);
    await fillStorage(page);
    await typeAnswer(page, '9 × 9', 81);
    await expect(page.getByRole('alert')).toContainText('cannot save your facts and game.');
    const mayClose = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await expect.poll(mayClose).toBe(false);
    const file = await fileFrom(page, 'Save a file');
    await expect.poll(mayClose).toBe(true);

    const [other, busy] = [await device(), await device()];
    await load(other, file);
    await expect(news(other)).toContainText('The game is waiting');
    await other.goto('/#/play');
    await expect(button(other, 'Stay')).toBeVisible();

    await busy.goto('/');
    await button(busy, 'Play alone').click();
    await load(busy, file);
    await expect(news(busy)).toContainText('Finish the game on this device');
  });

  test('a file that cannot be stored is not said to be loaded', async ({ page }) => {
    await page.goto('/#/facts');
    await page.getByLabel('First name').waitFor();
    await fillStorage(page);
    await load(page, readFileSync(new URL('../samples/progress-file-2.json', import.meta.url), 'utf8'));
    await expect(news(page)).toHaveText('This device could not save that. Nothing has changed.');
    expect(await storedRows(page)).toEqual({});
  });

  test('a pupil’s unsent answers reach the class by way of their file', async ({ device, server }) => {
    const teacher = await openClass(server.url);
    const [page, other] = [await device(), await device()];
    await page.routeWebSocket(/socket\.io/, (socket) => {
      const real = socket.connectToServer();
      socket.onMessage((message) => `${message}`.includes('"work"') || real.send(message));
    });
    await joinAs(page, teacher.code, 'Sam');
    await button(page, 'Practise my facts').click();
    await page.getByRole('textbox').waitFor();
    await fillStorage(page);
    await answerNext(page, 0);
    await expect(page.getByRole('alert')).toContainText('cannot save your answers for your teacher.');
    const file = await fileFrom(page, 'Save a file');
    await page.close();

    await load(other, file);
    await expect(news(other)).toContainText('will be sent');
    await joinAs(other, teacher.code, 'Li');
    await expect.poll(async () => (await storedRows(other)).unsent).toBeUndefined();
    const { children } = await (await asTeacher(server.url, REPORT_PATH, teacher.token)).json();
    expect(Object.fromEntries(children.map(({ player, multiply }) => [player.name, multiply.tried]))).toEqual({
      Sam: 1,
      Li: 0,
    });
  });
});

test('a database that never answers does not stop a practice, whose facts are offered as a file', async ({ page }) => {
  await controlClock(page);
  await page.addInitScript(() => {
    indexedDB.open = () => new EventTarget();
    Object.defineProperty(IDBRequest, Symbol.hasInstance, { value: () => true });
  });
  await page.goto('/#/practise?facts=7x8');
  await page.clock.fastForward(5000);
  await answerNext(page, 0);
  await expect(page.getByText('Saved for')).toHaveCount(0);
  expect(await fileFrom(page, 'Save a file')).toContain('"7x8":[1,1]');
});

test('the first homework is whole after 45 more', async ({ page }) => {
  await beginHomework(page);
  const before = await handIn(page);
  const [{ id: player }] = (await storedRows(page)).players;
  for (let at = 1; at < 45; at++) {
    const [id, source] = [`work${at}`, `work${at}/${player}`];
    await putRow(page, ['assignments', '', id], { id, player, homework: { ...SEVENS, title: `${at}` } });
    await putRow(page, ['sources', '', source], { id: source, player, stars: [], at: Date.now() });
    const recall = { source, question: 'q', fact: '2x2', outcome: 'right', day: 1, at: Date.now() };
    await putRow(page, ['recalls', source, 'q'], recall);
  }
  await page.reload();
  await beginHomework(page, { ...SEVENS, title: 'The last' });
  expect(await handIn(page)).toEqual(before);
  await button(page, 'Not you?').click();
  await expect(page.getByText('Older sums stay with Mia.')).toBeVisible();
});

test('deleting a child names their homework, even after Hand in was seen, and its file brings it back', async ({
  page,
}) => {
  await beginHomework(page);
  await typeAnswer(page, (await lookAt(page)).along, 999);
  const before = await handIn(page);
  await page.goto('/#/facts');
  await page.reload();
  await button(page, 'Delete my facts').click();
  await expect(page.getByRole('dialog')).toContainText('your teacher may not have it yet: “Sevens”');
  const file = await fileFrom(page, 'Save it to a file first');
  await expectAccessible(page);
  await button(page, 'Yes, delete').click();
  await expect(page.getByText('Mia’s facts are deleted.')).toBeVisible();
  expect(await storedRows(page)).toEqual({});
  expect(await page.evaluate(() => Object.values(localStorage).join())).not.toContain('999');

  await load(page, file);
  await expect(news(page)).toContainText('1 homework');
  expect(await handIn(page)).toEqual(before);
  // The second try at the missed sum is still a second try.
  await page.goto(`${addressOf(SEVENS)}/facts`);
  await answerNext(page, 1);
  await page.goto('/#/facts');
  await expect(page.getByText('1 of 2 sums right first time')).toBeVisible();
});

test('deleting an unnamed Owl does not make the device forget its classes', async ({ device, server }) => {
  const teacher = await openClass(server.url);
  const page = await device();
  await openAs(page, [{ ...PLAYERS[0], name: undefined, animal: 'owl' }]);
  await joinAs(page, teacher.code, 'Sam');
  await heading(page, 'You are in!').waitFor();
  await page.goto('/#/facts');
  await button(page, 'Delete my facts').click();
  await button(page, 'Yes, delete').click();
  await expect(page.getByText('Owl’s facts are deleted.')).toBeVisible();
  const nextDay = await reopen(page, `/#/join/${teacher.code}`);
  await expect(button(nextDay, 'Carry on as Sam')).toBeVisible();
});

test.describe('after the page is closed', () => {
  for (const [where, path, sum, answer, saved] of [
    ['a practice', '/#/practise?facts=7x8', '7 × 8', 56, 'ana 7x8 missed'],
    ['a puzzle that was not yet begun', '/#/make-100/easier/3', '6 × 3', 18, 'ana 3x6 missed'],
  ]) {
    test(`the worked answer in ${where} has still been read`, async ({ page }) => {
      await openAs(page, PLAYERS, path);
      await readWorkedAnswer(page);
      const next = await reopen(page, path);
      await typeAnswer(next, sum, answer);
      await expect.poll(() => savedAnswers(next)).toEqual([saved]);
    });
  }

  test('the worked answer in a game has still been read, and the warm-up goes on', async ({ page }) => {
    await controlClock(page);
    const due = { level: 2, day: 0, owed: 0, at: 1 };
    await openAs(page, [{ ...PLAYERS[0], knowledge: { '3x4': due, '7x7': due } }]);
    await openAt(page, { deck: DECK, people: PEOPLE.slice(0, 1) });
    await readWorkedAnswer(page);
    const next = await reopen(page, '/#/play');
    await typeAnswer(next, '9 × 9', 81);
    await expect.poll(() => savedAnswers(next)).toEqual(['ana 9x9 missed']);
    await playUntil(next, button(next, 'Next round'));
    await button(next, 'Next round').click();
    await answerNext(next, 0);
    const { along } = await lookAt(next);

    const last = await reopen(next, '/#/play');
    await expect(heading(last, 'Warm-up')).toBeVisible();
    await expect(last.getByRole('textbox', { name: `${along} =` })).toBeVisible();
  });

  test('one child’s worked answer is not the next child’s', async ({ page }) => {
    await openAs(page, PLAYERS, '/#/practise?facts=7x8');
    await readWorkedAnswer(page);
    await button(page, 'Not Ana?').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Ben' }).click();
    await typeAnswer(page, '7 × 8', 56);
    await link(page, 'See my facts').click();
    await expect(square(page, '7 × 8: Nearly')).toBeVisible();
  });

  test('a puzzle is still solved', async ({ page }) => {
    await openAs(page, [{ ...PLAYERS[0], help: 'game' }], '/#/make-100/easier/3');
    for (const reading of ['7 × 10', '2 + 10']) await button(page, reading).click();
    await heading(page, 'You made 100!').waitFor();
    await expect(heading(await reopen(page, '/#/make-100/easier/3'), 'You made 100!')).toBeVisible();
  });
});

test('overnight, a tab moves on to the new day’s puzzle, unless one is half done', async ({ page }) => {
  const title = page.getByRole('heading', { level: 1 });
  await page.clock.setFixedTime(new Date(2027, 2, 8, 23));
  await openAs(page, [{ ...PLAYERS[0], help: 'game' }], '/#/make-100/harder');
  await button(page, 'Puzzles').click();
  await expect(page.getByLabel('Puzzle link')).toHaveValue(/2027-03-08$/);
  await page.clock.setFixedTime(new Date(2027, 2, 9, 8));
  await expect(page.getByLabel('Puzzle link')).toHaveValue(/2027-03-09$/);
  await button(page, 'Today’s puzzle: harder').click();

  const { pairs, solutions } = makePuzzle('2027-03-09', 'harder');
  await button(page, writeSum(solutions[0][pairs.findIndex((pair) => /[AJQK]/.test(pair.join()))])).click();
  await expect(title).toContainText('Today’s');
  await page.clock.setFixedTime(new Date(2027, 2, 10, 8));
  await expect(page).toHaveURL(/harder\/2027-03-09$/);
  await expect(title).not.toContainText('Today’s');
  await button(page, 'Puzzles').click();
  await button(page, 'Today’s puzzle: harder').click();
  await button(page, 'Puzzles').click();
  await expect(page.getByLabel('Puzzle link')).toHaveValue(/2027-03-10$/);
});
