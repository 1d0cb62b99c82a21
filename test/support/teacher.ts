import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { button, expect, press } from './browser.ts';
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
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  const text = await readFile(await download.path(), 'utf8');
  return {
    name: download.suggestedFilename(),
    text,
    get rows() {
      return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
    },
  };
}

export const tab = (page, name) => link(page.getByRole('navigation'), name).click();

/** A child's button in Class list. */
export const listed = (page, name) => page.getByRole('list', { name: 'Children' }).getByRole('button', { name });

export async function openChild(page, name) {
  await tab(page, 'Class list');
  await page.getByRole('list', { name: 'Children' }).getByText(name, { exact: true }).click();
}

export async function saveList(page, names) {
  const field = page.getByLabel('Names', { exact: true });
  await field.fill(names);
  await press(page, 'Save list');
  await expect(field).toHaveValue('');
}

/** Opens This week's box for hand-ins, if it is shut. */
async function openHandIns(page) {
  const box = page.getByRole('textbox', { name: /^Paste hand-in links/ });
  await button(page, 'Add hand-ins').waitFor();
  if (!(await box.isVisible())) await button(page, 'Add hand-ins').click();
  return box;
}

/** Pastes hand-ins, and waits to be told what became of them. */
export async function paste(page, text, said) {
  await (await openHandIns(page)).fill(text);
  await press(page, 'Add hand-ins');
  await expect(page.getByText(said)).toBeVisible();
}

export async function pickFiles(page, ...texts) {
  const files = texts.map((text, at) => ({ name: `${at}.txt`, mimeType: 'text/plain', buffer: Buffer.from(text) }));
  await openHandIns(page);
  await page.locator('input[type=file]').setInputFiles(files);
}

/** Opens the report's table of every child, if it is shut. */
export async function openCounts(page, name = 'Every count for every child') {
  const summary = page.getByText(name, { exact: true });
  if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
}

/** Opens the report, and expects these children in it, each with their multiplications right first time. */
export async function expectScores(page, scores) {
  await tab(page, 'Report');
  await openCounts(page);
  const rows = page.getByRole('region', { name: 'Each child' }).locator('tbody tr');
  const shown = () => rows.evaluateAll((all) => all.map(({ cells }) => [cells[0].textContent, cells[4].textContent]));
  await expect.poll(async () => (await shown()).sort()).toEqual(Object.entries(scores).sort());
}

/** As in Safari, in Firefox and over plain HTTP, a class's file is then a download, and is opened by a file input. */
export const withoutFilePickers = (pageOrContext) =>
  pageOrContext.addInitScript(() => delete window.showOpenFilePicker);

/** Presses "Open a class file" on a page `withoutFilePickers`. */
export async function openClassFile(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a class file').click()]);
  await chooser.setFiles({ name: 'class.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}
