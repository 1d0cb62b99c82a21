import { setTimeout as sleep } from 'node:timers/promises';
import { lookAt, sensibleStep, takeStep } from './board.ts';
import { test as base, button, expect, prepare } from './browser.ts';
import { channelTo, closeLines, until } from './channel.ts';
import { closeClients } from './client.ts';
import { embedServer } from './embedded-server.ts';
import { startNetwork } from './network.ts';
import { startServer } from './server.ts';

/** Adds `device()`, a page on a device of its own, and a `network()`, `ownServer()` and `ownProcess()` that end with the test. */
export const test = base.extend({
  // It names the others so that they outlast the devices.
  device: async ({ browser, ownServer: _server, ownProcess: _process, network: _network }, use) => {
    const devices = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      devices.push({ context, faults: await prepare(context) });
      return context.newPage();
    });
    closeClients();
    closeLines();
    for (const { context } of devices) await context.close();
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
  network: stoppedAfterwards(startNetwork),
  ownServer: stoppedAfterwards(embedServer),
  ownProcess: stoppedAfterwards(startServer),
});

function stoppedAfterwards(start) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  return async ({}, use) => {
    const started = [];
    await use(async (...options) => {
      started.push(await start(...options));
      return started.at(-1);
    });
    for (const each of started) await each.stop();
  };
}

export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name });
export const nameField = (page) => page.getByLabel('First name (if you like)');
export const codeField = (page) => page.getByLabel('Got a code');
export const people = (page) =>
  page
    .getByRole('list', { name: 'Who is here' })
    .getByRole('listitem')
    .filter({ has: page.locator('img') });
export const reconnecting = (page) => page.getByText('Reconnecting…');

/** Presses "Play online", and gives the new table's code. */
export async function makeTable(page, url = '') {
  await page.goto(`${url}/`);
  await link(page, 'Play online').click();
  return (await link(page, 'Invite link').getAttribute('href')).split('/').at(-1);
}

export async function joinAs(page, code, name, url = '') {
  await page.goto(`${url}/#/join/${code}`);
  await nameField(page).fill(name);
  await button(page, 'Join').click();
  await expect(button(page, 'Join')).toBeHidden();
}

/** What the server holds for the child on this page, asked for over a connection of its own. */
export async function truthFor(page, url) {
  const { data } = await page.evaluate(() => JSON.parse(sessionStorage['one-hundred:ticket-in-use']));
  const channel = channelTo(url);
  channel.enter({ as: 'player', ...data.using });
  const { snapshot } = await until(channel, (state) => state.snapshot);
  channel.close();
  return snapshot;
}

/** Lets every page take its turns until the locator is on its screen. */
export async function playTogether(pages, locator) {
  for (;;) {
    // Look before asking, or a "Next round" that was waited for could appear in between and be pressed.
    const seen = await Promise.all(pages.map(lookAt));
    if (await locator.isVisible()) return;
    await Promise.all(pages.map((page, index) => tap(page, seen[index])));
  }
}

/** Plays until one of `wanted` is asked a sum, and gives that page and its sum. */
export async function playToASum(wanted, others = []) {
  const pages = [...wanted, ...others];
  for (;;) {
    const seen = await Promise.all(pages.map(lookAt));
    const found = wanted.findIndex((_, index) => seen[index].sum);
    if (found >= 0) return { page: wanted[found], asked: seen[found].sum };
    await Promise.all(pages.map((page, index) => tap(page, seen[index])));
  }
}

async function tap(page, seen) {
  const step = sensibleStep(seen);
  if (step) await takeStep(page, seen, step);
  await sleep(step ? 20 : 100);
}

/** Moves a page's clock on with no timer firing, which is all that a sleeping device notices. */
export function sleepThrough(page, ms) {
  return page.evaluate((by) => {
    const { now } = Date;
    Date.now = () => now() + by;
  }, ms);
}

/** A double tap whose second half lands on the named button of the dialog that its first half opens. */
export function doubleTapOnto(opener, name) {
  return opener.evaluate(async (element, wanted) => {
    const under = () =>
      [...document.querySelectorAll('dialog[open] button')].find(({ textContent }) => textContent === wanted);
    element.click();
    // No timer can fire before this resolves, however slow the computer is.
    await new Promise((drawn) =>
      new MutationObserver(() => under() && drawn()).observe(document.body, { childList: true, subtree: true }),
    );
    under().click();
  }, name);
}
