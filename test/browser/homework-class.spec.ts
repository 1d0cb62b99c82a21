import { defaultHomework } from '../../src/classroom/homework/homework.ts';
import { CARRY_PATH } from '../../src/classroom/moving.ts';
import { moveChild } from '../../src/web/client/move-child.ts';
import { playUntil, question, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, seedChance } from '../support/browser.ts';
import { asTeacher, attemptAt, openClass, signIn } from '../support/client.ts';
import { heading, link, test } from '../support/devices.ts';
import { link as handInLink } from '../support/homework.ts';
import { storedRows } from '../support/rows.ts';
import { variant } from '../support/sweep.ts';
import { paste, saveList, showEverything, tab } from '../support/teacher.ts';

// Homework for a whole class: set on a server, or sent as one link.

const TODAY = Math.floor(Date.now() / 864e5);
const stage = (page, name) => page.locator(`[data-stage="${name}"]`);
const asked = async (page) => (await question(page).locator('label').innerText()).replace(' =', '');
const pupilCalled = (teacher, name) => teacher.view.pupils.find(({ player }) => player.name === name);
const pierEnd = (page) => page.locator('[data-end]').first();

async function answersIn(server, teacher) {
  return (await (await asTeacher(server.url, 'api/class/answers', teacher.token)).json()).answers;
}

async function classOnServer(server, changes) {
  const teacher = await openClass(server.url);
  await teacher.list('Ana', 'Ben', 'Cy');
  const homework = { ...defaultHomework(TODAY), id: 'a', due: TODAY + 7, rounds: 0, puzzle: 'none', ...changes };
  if (changes) await teacher.teach({ type: 'set-homework', homework });
  return teacher;
}

const byCard = (page, teacher, name) => page.goto(`/#/card/${teacher.code}/${pupilCalled(teacher, name).card}`);

