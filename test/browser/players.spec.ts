import { readFileSync } from 'node:fs';
import { findHandIns } from '../../src/classroom/homework/hand-in.ts';
import { stepOf } from '../../src/table/step.ts';
import { lookAt, playUntil, question, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, seedChance } from '../support/browser.ts';
import { openClass, openTable, playOn, stepType } from '../support/client.ts';
import { heading, joinAs, link, playToASum, test } from '../support/devices.ts';
import { answerNext, square } from '../support/practice.ts';
import { holdUpWrites, putRow, storedRows } from '../support/rows.ts';
import { openAs, PLAYERS, savedAnswers } from '../support/voyage.ts';

const sample = (name) => JSON.parse(readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8'));
const seat = (page, which) => page.getByRole('group', { name: `${which} person` }).first();

async function savedFile(page) {
  await page.goto('/#/facts');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save everyone to a file').click()]);
  return JSON.parse(readFileSync(await file.path(), 'utf8')).children;
}

/** Fills the browser's storage from a sample, as the release before would have left it. */
async function openOn(page, areas) {
  await page.goto('/#/privacy');
  await page.evaluate((values) => {
    for (const area of ['localStorage', 'sessionStorage']) {
      for (const [key, value] of Object.entries(values[area] ?? {})) window[area].setItem(key, JSON.stringify(value));
    }
  }, areas);
  await page.reload();
}

const byId = (children) => Object.fromEntries(children.map((child) => [child.id, child]));

test('a device that the release left in the middle of everything opens whole', async ({ page }) => {
  const { shown, ...areas } = sample('device-1');
  await openOn(page, areas);
  const [zoe, ben] = shown.file.children;
  // The additions among their latest sums now count towards a skill too.
  const withoutSkill = ({ knowledge: { add: _skill, ...knowledge }, ...child }) => ({ ...child, knowledge });
  expect(byId((await savedFile(page)).map(withoutSkill))).toEqual(byId([zoe, { ...ben, help: 'picture' }]));
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(/facts|homework|help|set-aside/);

  await page.reload();
  await page.goto(`/${shown.homework}/hand-in`);
  const [released] = findHandIns(shown.handIn).handIns;
  const [handIn] = findHandIns(await link(page, 'Hand-in link').getAttribute('href')).handIns;
  expect(handIn).toEqual({ ...released, payload: handIn.payload });
  const { length } = await savedAnswers(page);
  await page.goto(`/${shown.homework}/facts`);
  // The release had taken a wrong first try at this one, so it is not counted again.
  await answerNext(page, 2);
  expect(await savedAnswers(page)).toHaveLength(length);

  await page.goto('/#/practise?facts=7x8,6x9');
  await expect(page.getByRole('textbox', { name: '6 × 9 =' })).toBeVisible();
  await page.goto('/#/make-100/easier/7');
  await expect(heading(page, shown.puzzle)).toBeVisible();
  await page.goto('/#/play');
  await expect(heading(page, 'Warm-up for Zoë')).toBeVisible();
  await expect(page.getByRole('textbox', { name: `${shown.warmUp} =` })).toBeVisible();
});

test('the first release’s facts open whole', async ({ page }) => {
  const facts = sample('facts-1');
  await openOn(page, { localStorage: { 'one-hundred:facts': facts } });
  const saved = byId(await savedFile(page));
  expect(saved).toMatchObject(byId(facts.data.children.map(({ standings, source, number, ...kept }) => kept)));
  for (const { id, standings } of facts.data.children) {
    expect(Object.keys(saved[id].knowledge)).toEqual(Object.keys(standings));
  }
});

test('the first release’s practice carries on at its question', async ({ page }) => {
  const practice = sample('practice-1');
  const [id, facts] = practice.data.purpose.split(' ');
  await openOn(page, { sessionStorage: { 'one-hundred:practice': practice } });
  await openAs(page, [{ ...PLAYERS[0], id }], `/?rounds=1#/practise?facts=${facts}`);
  await expect(page.getByRole('img', { name: '4 of 7 done' })).toBeVisible();
  await expect(page.getByRole('textbox', { name: '3 × 4 =' })).toBeVisible();
});

test('an answer counts once when a reload cuts off its write', async ({ page }) => {
  await openAs(page, PLAYERS, '/#/practise?facts=7x8,6x9');
  await question(page).waitFor();
  await holdUpWrites(page);
  await answerNext(page, 0);
  expect(await page.evaluate(() => sessionStorage['one-hundred:unsaved'])).toContain('7x8');
  await page.reload();
  await typeAnswer(page, '6 × 9', 56);
  await page.reload();
  await typeAnswer(page, '6 × 9', 54);
  await expect(page.getByText('Saved for Ana.')).toBeVisible();
  expect(await savedAnswers(page)).toEqual(['ana 7x8 right', 'ana 6x9 missed']);
});

test('a browser that refuses its database says so, and still shows and counts a child’s facts', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await openAs(page, PLAYERS, '/#/practise?facts=7x8');
  await expect(page.getByRole('alert')).toContainText('cannot save');
  await answerNext(page, 0);
  await expect(page.getByText('Saved for')).toHaveCount(0);
  await link(page, 'See my facts').click();
  await page.reload();
  await expect(button(page, 'Not Ana?')).toBeVisible();
  await expect(square(page, '7 × 8: Nearly')).toBeVisible();
  expect(await page.evaluate(() => localStorage['one-hundred:facts'])).toContain('Ben');
});

