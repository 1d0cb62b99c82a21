import Libsql from 'libsql';
import { DATABASE_FILE } from '../../src/server/store/sqlite.ts';
import { button, expect } from '../support/browser.ts';
import { memoryClass } from '../support/class.ts';
import { join, openClass } from '../support/client.ts';
import { heading, link, test } from '../support/devices.ts';
import { link as handInLink } from '../support/homework.ts';
import { confirm, openChild, paste, saveList, showEverything, tab, withoutFilePickers } from '../support/teacher.ts';

async function newClass(page, name, names) {
  await page.goto('/#/teach');
  await button(page, 'New class on this computer').click();
  await showEverything(page);
  await page.getByLabel('What is the class called?').fill(name);
  await saveList(page, names);
}

test('a child’s new game leaves the screen once the class can see it, and goes with them to another class', async ({
  page,
}) => {
  await newClass(page, 'Wrens', 'Cy');
  await newClass(page, 'Herons', 'Ana\nBen');
  await tab(page, 'This week');
  await paste(page, handInLink('Ben', '3x7=20,21 3x8=25,24 3x6=16,18 4x8=30,32 2x6 10x4 2x9 10x7'), '1 hand-in added');
  await button(page, 'Move Ben').click();
  await expect(page.getByText('Ben now plays the 3 times table.')).toBeVisible();
  const mirrored = page.getByRole('checkbox', { name: 'The class can see this screen' });
  await mirrored.check();
  await expect(page.locator('body')).not.toContainText('times table');
  await mirrored.uncheck();

  await openChild(page, 'Ben');
  await button(page, 'Move to another class').click();
  await button(page, 'Move Ben').click();
  await expect(page.getByText('1 child ·')).toBeVisible();
  await link(page, 'See Wrens').click();
  await showEverything(page);
  await openChild(page, 'Ben');
  await expect(page.getByLabel('Their game')).toHaveValue('table-3');
  await expect(page.getByText('8 sums, 4 right first time')).toBeVisible();
});

test('a lesson is noted for the class that was chosen, with planks that were typed but not yet added', async ({
  page,
}) => {
  await newClass(page, 'Wrens', 'Cy');
  await newClass(page, 'Herons', 'Ana');
  await page.goto('/#/lessons');
  await page.getByLabel('Class', { exact: true }).selectOption('Wrens');
  await link(page, 'Wrens').waitFor();
  await page.goto(`/${await link(page, 'Open lesson 1').getAttribute('href')}`.replace('?', '/11?'));
  await page.getByRole('spinbutton').fill('812');
  await button(page, 'Finish').click();
  await expect(page.getByText('Our bridge has 812 planks.')).toBeVisible();
  await button(page, 'Finish').press('Enter');
  await expect(heading(page, 'Wrens')).toBeVisible();
  await expect(heading(page, 'Next lesson: 2.')).toBeVisible();
});

test('with devices, the whole class plays the game in the address', async ({ device, server }) => {
  const page = await device({ baseURL: server.url });
  const teacher = await openClass(server.url);
  await join(server.url, teacher.code);
  await page.goto(`/?game=table-7#/teacher/${teacher.token}`);
  await link(page, 'Projector').click();
  await button(page, 'Whole class').click();
  await expect(heading(page, '7 times table')).toBeVisible();
});

test('a homework’s link follows a laptop to another network', async ({ page, server }) => {
  const about = await (await fetch(`${server.url}/api/server`)).json();
  await page.route('**/api/server', (route) => route.fulfill({ json: about }));
  about.address = 'http://192.0.2.7:8100/';
  await page.goto('/#/teach');
  await button(page, 'Open class').waitFor();
  about.address = 'http://198.51.100.4:8100/';
  await link(page, 'Set homework').click();
  await expect(link(page, 'Homework link')).toHaveAttribute('href', new RegExp(`^${about.address}`));
});

test('with animal names only, a screen that the class can see names no child', async ({ device, server }) => {
  const page = await device({ baseURL: server.url });
  const teacher = await openClass(server.url);
  await join(server.url, teacher.code, { name: 'Priya' });
  await teacher.list('Tomasz');
  await teacher.teach({ type: 'names', allowed: false });
  await teacher.teach({ type: 'start' });
  await page.goto(`/#/teacher/${teacher.token}`);
  await button(page, 'Yes: hide mistakes and levels of help').click();
  await button(page, 'Regroup').click();
  await expect(page.getByRole('dialog')).toContainText('Owl');
  await expect(page.locator('body')).not.toContainText(/Priya|Tomasz/);
  await page.keyboard.press('Escape');
  await tab(page, 'Class list');
  await expect(button(page, 'Only I can see it now')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/Priya|Tomasz/);
  await button(page, 'Only I can see it now').click();
  await expect(page.getByRole('list', { name: 'Children' })).toContainText('Priya');
});

test('a damaged file is named when it is opened beside a missing class’s own', async ({ page }) => {
  const kept = memoryClass();
  kept.list('Ana');
  const files = Object.entries({ 'whole.json': kept.file(), 'cut.json': kept.file().slice(0, -20) });
  await withoutFilePickers(page);
  await page.goto('/#/class/class/week');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a class file').click()]);
  await chooser.setFiles(files.map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })));
  await expect(page.getByText('1 child ·')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('cut.json: This class file was cut short');
});

test('a deleted class is forgotten, and its teacher is told if the disk still holds it', async ({
  device,
  ownServer,
}) => {
  const server = await ownServer();
  const page = await device({ baseURL: server.url });
  const { token } = await openClass(server.url);
  await page.goto(`/#/teacher/${token}`);
  await tab(page, 'Settings');
  // A backup that is being read holds the old pages.
  const backup = new Libsql(`${server.data}/${DATABASE_FILE}`);
  backup.exec('begin; select count(*) from rooms');
  await confirm(page, 'Delete this class');
  await expect(button(page, 'Open class')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('could not yet wipe');
  backup.exec('commit');
  backup.close();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(token);
});
