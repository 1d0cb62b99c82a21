// What a child downloads from opening the page to the first deal, and how quickly the board answers a tap.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { lookAt, sensibleStep, spotsOfButtons } from '../../test/support/board.ts';
import { seedChance } from '../../test/support/browser.ts';
import { downloadToFirstDeal } from '../../test/support/download.ts';
import { startServer } from '../../test/support/server.ts';

const { values: flags } = parseArgs({
  options: {
    game: { type: 'string', multiple: true, default: ['classic', 'brackets'] },
    rounds: { type: 'string', default: '3' },
  },
});

const CPU_SLOWDOWN = 4;
const BARE_TAPS = 60;
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

async function measureDownload(browser, url, locale, playAlone) {
  const page = await browser.newPage({ locale, serviceWorkers: 'block' });
  const { code, all, files } = await downloadToFirstDeal(page, url, playAlone);
  await page.close();
  console.log(
    `To the first deal (${locale}): ${kilobytes(code)} of script and style (limit 70), ${kilobytes(all)} in all (limit 160), ${files.length} files, gzipped`,
  );
}

/** Runs in the page. Both times are from the finger lifting to the task after a frame, which runs once it is painted. */
function timeTaps() {
  globalThis.taps = [];
  let tap = null;
  // A named function would be wrapped by tsx in a helper that the page does not have.
  globalThis.atNextPaint = (timed, name) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => (timed[name] = performance.now() - timed.at);
      port2.postMessage(0);
    });
  addEventListener(
    'click',
    ({ timeStamp, target }) => {
      tap = { at: timeStamp, on: target.closest('button')?.textContent };
      taps.push(tap);
      atNextPaint(tap, 'reply');
    },
    true,
  );
  // A tap that has been taken is followed by the next question, which has other words.
  new MutationObserver((changes) => {
    if (!tap) return;
    tap.isMove ||= changes.some(({ attributeName, oldValue }) => attributeName && oldValue === null);
    if (!tap.isMove || !changes.some(({ type }) => type !== 'attributes')) return;
    atNextPaint(tap, 'question');
    tap = null;
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['data-taken'],
    attributeOldValue: true,
  });
}

async function openSlowed(browser, open) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 650 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  await page.addInitScript(timeTaps);
  await open(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

async function tapAt(page, spot) {
  await page.touchscreen.tap(...spot);
  await sleep(300);
}

/** The first tap is left out: it only starts the game. */
async function closeWithTaps(page) {
  const timed = await page.evaluate(() => taps.slice(1));
  await page.close();
  return timed;
}

async function tapBareButton(browser) {
  const html = `<button onclick="this.append('!')" style="padding: 50px">`;
  const page = await openSlowed(browser, (page) => page.goto(`data:text/html,${html}`));
  for (let taps = 0; taps <= BARE_TAPS; taps++) await tapAt(page, [40, 40]);
  return closeWithTaps(page);
}

async function playMatch(browser, url, game) {
  const page = await openSlowed(browser, async (page) => {
    await seedChance(page, 1);
    await page.goto(`${url}?game=${game}&rounds=${flags.rounds}#/together`);
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByRole('button', { name: 'Roll' }).waitFor();
  });
  for (let seen = await lookAt(page); !seen.buttons.includes('Play again'); seen = await lookAt(page)) {
    const step = seen.settled && sensibleStep(seen);
    const names = !step ? [] : step.type ? [...step.type, 'Check'] : [step.press ?? `card ${step.card}`];
    // Playwright's own locators would run on the slowed page while it is answering, so taps go by position.
    for (const name of names) await tapAt(page, (await spotsOfButtons(page))[name]);
    await sleep(200);
  }
  return closeWithTaps(page);
}

/** Gives the 95th percentile. */
function report(what, taps, measure) {
  const times = taps.flatMap((tap) => tap[measure] ?? []).sort((a, b) => a - b);
  const at = (share) => Math.round(times[Math.ceil(share * times.length) - 1]);
  console.log(
    `${what}, ${times.length} taps: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`,
  );
  return at(0.95);
}

async function measureTaps(browser, url) {
  console.log(`With the CPU slowed ${CPU_SLOWDOWN} times:`);
  const bare = report('Tap to paint on a page with one button', await tapBareButton(browser), 'reply');
  for (const game of flags.game) {
    const taps = await playMatch(browser, url, game);
    const reply = report(`Tap to paint in ${game}`, taps, 'reply');
    console.log(`  At the 95th percentile, that is ${(reply / bare).toFixed(1)} times a bare button's (aim: 3)`);
    report('  A move to its next question', taps, 'question');
    const slowest = taps.sort((a, b) => b.reply - a.reply).slice(0, 10);
    console.log(`  Slowest to paint: ${slowest.map(({ on, reply }) => `"${on}" ${Math.round(reply)}`).join(', ')}`);
  }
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
