import { button, expect, expectAccessible } from '../support/browser.ts';
import { joinAs, test } from '../support/devices.ts';
import { link as handInLink } from '../support/homework.ts';
import { openChild, openClassIn, paste, saveList, showEverything, tab } from '../support/teacher.ts';

const panel = (page) => page.getByRole('region', { name: 'Who plays what' });
const groups = (page) => panel(page).getByRole('list').first().getByRole('button');
const dialog = (page) => page.getByRole('dialog');
const SURE = '7x8 6x7 9x6 8x8 4x7 3x9 6x6 9x7 5x8 4x9';
const SHAKY = '3x7=20,21 3x8=25,24 3x6=16,18 4x8=30,32 2x6 10x4 2x9 10x7';

async function browserClass(page, names) {
  await page.goto('/#/teach');
  await button(page, 'New class on this computer').click();
  await showEverything(page);
  await tab(page, 'Class list');
  await saveList(page, names);
  await tab(page, 'This week');
}

test('one homework suggests games, which one press gives and one takes back, out of the room’s sight', async ({
  page,
}) => {
  await browserClass(page, 'Ana\nBen\nCy\nDee');
  await expect(groups(page)).toHaveText(['One Hundred Everyone']);
  await paste(
    page,
    [handInLink('Ana', SURE), handInLink('Ben', SHAKY), handInLink('Cy', SURE)].join(' '),
    '3 hand-ins added',
  );
  await panel(page).getByText('Who, and why').click();
  await expect(panel(page)).toContainText('Ben would do better on 3 times table.Sure of 4 of the 8 facts met');
  await expectAccessible(page);
  await button(page, 'Move all 3').click();
  await expect(groups(page)).toHaveText(['3 times table Ben', 'One Hundred Dee', 'Pick two Ana and Cy']);
  await button(page, 'Undo').click();
  await expect(groups(page)).toHaveText(['One Hundred Everyone']);

  await panel(page).getByText('Who, and why').click();
  await button(page, 'Move Ben').click();
  await button(page, 'One Hundred Ana, Cy, and Dee').click();
  await button(dialog(page), 'Dee').click();
  await expectAccessible(page);
  await button(dialog(page), 'Brackets').click();
  await expect(groups(page)).toHaveText(['3 times table Ben', 'One Hundred Dee', 'Brackets Ana and Cy']);

  await page.getByRole('checkbox', { name: 'The class can see this screen' }).check();
  await expect(panel(page)).toHaveText('Who plays whatThis is hidden while the class can see this screen.');
});

test('a child’s device plays their game and reads aloud when the teacher says so', async ({ device, server }) => {
  const [teacher, ana, ben] = [await device(), await device(), await device()];
  const code = await openClassIn(teacher, server.url);
  for (const [name, page] of Object.entries({ Ana: ana, Ben: ben })) {
    await page.addInitScript(() => {
      globalThis.spoken = [];
      globalThis.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.getVoices = () => [false, true].map((localService) => ({ lang: 'en-GB', localService }));
      speechSynthesis.speak = ({ voice }) => spoken.push(voice.localService);
    });
    await joinAs(page, code, name, server.url);
  }
  await teacher.goto(`${server.url}/#/teach/${code}/week`);
  await showEverything(teacher);
  await openChild(teacher, 'Ana');
  await teacher.getByLabel('Their game').selectOption('Brackets');
  await teacher.getByLabel('Read each question aloud').check();
  await tab(teacher, 'This week');
  await expect(groups(teacher)).toHaveText(['One Hundred Ben', 'Brackets Ana']);
  await teacher.getByRole('button', { name: /^Arrange/ }).click();
  await expect(dialog(teacher).getByRole('group').filter({ hasText: 'Brackets' })).toContainText('Ana');
  await button(dialog(teacher), 'Start').click();

  for (const page of [ana, ben]) await expect(button(page, 'Menu')).toBeVisible();
  await expect(ana.getByText('Brackets', { exact: true })).toBeVisible();
  await expect.poll(() => ana.evaluate(() => [...new Set(spoken)])).toEqual([true]);
  expect(await ben.evaluate(() => spoken)).toEqual([]);

  await expect(teacher.getByRole('list', { name: 'Tables' })).toContainText('Brackets');
  await teacher.getByRole('checkbox', { name: 'The class can see this screen' }).check();
  await expect(teacher.locator('body')).not.toContainText('Brackets');
  await teacher.getByRole('listitem').filter({ hasText: 'Ana' }).getByRole('link').click();
  await expect(teacher.getByText('Tables are on different games')).toBeVisible();
  await expect(teacher.locator('body')).not.toContainText('Brackets');
});

test('a child moves from a browser’s class to a server’s and back, with their work', async ({ device, server }) => {
  const page = await device({ baseURL: server.url });
  await openClassIn(page, server.url);
  await browserClass(page, 'Ana\nBen');
  await paste(page, handInLink('Ana', SHAKY), '1 hand-in added');
  for (const left of ['1 child', '0 children']) {
    await openChild(page, 'Ana');
    await button(page, 'Move to another class').click();
    await expectAccessible(page);
    await button(page, 'Move Ana').click();
    await expect(dialog(page)).toContainText('with their record');
    await expect(page.getByText(`${left} ·`)).toBeVisible();
    await dialog(page).getByRole('link').click();
    await showEverything(page);
    await openChild(page, 'Ana');
    await expect(page.getByRole('listitem').filter({ hasText: 'Work in another class' })).toContainText(
      '8 sums, 4 right first time',
    );
  }
});
