import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { openAt } from '../../test/support/board.ts';
import { startServer } from '../../test/support/server.ts';

const FRAME_MS = 1000 / 60;
const SLOWDOWN = 4;
const RUNS = 3;
const READING_MS = 3000;

/** Asks the coach about Player 1's slowest first decision, on fresh pages with the CPU slowed. */
export async function measureFrames() {
  const server = await startServer();
  const browser = await chromium.launch(await launchOptions());
  try {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await onFreshPage(browser, server.url));
    console.log(`Frames dropped with the CPU slowed ${SLOWDOWN} times, on ${RUNS} fresh pages (target 0):`);
    for (const name of Object.keys(runs[0])) {
      const each = (count) => runs.map((run) => Math.round(count(run[name]))).join(', ');
      console.log(`  ${name}: ${each(dropped)}, in ${each(length)} ms`);
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function onFreshPage(browser, baseURL) {
  const page = await browser.newPage({ baseURL, viewport: { width: 1366, height: 650 }, serviceWorkers: 'block' });
  await openAt(page, { deck: 'AS 2H AH 2D AD AC', moves: ['1 × 2'], solve: true });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  async function press(name, done) {
    const button = page.getByRole('button', { name, exact: true, disabled: false });
    await button.focus();
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)).then(() => {}),
    );
    const frames = await button.evaluate(watchFrames, done);
    await page.keyboard.press('Escape');
    return frames;
  }

  // A child reads the question before asking, and the coach gets ready meanwhile.
  await page.waitForTimeout(READING_MS);
  const first = await press('Ask the coach', 'dialog[open] strong');
  const again = await press('Ask the coach', 'dialog[open] strong');
  const menu = await press('Menu', 'dialog[open]');
  await page.close();
  return {
    'the first ask, from the tap to the advice': first,
    'asking again': again,
    'opening the Menu, to compare': menu,
  };
}

/** Runs in the page. It presses the button, and notes each frame until what `done` selects has been drawn. */
async function watchFrames(button, done) {
  const frames = [];
  for (let framesLeft = 2; framesLeft > 0; framesLeft -= document.querySelector(done) ? 1 : 0) {
    frames.push({ at: await new Promise(requestAnimationFrame) });
    if (frames.length === 1) setTimeout(() => button.click());
  }
  return frames;
}

function length(frames) {
  return frames.length > 0 ? frames.at(-1).at - frames[0].at : 0;
}

function dropped(frames) {
  return length(frames) / FRAME_MS - Math.max(0, frames.length - 1);
}
