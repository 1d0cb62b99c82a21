import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { playUntil } from '../support/board.ts';
import { closeClients, join, openClass } from '../support/client.ts';
import { ENGINES } from '../support/engines.ts';
import { installed } from '../support/programs.ts';
import { startServer, type TestServer } from '../support/server.ts';

const SHOTS = 'test-results/engines';
const GAMES = ['classic', 'table-7', 'pick-two', 'brackets', 'thousand', 'tenths'];
const PATIENT = { timeout: 60_000, interval: 100 };

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
  mkdirSync(SHOTS, { recursive: true });
  return server.stop;
});

describe.for(ENGINES)('$name', ({ name: engine, open, installed: isHere }) => {
  if (!isHere) return test.skip('is not installed');
  let page: Awaited<ReturnType<typeof open>>;
  beforeAll(async () => {
    page = await open();
  });
  afterAll(() => page?.close());
  afterAll(closeClients);

  /** Finds a button or link by the start of its words, perhaps presses it, and gives its address. */
  const control = (name, press = false) =>
    page.evaluate(
      ([name, press]) => {
        const controls = [...document.querySelectorAll('a, button:not([aria-disabled="true"], :disabled)')];
        const found = controls.find((each) =>
          (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(name),
        );
        if (press) found?.click();
        return found ? (found.href ?? 'button') : '';
      },
      [name, press],
    );
  const press = (name) => vi.waitUntil(() => control(name, true), PATIENT);
  const shows = (words) => expect.poll(() => page.evaluate(() => document.body.textContent), PATIENT).toContain(words);
  const fill = (selector, value) =>
    page.evaluate(
      ([selector, value]) =>
        Object.assign(document.querySelector(selector), { value }).dispatchEvent(new Event('input', { bubbles: true })),
      [selector, value],
    );

  /** Goes on a slide at a time, as a clicker does, until the words show. */
  async function clickTo(words) {
    const text = () => page.evaluate(() => document.body.textContent.replaceAll('\u00a0', ' '));
    for (let before = await text(); !before.includes(words); before = await text()) {
      await page.evaluate(() =>
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true })),
      );
      await expect.poll(text, PATIENT).not.toBe(before);
    }
  }

  const playTo = (name, how) => playUntil(page, { isVisible: () => control(name) }, how);

  /** Keeps a picture to look at, of a screen that has not crashed and does not spill sideways. */
  async function look(name) {
    const still = () =>
      document.getAnimations().every((each) => each.playState !== 'running' || each.effect.getTiming().iterations > 99);
    await vi.waitUntil(() => page.evaluate(still), PATIENT);
    writeFileSync(`${SHOTS}/${engine}-${name}.png`, await page.screenshot(), 'base64');
    const seen = await page.evaluate(() => ({
      drawn: document.querySelector('main') !== null,
      spills: document.documentElement.scrollWidth > innerWidth,
    }));
    expect(seen).toEqual({ drawn: true, spills: false });
  }

  test('plays a round alone', async () => {
    await page.goto(`${server.url}/`);
    await vi.waitUntil(() => control('Play alone'), PATIENT);
    await look('home');
    await press('Play alone');
    await playTo('Check');
    await look('sum');
    await playTo('Ask the coach');
    await look('choice');
    await press('Ask the coach');
    await shows('Show the numbers');
    await look('coach');
    await playTo('Next round');
    await look('result');
    await press('Menu');
    await shows('Sounds');
    await look('menu');
  });

  test.for(GAMES)('plays %s to its end', async (game) => {
    // A game that was left unfinished would be carried on instead.
    await page.goto(`${server.url}/?before=${game}#/privacy`);
    await shows('Delete');
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${server.url}/?game=${game}&rounds=1&seed=engines#/`);
    await press('Play alone');
    await playTo('Check');
    await look(`${game}-sum`);
    await playTo('Play again');
    await look(`${game}-end`);
    const { log } = await page.evaluate(() => JSON.parse(localStorage['one-hundred:game']).data);
    expect(log[0].settings.game ?? 'classic').toBe(game);
    expect(log.some(({ type, by }) => type === 'solved' && by === log[0].players[0].id)).toBe(true);
  });

  test('teaches a lesson by clicker, plays its game with the whole class, and adds to the bridge', async () => {
    await page.goto(`${server.url}/#/lessons`);
    await press('Open lesson 3');
    await shows('We find the gap to 100 first');
    await look('lesson');
    await clickTo('Take 4 × 9 = 36, and stand on 99.');
    await look('lesson-problem');
    await clickTo('Start playing');
    await press('Start playing');
    await press('Deal');
    await press('Show the totals');
    await look('lesson-game');
    await press('Closing problem');
    await shows('You are on 58.');
    await clickTo('How many planks did your group keep?');
    await fill('input[type=number]', '812');
    await page.evaluate(() => document.querySelector('input[type=number]').form.requestSubmit());
    await shows('Our bridge has 812 planks.');
    await look('lesson-bridge');
  });

  test('runs a class as its teacher', async () => {
    await page.goto(`${server.url}/#/teach`);
    await press('Open class');
    const invite = await vi.waitUntil(() => control('Invite link'), PATIENT);
    for (const name of ['Ana', 'Ben']) await join(server.url, invite.split('/').pop(), { name });
    await shows('Ben');
    await look('joining');
    await press('Start');
    await shows('Table 1');
    await look('projector');
  });

  test('plays in a class as a pupil', async () => {
    const teacher = await openClass(server.url, { settings: { rounds: 1 } });
    await teacher.list('Cy', 'Zoë');
    await page.goto(`${server.url}/#/join/${teacher.code}`);
    await shows('Zoë');
    await look('names');
    await press('Zoë');
    await vi.waitUntil(() => teacher.view.pupils.some(({ away }) => !away), PATIENT);
    await teacher.teach({ type: 'start' });
    await playTo('Play again');
    await look('class-result');
  });

  test('sets a homework, does its first round and its facts, and reads the hand-in', async () => {
    await page.goto(`${server.url}/#/set-homework`);
    const homework = await vi.waitUntil(() => control('Homework link'), PATIENT);
    await look('set-homework');
    await page.goto(homework);
    await shows('First name');
    await fill('input[type=text]', 'Mina');
    await press('Start');
    await playTo('Next round');
    await page.goto(`${homework}/facts`);
    await playTo('Go to the', { keen: true });
    await page.goto(homework);
    await vi.waitUntil(() => control('Hand in'), PATIENT);
    await look('homework');
    await press('Hand in');
    await page.goto(await vi.waitUntil(() => control('Hand-in link'), PATIENT));
    await press('No: show me everything');
    await shows('Mina');
    await look('report');
  });

  test.runIf(engine === 'firefox' && installed(['pdfinfo'], 'the printed pages in Firefox')).for([
    ['Letter', 'letter'],
    ['A4', 'a4'],
  ])('prints the kit on as many %s pages as it says', async ([paper, format]) => {
    await page.goto(`${server.url}/#/print`);
    await shows('Print 13 pages');
    await page.evaluate(
      (paper) => [...document.querySelectorAll('label')].find((each) => each.textContent === paper).click(),
      paper,
    );
    const margin = { top: '0.5in', bottom: '0.5in', left: '0.5in', right: '0.5in' };
    const pdf = Buffer.from(await page.pdf({ format, margin }));
    expect(execFileSync('pdfinfo', ['-'], { input: pdf, encoding: 'utf8' })).toMatch(/^Pages: +13$/m);
  });
});
