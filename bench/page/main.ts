// What a child downloads from opening the page to the first deal, and how quickly the board answers a tap.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { lookAt, sensibleStep, spotsOfButtons } from '../../test/support/board.ts';
import { downloadToFirstDeal } from '../../test/support/download.ts';
import { startServer } from '../../test/support/server.ts';

const CPU_SLOWDOWN = 4;
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

async function measureDownload(browser, url, locale, playAlone) {
  const page = await browser.newPage({ locale, serviceWorkers: 'block' });
  const { code, all, files } = await downloadToFirstDeal(page, url, playAlone);
  await page.close();
  console.log(
    `To the first deal (${locale}): ${kilobytes(code)} of script and style (limit 70), ${kilobytes(all)} in all (limit 160), ${files.length} files, gzipped`,
  );
}

async function measureTaps(browser, url) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 650 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  await page.addInitScript(() => {
    globalThis.tapTimes = [];
    // From the finger lifting to the task after the next frame, which runs once that frame has been painted.
    addEventListener(
      'click',
      ({ timeStamp }) => {
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => tapTimes.push(performance.now() - timeStamp);
          port2.postMessage(0);
        });
      },
      true,
    );
  });
  await page.goto(`${url}#/together`);
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByRole('button', { name: 'Roll' }).waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  // Playwright's own locators would run on the slowed page while it is answering, so taps go by position.
  async function tap(name) {
    await page.touchscreen.tap(...(await spotsOfButtons(page))[name]);
    await sleep(300);
  }
  for (let seen = await lookAt(page); !seen.buttons.includes('Play again'); seen = await lookAt(page)) {
    const step = seen.settled && sensibleStep(seen);
    for (const name of step?.type ? [...step.type, 'Check'] : step ? [step.press] : []) await tap(name);
    await sleep(200);
  }

  const inMatch = await reportTaps(page, 'in a match');

  await page.goto(`data:text/html,<button onclick="this.append('!')" style="padding: 50px">`);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  for (let taps = 0; taps < 40; taps++) {
    await page.touchscreen.tap(40, 40);
    await sleep(300);
  }
  const bare = await reportTaps(page, 'on a page with one button');
  console.log(`At the 95th percentile, a tap takes ${(inMatch / bare).toFixed(1)} times a bare button's (aim: 3)`);
}

/** Gives the 95th percentile. */
async function reportTaps(page, where) {
  const times = (await page.evaluate(() => tapTimes)).slice(1).sort((a, b) => a - b);
  const at = (share) => Math.round(times[Math.ceil(share * times.length) - 1]);
  console.log(
    `Tap to paint ${where}, CPU slowed ${CPU_SLOWDOWN} times, ${times.length} taps: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`,
  );
  return at(0.95);
}

const server = await startServer();
const browser = await chromium.launch(await launchOptions());
try {
  await measureDownload(browser, server.url, 'en', 'Play alone');
  await measureDownload(browser, server.url, 'es', /^Jugar (a )?sol/);
  await measureTaps(browser, server.url);
} finally {
  await browser.close();
  await server.stop();
}
