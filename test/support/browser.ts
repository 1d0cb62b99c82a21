import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect } from '@playwright/test';
import { embedServer } from './embedded-server.ts';

export { controlClock } from './page-clock.ts';
export { expect };

export const SIZES = {
  laptop: { width: 1366, height: 650 },
  'small laptop': { width: 1024, height: 700 },
  tablet: { width: 768, height: 950 },
  phone: { width: 390, height: 664 },
  'small phone': { width: 360, height: 640 },
  'phone on its side': { width: 780, height: 390 },
};

/** Pages get the worker's own server as their base, and fail the test if they throw or call another host. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await embedServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const faults = await prepare(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Seeds a context's deals, and gives a list that fills with its uncaught errors, policy violations and requests to other hosts. */
export async function prepare(context) {
  await seedChance(context, 1);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on('console', (message) => {
    if (/Content Security Policy|^\w*Error\b/.test(message.text())) faults.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && !/^(localhost|127\.[\d.]+|.+\.test)$/.test(hostname)) faults.push(request.url());
  });
  return faults;
}

/**
 * Makes a tab's dice and cards the same on every run, and different after each reload. It replaces an earlier seed.
 * Ids and keys, which are drawn as bytes, stay random, since tabs that shared them would be taken for one another.
 */
export function seedChance(pageOrContext, seed) {
  return pageOrContext.addInitScript((start) => {
    crypto.getRandomValues = (array) => {
      if (!(array instanceof Uint32Array)) return Crypto.prototype.getRandomValues.call(crypto, array);
      // Not through `setItem`, which tests break to stand for a full device.
      sessionStorage.chance = (Math.imul(Number(sessionStorage.chance ?? start), 1664525) + 1013904223) >>> 0;
      return array.fill(sessionStorage.chance >>> 9);
    };
  }, seed);
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Presses a button by keyboard. Two clicks on one button would be a double tap, on a machine that is quick enough. */
export async function press(within, name) {
  await expect(button(within, name)).toBeEnabled();
  await button(within, name).press('Enter');
}

/** No box that holds a control hides an overflow at its side. Bringing the control into view would slide it, with no bar to slide it back. */
export async function expectNoSliding(page) {
  const sliding = await page.evaluate(() =>
    [...document.querySelectorAll(':has(a, button, input)')]
      .filter((box) => getComputedStyle(box).overflowX === 'hidden' && box.clientWidth > 1)
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `${box.cloneNode().outerHTML} by ${box.scrollWidth - box.clientWidth} px`),
  );
  expect(sliding).toEqual([]);
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** The screen passes axe as it stands. In `test:full` it also keeps its contrast in dark and forced colours, and reflows. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};undefined`);
  const violations = (runOnly) =>
    page.evaluate(async (runOnly) => {
      const found = await window.axe.run({ runOnly, resultTypes: ['violations'] });
      return found.violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, runOnly);
  expect(await violations(WCAG)).toEqual([]);
  await expectNoSliding(page);
  if (!process.env.FULL) return;
  for (const media of [{ colorScheme: 'dark' }, { colorScheme: 'light', forcedColors: 'active' }]) {
    await page.emulateMedia(media);
    expect(await violations(['color-contrast', 'link-in-text-block'])).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: 'light', forcedColors: 'none' });

  const size = page.viewportSize();
  // The second is a laptop at 200% zoom.
  for (const small of [
    { width: 320, height: 568 },
    { width: 683, height: 325 },
  ]) {
    await page.setViewportSize(small);
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(small.width);
  }
  await page.setViewportSize(size);
}
