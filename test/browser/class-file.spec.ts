import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { readClassFile } from '../../src/classroom/class-file.ts';
import { readProgressFile } from '../../src/web/client/facts/progress-file.ts';
import { button, expect, expectAccessible } from '../support/browser.ts';
import { heading, link, test } from '../support/devices.ts';
import { HOMEWORK, link as handInLink } from '../support/homework.ts';
import { sweep } from '../support/sweep.ts';
import {
  confirm,
  downloaded,
  expectScores,
  openChild,
  openClassFile,
  openClassIn,
  paste,
  saveList,
  showEverything,
  tab,
  withoutFilePickers,
} from '../support/teacher.ts';
import { yearsFile } from '../support/year.ts';

// Where a teacher's class is kept, and what happens when it cannot be.

const FILE = pathToFileURL('dist/one-hundred.html').href;
const sample = (name) => readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8');
const hashOf = (address) => address.slice(address.indexOf('#'));
const bar = (page) => page.getByRole('region', { name: 'The class’s file' });
const namesIn = (text) =>
  readClassFile(text)
    .children.map(({ player }) => player.name)
    .sort();
const question = (page) => heading(page, 'Can the class see this screen?');

const promiseToKeep = (page, isKept) =>
  page.addInitScript((answer) => {
    navigator.storage.persist = navigator.storage.persisted = async () => answer;
  }, isKept);

const fillDatabase = (page) =>
  page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      if (sessionStorage.isFull) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, row);
    };
  });

/** Whether the page would ask before it is left. */
const asksToStay = (page) => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

/** Chromium's pickers, answered with one file that all of a context's tabs share. */
async function onDisk(context) {
  const disk = { text: '', modified: 0, asked: 0, answer: 'yes' };
  await context.exposeFunction('disk', (changes) => Object.assign(disk, changes));
  await context.addInitScript(() => {
    const handle = {
      name: 'class.json',
      requestPermission: async () => 'granted',
      async getFile() {
        const { text, modified } = await window.disk({});
        return new File([text], handle.name, { lastModified: modified });
      },
      async createWritable() {
        const { answer, modified } = await window.disk({});
        if (answer === 'full') throw new DOMException('', 'QuotaExceededError');
        const parts = [];
        return new WritableStream({
          write: (part) => void parts.push(part),
          close: async () => void (await window.disk({ text: await new Blob(parts).text(), modified: modified + 1 })),
        });
      },
    };
    window.showOpenFilePicker = async () => [handle];
    window.showSaveFilePicker = async () => {
      const { asked, answer } = await window.disk({});
      await window.disk({ asked: asked + 1 });
      if (answer === 'cancel') throw new DOMException('', 'AbortError');
      return handle;
    };
  });
  return disk;
}

async function save(page) {
  await button(bar(page), 'Save to a file').press('Enter');
  await expect(bar(page)).toContainText('Saved as');
}

test('with storage full, pasted links, an opened link and a list each stay, and go to a file', async ({ page }) => {
  await fillDatabase(page);
  await withoutFilePickers(page);
  await page.goto('/#/hand-ins');
  await showEverything(page);
  await paste(page, handInLink('Di'), '1 hand-in added.');
  await page.evaluate(() => sessionStorage.setItem('isFull', 'yes'));

  const links = `${handInLink('Ana')} ${handInLink('Ben')}`;
  await paste(page, links, 'That could not be saved.');
  await expect(page.getByRole('textbox')).toHaveValue(links);
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(page);
  const pasted = await downloaded(page, 'Save these hand-ins to a file');
  expect(namesIn((await downloaded(page, 'Save to a file')).text)).toEqual(['Di']);

  await tab(page, 'Class list');
  await page.getByLabel('Names', { exact: true }).fill('Eve\nFay');
  await button(page, 'Save list').press('Enter');
  expect((await downloaded(page, 'Save these names to a file')).text).toBe('Eve\nFay\n');
  await expect(page.getByLabel('Names', { exact: true })).toHaveValue('Eve\nFay');

  await page.goto(`/${hashOf(handInLink('Cy'))}`);
  await expect(heading(page, 'Nothing was added')).toBeVisible();
  const opened = await downloaded(page, 'Save these hand-ins to a file');

  await page.evaluate(() => sessionStorage.removeItem('isFull'));
  await page.goto('/#/hand-ins');
  await paste(page, `${pasted.text} ${opened.text}`, '3 hand-ins added.');
});

