import { mkdirSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { playUntil } from '../support/board.ts';
import { ENGINES } from '../support/engines.ts';
import { startServer, type TestServer } from '../support/server.ts';

const SHOTS = 'test-results/engines';
const PATIENT = { timeout: 60_000, interval: 100 };

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
  mkdirSync(SHOTS, { recursive: true });
  return server.stop;
});

describe.for(ENGINES)('$name', ({ name: engine, open, installed }) => {
  if (!installed) return test.skip('is not installed');
  let page: Awaited<ReturnType<typeof open>>;
  beforeAll(async () => {
    page = await open();
  });
  afterAll(() => page?.close());

  /** Finds a button or link by the start of its words, perhaps presses it, and gives its address. */
  const control = (name, press = false) =>
    page.evaluate(
      ([name, press]) => {
        const controls = [...document.querySelectorAll('a, button:not([aria-disabled="true"], :disabled)')];
        const found = controls.find(({ textContent }) => textContent.trim().startsWith(name));
        if (press) found?.click();
        return found ? (found.href ?? 'button') : '';
      },
      [name, press],
    );
  const press = (name) => vi.waitUntil(() => control(name, true), PATIENT);
  const playTo = (name) => playUntil(page, { isVisible: () => control(name) });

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
    await playTo('Next round');
    await look('result');
    await press('Menu');
    await vi.waitUntil(() => control('How to play'), PATIENT);
    await look('menu');
  });
});
