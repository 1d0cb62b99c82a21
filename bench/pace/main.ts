// How much of the time a child has nothing to do. A script plays the real page at a child's pace, on a clock that it turns.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { keenStep, lookAt, openAt, PEOPLE, takeStep } from '../../test/support/board.ts';
import { seedChance } from '../../test/support/browser.ts';
import { closeClients, openClass } from '../../test/support/client.ts';
import { joinAs } from '../../test/support/devices.ts';
import { stopClock } from '../../test/support/page-clock.ts';
import { startServer } from '../../test/support/server.ts';

const SUM_MS = 3000;
const TAP_MS = 1000;
const TICK_MS = 100;
/** Real time, in which a move reaches the other pages. The children's clocks stand still meanwhile. */
const NETWORK_MS = 100;
const MATCHES = Number(process.env.MATCHES ?? 3);
const ROUNDS = MATCHES * 3;

const TAPPED = ['roll', 'deal', 'choose', 'over', 'decide', 'dealer', 'round-over'];

/** `staysEarly` stays whenever the rules allow. Otherwise the child hits below the Dealer's line. */
function child(page, { staysEarly = false } = {}) {
  const count = { idle: 0, all: 0, sums: 0, warmUps: 0, choices: 0, longestWait: 0, longestRun: 0 };
  let run = 0;
  let task: { name: string; left: number } | undefined;
  let wait = 0;
  const busyFor = () => Math.max(0, task?.left ?? 0);

  /** Looks at the screen, and makes the move in hand if its time is up. */
  async function act(): Promise<'moved' | 'finished' | undefined> {
    // A frame takes real time, which must not run the child's clock on.
    await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
    const seen = await lookAt(page);
    const asked = seen.sum ?? seen.along;
    const name = asked ?? TAPPED.find((step) => step === seen.step);
    if (task?.name !== name) task = name && { name, left: asked ? SUM_MS : TAP_MS };
    if (seen.step === 'game-over') return 'finished';
    if (!task || busyFor() > 0) return undefined;

    const step = staysEarly && seen.buttons.includes('Stay') ? { press: 'Stay' } : keenStep(seen);
    if (!step) return undefined;
    await takeStep(page, seen, step);
    if (asked) count[seen.step === 'fact' ? 'warmUps' : 'sums']++;
    // "Next round" is no move, and a choice among cards takes several taps, of which the last counts.
    run = asked ? run + 1 : seen.step === 'round-over' ? run : 0;
    count.longestRun = Math.max(count.longestRun, run);
    const isReading = seen.step === 'choose' && (seen.ranks.length === 0 || step.press === 'Use these');
    if (isReading || (seen.step === 'decide' && seen.buttons.includes('Stay'))) count.choices++;
    task = undefined;
    return 'moved';
  }

  async function pass(ms: number) {
    count.all += ms;
    // Being ready, and held back by the guard against double taps, is waiting too.
    if (busyFor() === 0) count.idle += ms;
    wait = busyFor() > 0 ? 0 : wait + ms;
    count.longestWait = Math.max(count.longestWait, wait);
    if (task) task.left -= ms;
    await page.clock.runFor(ms);
  }
  return { count, busyFor, act, pass };
}

async function playAMatch(children) {
  for (;;) {
    const did = await Promise.all(children.map(({ act }) => act()));
    if (did.every((what) => what === 'finished')) return;
    const ms = Math.min(...children.map(({ busyFor }) => busyFor() || TICK_MS));
    if (did.includes('moved')) await sleep(NETWORK_MS);
    else await Promise.all(children.map(({ pass }) => pass(ms)));
  }
}

function report(title, children) {
  const total = (key) => children.reduce((all, { count }) => all + count[key], 0);
  const longest = Math.max(...children.map(({ count }) => count.longestWait));
  console.log(
    `${title}, ${ROUNDS} rounds: idle ${((100 * total('idle')) / total('all')).toFixed(1)}%, ` +
      `${(total('sums') / children.length / ROUNDS).toFixed(1)} sums a round and ${(total('warmUps') / children.length / ROUNDS).toFixed(1)} warm-ups, ` +
      `${(total('choices') / children.length / ROUNDS).toFixed(1)} choices a round, at most ${Math.max(...children.map(({ count }) => count.longestRun))} sums in a row, ` +
      `${(((total('sums') + total('warmUps')) / total('all')) * 60_000).toFixed(1)} sums a minute, longest wait ${longest / 1000} s`,
  );
}

async function newPage() {
  const page = await browser.newPage({
    viewport: { width: 390, height: 664 },
    baseURL: server.url,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.clock.install();
  return page;
}

async function alone(title, habits, game?) {
  const page = await newPage();
  await seedChance(page, 1);
  const player = child(page, habits);
  for (let match = 0; match < MATCHES; match++) {
    await page.clock.resume();
    await openAt(page, { deck: '2S 2H', people: PEOPLE.slice(0, 1), settings: { game }, events: 1 });
    await stopClock(page);
    await playAMatch([player]);
  }
  report(title, [player]);
  await page.close();
}

async function inClass() {
  const teacher = await openClass(server.url);
  const pages = await Promise.all(PEOPLE.map(newPage));
  for (const [place, page] of pages.entries()) await joinAs(page, teacher.code, PEOPLE[place].name);
  await teacher.teach({ type: 'start' });
  const children = pages.map((page) => child(page));
  for (let match = 0; match < MATCHES; match++) {
    if (match > 0) {
      for (const page of pages) await page.clock.resume();
      await pages[0].getByRole('button', { name: 'Play again' }).click();
    }
    for (const page of pages) await page.getByRole('button', { name: 'Roll' }).waitFor();
    for (const page of pages) await stopClock(page, 2000);
    await playAMatch(children);
  }
  report('At a class table of three', children);
}

// The pages' clocks run far ahead of the server's, so its pings must never fall due.
const server = await startServer({ pingMs: 10_000_000 });
const browser = await chromium.launch(await launchOptions());
try {
  console.log(`A sum takes ${SUM_MS / 1000} s and a tap ${TAP_MS / 1000} s.`);
  await alone('Alone, hitting below 80');
  await alone('Alone, staying early', { staysEarly: true });
  for (const game of ['table-3', 'table-7', 'pick-two', 'brackets', 'thousand', 'tenths'])
    await alone(`Alone at ${game}`, {}, game);
  await inClass();
} finally {
  closeClients();
  await browser.close();
  await server.stop();
}