test('a file that is refused leaves no empty class, which could be saved over it', async ({ page }) => {
  const file = yearsFile({ children: 2, weeks: 1, sums: 2 });
  await withoutFilePickers(page);
  await page.goto('/#/class/class');
  await openClassFile(page, file.replace(/"payload":"\w{20}/, '"payload":"'));
  await expect(page.getByRole('alert')).toHaveCount(2);
  await page.reload();
  await openClassFile(page, file);
  await expect(heading(page, 'Homework: 2 of 2 are in')).toBeVisible();
});

test('a class’s key that cannot be stored is offered as a file, which opens the class', async ({ page, device }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  const code = await openClassIn(page, '/');
  await expect(page.getByText('could not store the class’s key')).toBeVisible();
  const { text } = await downloaded(page, 'Save the key to a file');
  const other = await device();
  await other.goto(text.trim().split('\n').at(-1));
  await expect(other).toHaveURL(new RegExp(`/teach/${code}/week$`));
});

test('a browser that promises nothing shows what the file lacks, and writes the same file after a reload', async ({
  page,
}) => {
  await promiseToKeep(page, false);
  // A handle to the browser's own private folder is a real one, which its database can keep.
  await page.addInitScript(() => {
    window.theFile = async () => (await navigator.storage.getDirectory()).getFileHandle('5B.json', { create: true });
    window.showSaveFilePicker = () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return window.theFile();
    };
  });
  const saved = () => page.evaluate(async () => (await (await window.theFile()).getFile()).text());
  await page.goto('/#/hand-ins');
  await showEverything(page);
  await expect(bar(page)).toBeHidden();
  await tab(page, 'Class list');
  await saveList(page, 'Ana\nBen');
  await tab(page, 'This week');
  await paste(page, handInLink('Ana'), '1 hand-in added.');
  await expect(bar(page)).toContainText('Not in a file yet: 1 hand-in and 2 new children.');
  await expect(bar(page)).toBeInViewport();
  await expectAccessible(page);
  await save(page);
  expect(namesIn(await saved())).toEqual(['Ana', 'Ben']);

  await page.reload();
  await showEverything(page);
  await expect(bar(page)).toBeHidden();
  await openChild(page, 'Ben');
  await confirm(page, 'Delete this child');
  await expect(bar(page)).toContainText('Not in its file yet: 1 change.');
  await save(page);
  expect(namesIn(await saved())).toEqual(['Ana']);
  expect(await page.evaluate(() => sessionStorage.asked)).toBe('1');
});

test('over plain HTTP, the file is a download that opens again', async ({ page, server }) => {
  await page.goto(`http://laptop.test:${server.port}/#/hand-ins`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await paste(page, handInLink('Ana'), '1 hand-in added.');
  await expect(bar(page)).toContainText('Not in a file yet');
  const { text } = await downloaded(page, 'Save to a file');
  await link(page, 'Your classes').click();
  await openClassFile(page, text);
  await expect(page.getByText('1 was counted already.')).toBeVisible();
});

test('a browser that promises to keep a class does not press for its file', async ({ page }) => {
  await promiseToKeep(page, true);
  await page.goto('/#/hand-ins');
  await paste(page, handInLink('Ana'), '1 hand-in added.');
  await tab(page, 'Settings');
  await expect(page.getByText('Not in a file yet: 1 hand-in and 1 new child.')).toBeVisible();
  await expect(bar(page)).toBeHidden();
});

test('from a file, a class outlives a reload, and the next local file in the tab can read none of it', async ({
  page,
}, info) => {
  await page.goto(`${FILE}#/hand-ins`);
  const sent = handInLink('Wilhelmina');
  await paste(page, sent, '1 hand-in added.');
  const id = page.url().split('/').at(-2);
  await page.goto(`${FILE}#/`);
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  expect(asked).toEqual(['beforeunload']);
  await expect(button(page, 'Play alone')).toBeVisible();
  expect(await asksToStay(page)).toBe(true);
  await page.getByText('Teach a class', { exact: true }).click();
  await link(page, 'Carry on with this class').click();
  await showEverything(page);
  await expectScores(page, { Wilhelmina: '1 of 2' });

  writeFileSync(info.outputPath('other.html'), '<!doctype html><title>Another file</title>');
  await page.goto(pathToFileURL(info.outputPath('other.html')).href);
  const found = await page.evaluate(async () => {
    const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await result(indexedDB.open('one-hundred:records'));
    const rows = await result(database.transaction('rows').objectStore('rows').getAll());
    const copy = atob(JSON.parse(sessionStorage['one-hundred:tab-rows']).data.text);
    return { state: history.state, text: JSON.stringify([rows, localStorage, sessionStorage, window.name]) + copy };
  });
  expect(found.state).toBeNull();
  for (const secret of ['Wilhelmina', id, sent.slice(-40)]) expect(found.text).not.toContain(secret);
});

test('from a file, the first release’s hand-ins leave shared storage only once a file has them', async ({
  page,
  context,
}) => {
  const disk = await onDisk(context);
  const left = () => page.evaluate(() => localStorage['one-hundred:hand-ins']);
  await page.goto(FILE);
  await page.evaluate((kept) => localStorage.setItem('one-hundred:hand-ins', kept), sample('hand-ins-1'));
  await page.goto(`${FILE}#/hand-ins`);
  await expect(bar(page)).toContainText('Not in a file yet');

  disk.answer = 'cancel';
  await button(page, 'Save to a file').press('Enter');
  await expect.poll(() => disk.asked).toBe(1);
  await expect(button(page, 'Save to a file')).toHaveAttribute('aria-busy', 'false');
  disk.answer = 'full';
  await button(page, 'Save to a file').press('Enter');
  await expect(page.getByRole('alert')).toContainText('The file could not be written.');
  expect([await left(), await asksToStay(page)]).toEqual([sample('hand-ins-1'), true]);

  disk.answer = 'yes';
  await save(page);
  expect(namesIn(disk.text)).toEqual(['Ana', 'Benjamin', 'Benny', 'Zoë']);
  expect([await left(), await asksToStay(page)]).toEqual([undefined, false]);
});

test('from a file, a link in a new tab asks for its class’s file, and two tabs that save it lose nothing', async ({
  page,
  context,
}) => {
  const disk = await onDisk(context);
  await page.goto(`${FILE}#/hand-ins`);
  await paste(page, handInLink('Ana'), '1 hand-in added.');
  await save(page);
  const homework = { ...HOMEWORK, class: readClassFile(disk.text).id };

  const second = await context.newPage();
  await second.goto(FILE + hashOf(handInLink('Ben', '7x8', { homework })));
  await expect(heading(second, 'Add this hand-in to its class')).toBeVisible();
  await expectAccessible(second);
  await button(second, 'Open a class file').click();
  await expect(bar(second)).toContainText('Not in its file yet: 1 hand-in and 1 new child.');
  await save(second);

  await paste(page, handInLink('Cy'), '1 hand-in added.');
  await save(page);
  expect([namesIn(disk.text), disk.asked]).toEqual([['Ana', 'Ben', 'Cy'], 1]);
});

test('weeks of hand-ins for 300 children open, and are saved again whole', async ({ page }) => {
  const weeks = sweep(2, 40);
  const year = yearsFile({ children: 300, weeks, sums: 2 });
  expect(year.length).toBeGreaterThan(150_000 * weeks);
  await withoutFilePickers(page);
  await page.goto(`${FILE}#/teach`);
  await openClassFile(page, year);
  await expect(page.getByText(`${(300 * weeks).toLocaleString('en')} hand-ins added.`)).toBeVisible({
    timeout: 180_000,
  });
  await expect(bar(page)).toBeHidden();
  await tab(page, 'Settings');
  const payloads = (text) =>
    readClassFile(text)
      .sources.map(({ payload }) => payload)
      .sort()
      .join();
  expect(payloads((await downloaded(page, 'Save to a file')).text) === payloads(year)).toBe(true);
  await button(page, 'Move to a server').click();
  await expect(page.getByRole('alert')).toContainText('holds 120 children');
});

test('deleting everything names and counts what will go, and offers its files first', async ({ page }) => {
  await withoutFilePickers(page);
  await page.goto('/');
  await page.evaluate((kept) => localStorage.setItem('one-hundred:facts', kept), sample('facts-1'));
  await page.reload();
  await page.goto('/#/hand-ins');
  await paste(page, `${handInLink('Ana')} ${handInLink('Ben')}`, '2 hand-ins added.');
  await openClassIn(page, '/');
  await page.goto('/#/privacy');
  await button(page, 'Delete everything on this device').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([
    'My class: 2 children and 2 hand-ins. Not in a file yet',
    'its key. The class stays on the server',
    /The facts and stars of \d players?: \w/,
  ]);
  await expectAccessible(page);
  const { text } = await downloaded(page, 'Save to a file');
  await expect(page.getByText('All of it is in its file')).toBeVisible();
  expect(readProgressFile((await downloaded(page, 'Save their facts to a file')).text).ok).toBe(true);

  await button(page, 'Yes, delete everything').click();
  await expect(page.getByRole('alert')).toContainText('has been deleted');
  await page.goto('/#/teach');
  await expect(page.getByRole('list', { name: 'Your classes' })).toBeHidden();
  await openClassFile(page, text);
  await expect(page.getByText('2 hand-ins added.')).toBeVisible();
});

test('“show me everything” ends at a projector’s page, at another class, and after an hour untouched', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('/#/hand-ins');
  await paste(page, handInLink('Ana'), '1 hand-in added.');
  const address = page.url();
  const leavings = {
    projector: () =>
      link(page, 'Whole class')
        .click()
        .then(() => page.goBack()),
    'another class': async () => {
      await page.goto(`/${hashOf(handInLink('Ben', '7x8', { homework: { ...HOMEWORK, class: 'other' } }))}`);
      await expect(page).toHaveURL(/other/);
      await expect(question(page)).toBeVisible();
      await page.goto(address);
    },
    'an hour': () => page.clock.fastForward('01:01:00'),
    'the first release’s answer': async () => {
      await page.evaluate(() => sessionStorage.setItem('one-hundred:mirrored', '{"version":1,"data":false}'));
      await page.reload();
    },
  };
  for (const [name, leave] of Object.entries(leavings)) {
    await showEverything(page);
    await expect(page.getByText('Finished: Ana')).toBeVisible();
    await leave();
    await expect(question(page), name).toBeVisible();
    await expect(page.getByText('Finished: Ana')).toBeHidden();
  }
});
