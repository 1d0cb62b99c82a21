import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { button } from './browser.ts';
import { link } from './devices.ts';

/** From Home to the projector view of a new class. Resolves to its code. */
export async function openClassIn(page, url) {
  await page.goto(url);
  await page.getByText('Teach a class', { exact: true }).click();
  await button(page, 'Open class').click();
  return (await link(page, 'Invite link').getAttribute('href')).split('/').at(-1);
}

/** Answers the question that stands before all but the projector's view. */
export const showEverything = (page) => button(page, 'No: show me everything').click();

/** Presses a button that asks again before it acts, and says yes. */
export async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole('dialog'), name).click();
}

/** The file that a button downloads: its name, its text, and its rows by heading. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const text = await readFile(await download.path(), 'utf8');
  return {
    name: download.suggestedFilename(),
    text,
    rows: Papa.parse(text, { header: true, skipEmptyLines: true }).data,
  };
}