test('homework is set in two taps, done at home in a child’s own game, and seen by the teacher as it is done', async ({
  page,
  device,
  server,
}) => {
  const teacher = await classOnServer(server);
  await teacher.change({
    type: 'settings',
    child: pupilCalled(teacher, 'Ana').player.id,
    settings: { game: 'thousand' },
  });
  await page.goto(`/#/teacher/${teacher.token}`);
  await page.waitForURL(/#\/teach\//);
  await page.goto(`/#/teach/${teacher.code}/week`);
  await link(page, 'Set homework').click();
  await page.getByRole('group', { name: 'Rounds of the game' }).getByRole('radio', { name: '1' }).check();
  await page.getByRole('group', { name: 'Puzzle' }).getByRole('radio', { name: 'None' }).check();
  await expectAccessible(page);
  await button(page, 'Set for the class').click();
  await showEverything(page);
  await expect(heading(page, 'Homework: 0 of 3 are in')).toBeVisible();

  const ana = await device();
  await controlClock(ana);
  await seedChance(ana, 3);
  await byCard(ana, teacher, 'Ana');
  await expect(ana.getByText(/^Finish it by /)).toBeVisible();
  await expectAccessible(ana);
  await link(ana, 'Do my homework').click();
  await expect(pierEnd(ana)).toHaveAttribute('data-end', '1000');
  await playUntil(ana, button(ana, 'Go to the facts'));
  await expect(stage(page, 'partly')).toHaveText('Partly done: Ana (facts 0/8)');
  await expect(stage(page, 'missing')).toHaveText('Not yet: Ben, Cy');

  // The game is done, so another device asks only for the facts.
  const elsewhere = await device();
  await byCard(elsewhere, teacher, 'Ana');
  await link(elsewhere, 'Go on with my homework').click();
  await button(elsewhere, 'Go to the facts').click();
  const first = await asked(elsewhere);
  await elsewhere.reload();
  expect(await asked(elsewhere)).toBe(first);
  await playUntil(elsewhere, button(elsewhere, 'Finish'), { keen: true });
  await button(elsewhere, 'Finish').click();
  await expect(elsewhere.getByText('All done! Your teacher has it.')).toBeVisible();
  await expect(heading(page, 'Homework: 1 of 3 is in')).toBeVisible();
  await expect(stage(page, 'finished')).toHaveText('Finished: Ana');

  await button(elsewhere, 'Play alone').click();
  await expect(pierEnd(elsewhere)).toHaveAttribute('data-end', '1000');
});

for (const cards of [false, true]) {
  test(
    `a page that is opened offline has the homework, and each answer arrives once, ${cards ? 'by card' : 'by name'}`,
    variant(cards),
    async ({ device, server }) => {
      const teacher = await classOnServer(server, {});
      await teacher.teach({ type: 'cards', on: cards });
      const { card } = pupilCalled(teacher, 'Ana');
      const atSchool = await signIn(server.url, teacher.code, { card });
      await atSchool.work([attemptAt('3 × 4', '7')]);

      const first = await device({ serviceWorkers: 'allow' });
      const context = first.context();
      await byCard(first, teacher, 'Ana');
      await expect(link(first, 'Do my homework')).toBeVisible();
      await first.waitForFunction(() => navigator.serviceWorker.controller);
      await expect.poll(async () => (await storedRows(first))['class-homework']?.[0]?.knowledge).toHaveProperty('3x4');
      await first.close();

      await context.setOffline(true);
      const page = await context.newPage();
      await page.goto('/#/homework');
      await page.getByRole('link', { name: /^Homework for / }).click();
      await expect(page.getByText('You can still do your homework.')).toBeVisible();
      if (cards) {
        await expect(page.getByText('Ana')).toBeHidden();
        await page.getByRole('textbox').fill(card);
        await page.keyboard.press('Enter');
      } else await button(page, 'Carry on as Ana').click();
      await link(page, 'Do my homework').click();
      await typeAnswer(page, await asked(page), '999');
      await page.reload();
      await playUntil(page, button(page, 'Finish'), { keen: true });
      await button(page, 'Finish').click();
      await expect(page.getByText('Your teacher does not have it yet.')).toBeVisible();
      await expect.poll(async () => (await storedRows(page))['unsent-progress']?.[0]?.progress.done.facts).toBe(8);
      const made = (await storedRows(page)).unsent.map(({ attempt }) => attempt.id);
      expect(teacher.view.homework[0].begun).toEqual([]);

      // Her place has gone to another device since, which must not keep the work from the class.
      if (cards) await signIn(server.url, teacher.code, { card });
      await context.setOffline(false);
      await teacher.until(() => teacher.view.homework[0].begun[0]?.done.facts === 8);
      const [, ...answers] = await answersIn(server, teacher);
      expect(answers.map(({ id }) => id).sort()).toEqual(made.sort());
      // It is her own fact, from the class's record.
      expect(answers.some(({ sum }) => sum.left * sum.right === 12 && Math.abs(sum.left - sum.right) === 1)).toBe(true);
      if (!cards) await expect(page.getByText('All done! Your teacher has it.')).toBeVisible();
    },
  );
}

test('answers that are still on a device follow a child who has changed class', async ({ device, server }) => {
  const [old, next] = [await classOnServer(server, {}), await openClass(server.url)];
  const page = await device();
  await byCard(page, old, 'Ana');
  await link(page, 'Do my homework').click();
  await expect(question(page).locator('label')).toBeVisible();
  await page.context().setOffline(true);
  await typeAnswer(page, await asked(page), '999');
  await expect.poll(async () => (await storedRows(page)).unsent).toHaveLength(1);
  await page.goto('about:blank');
  await page.context().setOffline(false);
  expect(await answersIn(server, old)).toEqual([]);

  const { id } = pupilCalled(old, 'Ana').player;
  const copyOf = async () => (await asTeacher(server.url, `${CARRY_PATH}?child=${id}`, old.token)).json();
  await moveChild(id, { change: old.change, copyOf }, next);
  await next.until(() => pupilCalled(next, 'Ana'));
  await byCard(page, next, 'Ana');
  await expect.poll(() => answersIn(server, next)).toMatchObject([{ player: id, answer: 999 }]);
  await expect.poll(async () => (await storedRows(page)).unsent).toBeUndefined();
});

test('two children at one device each have their own homework, and a lesson comes first', async ({
  device,
  server,
}) => {
  const teacher = await classOnServer(server, {});
  const page = await device();
  await byCard(page, teacher, 'Ana');
  await link(page, 'Do my homework').click();
  await playUntil(page, button(page, 'Finish'), { keen: true });
  await byCard(page, teacher, 'Ben');
  await link(page, 'Do my homework').click();
  await typeAnswer(page, await asked(page), '999');
  await teacher.until(() => teacher.view.homework[0].begun.length === 2);
  expect(teacher.view.homework[0].begun.map(({ done }) => done.facts).sort()).toEqual([0, 8]);
  await teacher.teach({ type: 'start' });
  await expect(page.getByText('You are at table 1.')).toBeVisible();
});

test('with no server, one link gives each child their own game and their own facts', async ({ page, device }) => {
  await page.goto('/#/teach');
  await button(page, 'New class on this computer').click();
  await showEverything(page);
  await tab(page, 'Class list');
  await saveList(page, 'Ana\nSam B\nSam T');
  await tab(page, 'This week');
  await paste(page, `${handInLink('Ana', '7x8=54')} ${handInLink('Sam B', '3x4=7')}`, '2 hand-ins added.');
  await button(page, 'Change').click();
  await button(page.getByRole('dialog'), 'Sam B').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^One Thousand/ })
    .click();
  await expect(page.getByText('Sam B now plays One Thousand.')).toBeVisible();
  await tab(page, 'Report');
  await link(page, 'Set homework on these').first().click();
  const address = await link(page, 'Homework link').getAttribute('href');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('div:has(> p > code)')).toContainText(['Ana', 'Sam B', 'Sam T']);

  for (const [names, end, fact] of [
    [['ana'], '100', '7 × 8'],
    [['Sam', 'Sam B'], '1000', '3 × 4'],
  ]) {
    const child = await device();
    await child.goto(address);
    for (const name of names) {
      if (name === 'Sam B') await expect(child.getByRole('alert')).toContainText('first letter of your last name');
      await child.getByRole('textbox', { name: 'First name', exact: true }).fill(name);
      await button(child, 'Start').click();
    }
    await expect(pierEnd(child)).toHaveAttribute('data-end', end);
    await child.goto(`${address}/facts`);
    expect(await asked(child)).toBe(fact);
  }
});