test('a newer release’s rows are left as they are, with a message', async ({ page }) => {
  await page.goto('/#/facts');
  await page.getByLabel('First name').waitFor();
  await putRow(page, ['players', '', 'ana'], { herd: 2 }, 99);
  await openAs(page, PLAYERS, '/?rounds=1#/practise?facts=7x8');
  await answerNext(page, 0);
  await expect(page.getByRole('alert')).toContainText('newer');
  await page.evaluate(() => sessionStorage.clear());
  expect(await storedRows(page)).toEqual({ players: [{ herd: 2 }] });
});

test('a tab keeps its child whatever another does, and a new tab begins with the one chosen last', async ({
  page,
  context,
}) => {
  await openAs(page, PLAYERS);
  await button(page, 'Not Ana?').waitFor();
  const other = await context.newPage();
  await other.goto('/');
  await button(other, 'Not Ana?').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Ben' }).click();
  await expect(button(other, 'Not Ben?')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Not Ana?')).toBeVisible();
  const third = await context.newPage();
  await third.goto('/');
  await expect(button(third, 'Not Ben?')).toBeVisible();
});

test('older sources are folded into their players, and every count stays', async ({ page }) => {
  const shares = Array.from({ length: 40 }, (_, at) => ({
    activity: `game-${at}`,
    player: 'seat',
    owner: PLAYERS[at % 2].id,
    recalls: [{ question: 'q', fact: '7x8', outcome: at % 4 ? 'right' : 'missed', day: 1, at }],
    stars: [],
  }));
  await openOn(page, { localStorage: { 'one-hundred:facts': { version: 2, data: { children: PLAYERS, shares } } } });
  await button(page, 'Delete everything on this device').waitFor();
  await expect.poll(() => savedAnswers(page)).toHaveLength(30);
  const tallies = (await savedFile(page)).map((child) => child.tallies.abcdef01['7x8']);
  expect(tallies).toEqual([
    [10, 20],
    [20, 20],
  ]);
});

test('Sam, Sam and Kim are three players, who are there to tap the next time', async ({ page }) => {
  await controlClock(page);
  await seedChance(page, 1);
  await page.goto('/?rounds=1#/together');
  for (const [at, name] of ['Sam', 'Sam', 'Kim'].entries()) await page.getByLabel('First name').nth(at).fill(name);
  await button(page, 'Start').click();
  await playUntil(page, button(page, 'Play again'));
  await expect(page.getByText('Saved for Sam, Sam 2 and Kim.')).toBeVisible();
  const { players } = await storedRows(page);
  const saved = await savedAnswers(page);
  const { attempts } = await page.evaluate(() => JSON.parse(localStorage['one-hundred:game']).data);
  expect(players).toHaveLength(3);
  for (const { id } of players) {
    expect(saved.filter((line) => line.startsWith(id))).toHaveLength(
      attempts.filter(({ player }) => player === id).length,
    );
  }

  await page.goto('/?rounds=1#/together');
  await seat(page, 'First').getByRole('radio', { name: 'Sam 2' }).check();
  await seat(page, 'Second').getByRole('radio', { name: 'Kim' }).check();
  await seat(page, 'Third').getByLabel('First name').fill('sam');
  await expect(page.getByText('Sam has played here before.')).toBeVisible();
  await expectAccessible(page);
  await seat(page, 'Third').getByRole('radio', { name: 'Sam', exact: true }).check();
  await button(page, 'Start').click();
  await expect(heading(page, /Sam 2/)).toBeVisible();
  expect((await storedRows(page)).players).toEqual(players);
});

test('naming the unnamed Fox in Play together keeps its stars', async ({ page }) => {
  await openAs(page, [{ ...PLAYERS[0], name: undefined, stars: ['turtle/played'] }], '/#/together');
  await seat(page, 'First').getByLabel('First name').fill('Mia');
  await button(page, 'Start').click();
  await expect(heading(page, /Mia/)).toBeVisible();
  await page.goto('/#/');
  await expect(button(page, 'Not Mia?')).toBeVisible();
  await expect(button(page, 'Turtle Bay, 1 star of 3')).toBeVisible();
});

test('a pupil’s practice outlasts a reload, and makes no player on the device', async ({ device, server }) => {
  const teacher = await openClass(server.url);
  const page = await device();
  await joinAs(page, teacher.code, 'Sam');
  await button(page, 'Practise my facts').click();
  await answerNext(page, 0);
  const { along } = await lookAt(page);
  await page.reload();
  await expect(page.getByRole('textbox', { name: `${along} =` })).toBeVisible();
  await answerNext(page, 1);
  expect((await storedRows(page)).players).toBeUndefined();
});

test('a friends’ table is saved for the tab’s child, under whatever name they sit', async ({ device, server }) => {
  const host = await openTable(server.url, { name: 'Cy' });
  const page = await device();
  await openAs(page, PLAYERS);
  await joinAs(page, host.code, 'Ben');
  await host.act({ type: 'start' });
  const isPagesSum = ({ state, view }) =>
    stepType(host) === 'answer' && state.players[stepOf(state).chair].id !== view.me.id;
  const [{ asked }] = await Promise.all([playToASum([page]), playOn(host, () => isPagesSum(host))]);
  await typeAnswer(page, asked, 999);
  await expect.poll(() => savedAnswers(page)).toEqual([expect.stringMatching(/^ana .* missed$/)]);
  await page.reload();
  await question(page).waitFor();
  expect(await savedAnswers(page)).toHaveLength(1);
});
