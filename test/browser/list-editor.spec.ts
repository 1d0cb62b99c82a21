import { pathToFileURL } from 'node:url';
import { button, expect, expectAccessible, test } from '../support/browser.ts';
import { startStaticHost } from '../support/static-host.ts';
import { listed, showEverything, tab } from '../support/teacher.ts';
import { workbook } from '../support/workbook.ts';

async function openEditor(page, home = '/') {
  await page.goto(`${home}#/teach`);
  await button(page, 'New class on this computer').click();
  await showEverything(page);
  await tab(page, 'Class list');
}

const pick = (page, name, buffer) =>
  page.locator('[type=file][accept*=xlsx]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

async function expectSaved(page, names) {
  await button(page, 'Save list').press('Enter');
  await expect(listed(page, /./)).toHaveText(names.map((name) => new RegExp(`^${name}`)));
}

test('every row is shown, and the teacher ticks, unticks and corrects', async ({ page }) => {
  await openEditor(page);
  const csv = 'Role,Forename,Surname\nstudent,René,Gil\nhelper,Jo,Hill\nstudent,Ana,Muñoz\nstudent,Ben,Fox';
  await pick(page, '5B.csv', Buffer.from(csv, 'latin1'));
  const rows = page.getByRole('region', { name: 'What will be saved' }).getByRole('listitem');
  await expect(rows).toHaveText([/left out: headings/, /letters lost/, /Jo.*not a pupil/, /Ana/, /Ben/]);
  await expect(page.getByRole('alert')).toContainText('not saved as UTF-8');
  await expectAccessible(page);

  await button(page, 'Save list').press('Enter');
  await expect(rows.nth(1).getByRole('textbox')).toBeFocused();
  await rows.nth(1).getByRole('textbox').fill('René');
  await rows.nth(2).getByRole('checkbox').check();
  await rows.nth(4).getByRole('checkbox').uncheck();
  await expect(page.getByText('2 rows are left out.')).toBeVisible();
  await expectSaved(page, ['Ana', 'Jo', 'René']);
});

test('a file that is no list says why and keeps what was typed, and the teacher picks a column', async ({ page }) => {
  await openEditor(page);
  await page.getByLabel('Names', { exact: true }).fill('Gil\tAna\nFox\tBen');
  for (const [name, buffer, cause] of [
    ['a.txt', Buffer.from('Cy\nDee', 'utf16le'), 'UTF-16'],
    ['a.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old .xls'],
    ['a.csv', Buffer.from(''), 'empty'],
    ['a.csv', Buffer.from('Cy\n'.repeat(2001)), '2,000 rows'],
  ]) {
    await pick(page, name, buffer);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.getByLabel('Which column').selectOption('2. Ana · Ben');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectSaved(page, ['Ana', 'Ben']);
});

test.describe('a workbook with a large sheet opens', () => {
  async function expectToOpen(page) {
    const sheets = { Marks: Array(1500).fill(Array(10).fill('10')), '5B': [['Forename'], ['Zoë'], ['Ana Sofía']] };
    await pick(page, 'Year 5.XLSX', workbook(sheets));
    await page.getByLabel('Which of the 2 sheets?').selectOption('5B');
    await expectSaved(page, ['Ana Sofía', 'Zoë']);
  }

  test('under the server’s policy, and its reader is fetched only then', async ({ page }) => {
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await openEditor(page);
    await expect(button(page, 'Save list')).toBeVisible();
    expect(asked.join()).not.toContain('name-workbook');
    await expectToOpen(page);
    expect(asked.join()).toContain('name-workbook');
  });

  test('from the single file', async ({ page }) => {
    await openEditor(page, pathToFileURL('dist/one-hundred.html').href);
    await expectToOpen(page);
  });

  test.describe('with a service worker', () => {
    test.use({ serviceWorkers: 'allow' });

    test('and no network', async ({ page }) => {
      const host = await startStaticHost();
      try {
        await page.clock.install();
        await page.goto(host.url);
        await page.clock.runFor(5000);
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        host.down = true;
        await openEditor(page, host.url);
        await expectToOpen(page);
      } finally {
        host.stop();
      }
    });
  });
});
