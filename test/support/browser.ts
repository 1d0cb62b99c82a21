import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { startServer } from './server.ts';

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
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const faults = watchForFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** A list that fills with a context's uncaught errors, policy violations and requests to other hosts. */
export function watchForFaults(context) {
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

/** Makes the page's dice, cards and ids the same on every run, and different after each reload. */
export function seedChance(pageOrContext, seed) {
  return pageOrContext.addInitScript((start) => {
    crypto.getRandomValues = (array) => {
      let state = Number(sessionStorage.chance ?? start);
      for (let index = 0; index < array.length; index++) {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        array[index] = state >>> 9;
      }
      sessionStorage.chance = state;
      return array;
    };
  }, seed);
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** The screen passes axe as it stands. In `test:full` it also keeps its contrast in dark and forced colours, and reflows. */
export async function expectAccessible(page) {
  const violations = async (axe) =>
    (await axe.setLegacyMode().analyze()).violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  const axe = () => new AxeBuilder({ page }).options({ resultTypes: ['violations'] });
  expect(await violations(axe().withTags(WCAG))).toEqual([]);
  if (!process.env.FULL) return;
  for (const media of [{ colorScheme: 'dark' }, { colorScheme: 'light', forcedColors: 'active' }]) {
    await page.emulateMedia(media);
    expect(await violations(axe().withRules(['color-contrast', 'link-in-text-block']))).toEqual([]);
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
