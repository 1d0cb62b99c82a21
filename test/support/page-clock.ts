import { setTimeout as sleep } from 'node:timers/promises';

const controlled = new WeakSet();

/**
 * Takes over a page's clock, before the page is opened. Time runs on, and `playUntil` jumps it past every wait.
 * It is not for a page with a socket, which would take the jumps for silence from its server.
 */
export async function controlClock(page) {
  controlled.add(page.clock);
  await page.clock.install();
}

/** Stops a controlled clock, so that nothing happens by itself until `page.clock.runFor`. It first jumps `ahead`. */
export async function stopClock(page, ahead = 60_000) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + ahead);
}

/** Lets a page get on with whatever it is waiting for. */
export function letTimePass(page) {
  return controlled.has(page.clock) ? page.clock.fastForward(1000) : sleep(100);
}
