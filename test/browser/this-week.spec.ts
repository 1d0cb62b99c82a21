import { button, expect, expectAccessible, test } from '../support/browser.ts';
import { closeClients, join, openClass } from '../support/client.ts';
import { heading, link } from '../support/devices.ts';
import { confirm } from '../support/teacher.ts';

test.afterEach(closeClients);

test('a class on paper moves on to its next lesson, and one that was marked by mistake comes back', async ({
  page,
}) => {
  await page.goto('/#/hand-ins');
  await button(page, 'Mark as taught').click();
  await expect(heading(page, 'Next lesson: 2.')).toBeVisible();
  await link(page, 'Lessons').click();
  await page.getByLabel('Taught').first().click();
  await expect(page.getByLabel('Taught').first()).not.toBeChecked();
  await expectAccessible(page);
  await link(page, 'My class').click();
  await expect(heading(page, 'Next lesson: 1.')).toBeVisible();
});

test('a lesson with devices goes to the tables, which fit the wall, and back to its closing problem', async ({
  page,
  server,
}) => {
  const teacher = await openClass(server.url);
  await Promise.all(Array.from({ length: 28 }, () => join(server.url, teacher.code)));
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto(`/#/teacher/${teacher.token}`);
  await page.waitForURL(/#\/teach\//);
  await page.goto(`/#/lessons/3/7?class=${teacher.code}&devices`);
  await button(page, 'On paper').waitFor();
  await button(page, 'Start playing').click();
  await button(page, 'Start').click();
  await expect(heading(page, 'Table 10')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);

  await confirm(page, 'End session');
  await link(page, 'Closing problem').click();
  await expect(heading(page, 'You are on 58.')).toBeVisible();

  await teacher.teach({ type: 'new-lesson' });
  await page.goto(`/#/teach/${teacher.code}`);
  await button(page, 'Whole class').click();
  await expect(heading(page, 'Pick two')).toBeVisible();
});
