// A scripted child presses Play alone until every star is won, and then sails the open sea once, on a clock that the
// script turns. With --seconds it stops after that much real time, and the next run with the same --folder carries on.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { seededRandom } from '../../src/coach/seeds.ts';
import { keenStep, lookAt, takeStep } from '../../test/support/board.ts';
import { seedChance } from '../../test/support/browser.ts';
import { stopClock } from '../../test/support/page-clock.ts';
import { startServer } from '../../test/support/server.ts';

/** Times are in ms. `misses` of the sums are first answered wrongly, and `timid` of the chances to stay early are taken. */
const CHILDREN = {
  fluent: { sum: 3000, tap: 1000, misses: 0, timid: 0 },
  struggling: { sum: 8000, tap: 2000, misses: 0.3, timid: 0.25 },
};
const TICK_MS = 700;
const STUCK_TICKS = 3000;
/** A child plays for about this long each day. */
const SITTING_MS = 600_000;
const DAY_MS = 86_400_000;

const { values } = parseArgs({
  options: {
    child: { type: 'string', default: 'fluent' },
    folder: { type: 'string' },
    seconds: { type: 'string', default: 'Infinity' },
    pictures: { type: 'boolean' },
  },
});
const child = CHILDREN[values.child];
if (!child) throw new Error(`--child is one of ${Object.keys(CHILDREN).join(', ')}`);
const folder = values.folder ?? mkdtempSync(join(tmpdir(), 'voyage-'));
mkdirSync(folder, { recursive: true });
const kept = join(folder, 'trip.json');
const trip = existsSync(kept)
  ? JSON.parse(readFileSync(kept, 'utf8'))
  : { ms: 0, matches: 0, sums: 0, stars: 0, pictured: [], firstDay: Date.now() };
const random = seededRandom(`${values.child} ${trip.matches}`);
const happens = (chance: number) => random(1000) < chance * 1000;
const now = () => trip.firstDay + trip.ms + Math.floor(trip.ms / SITTING_MS) * DAY_MS;
const minutes = () => Math.round(trip.ms / 60_000);

const server = await startServer();
const browser = await chromium.launch(await launchOptions());
const context = await browser.newContext({
  viewport: { width: 390, height: 664 },
  baseURL: server.url,
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
  // Each run's server has a port of its own.
  storageState: trip.origin && { cookies: [], origins: [{ ...trip.origin, origin: new URL(server.url).origin }] },
});
const page = await context.newPage();
const control = (name: string | RegExp) => page.locator('a, button').filter({ hasText: name }).last();

async function pass(ms: number) {
  trip.ms += ms;
  await page.clock.fastForward(ms);
}

async function tap(name: string | RegExp) {
  while ((await control(name).count()) === 0) await page.clock.runFor(20);
  await pass(child.tap);
  await control(name).evaluate((element) => element.click());
}

/** One picture of each kind of screen. */
async function picture(name: string) {
  if (!values.pictures || trip.pictured.includes(name)) return;
  trip.pictured.push(name);
  await page.screenshot({ path: join(folder, `${name.replace(/\W+/g, '-')}.png`) });
}

async function playAGame(place: string) {
  let missed: string | undefined;
  for (let waited = 0; waited < STUCK_TICKS; ) {
    const seen = await lookAt(page);
    if (seen.step === 'game-over' && seen.settled && seen.buttons.length > 0) return;
    const isTimid = seen.buttons.includes('Stay') && seen.total >= 0.6 * seen.end && happens(child.timid);
    const step = seen.step === 'game-over' ? undefined : isTimid ? { press: 'Stay' } : keenStep(seen);
    if (!step) {
      waited++;
      // Time in which the page is fetching or drawing is this machine's, and not the child's.
      if (['watching', 'dealer'].includes(seen.step)) await pass(TICK_MS);
      else await page.clock.fastForward(TICK_MS);
      continue;
    }
    waited = 0;
    await picture(`${place} ${seen.step}`);
    const asked = step.type && (seen.sum ?? seen.along);
    const slips = asked && asked !== missed && happens(child.misses);
    if (slips) missed = asked;
    else if (asked) trip.sums++;
    await takeStep(page, seen, slips ? { type: `${step.type}1` } : step);
    await pass(asked ? child.sum : child.tap);
  }
  throw new Error(`Stuck at ${JSON.stringify(await lookAt(page))}`);
}

async function lookAtHome() {
  while ((await page.locator('#alone').count()) === 0) await page.clock.runFor(20);
  const names = await page.locator('nav button').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  trip.stars = names.reduce((all, name) => all + Number(/(\d) stars? of/.exec(name)?.[1] ?? 0), 0);
  return (await page.locator('#alone').textContent()).replace(/.*: /, '');
}

async function playAnIsland(place: string) {
  await tap('Play alone');
  await playAGame(place.split(',')[0]);
  trip.matches++;
  while ((await control(/Your star|Your prize|Sail on/).count()) === 0) await page.clock.runFor(20);
  await page.clock.runFor(100);
  const hasPrize = (await control(/Your star|Your prize/).count()) > 0;
  await picture(hasPrize ? 'won' : 'lost');
  if (hasPrize) {
    await tap(/Your star|Your prize/);
    await page.clock.runFor(100);
    await picture((await page.locator('dialog h2').textContent()).slice(0, 7));
  }
  await tap('Sail on');
}

async function sailTheSea() {
  await tap('Play alone');
  await tap('Set sail');
  for (let round = 1; ; round++) {
    await playAGame('sea');
    while ((await control(/Next round|Your score/).count()) === 0) await page.clock.runFor(20);
    if (await control('Your score').count()) return console.log(`Then ${round} rounds on the open sea.`);
    await tap('Next round');
    while ((await lookAt(page)).step === 'game-over') await page.clock.runFor(20);
  }
}

try {
  const deadline = Date.now() + Number(values.seconds) * 1000;
  await page.clock.install({ time: now() });
  await seedChance(page, trip.matches + 1);
  await page.goto('/');
  await control('Play alone').waitFor();
  await stopClock(page);
  let place = await lookAtHome();
  while (trip.stars < 21 && Date.now() < deadline) {
    await page.clock.setSystemTime(now() + 120_000);
    await picture(`home ${Math.floor(trip.stars / 7)}`);
    await playAnIsland(place);
    const played = place;
    place = await lookAtHome();
    console.log(`${trip.matches}. ${played}: ${trip.stars} stars after ${minutes()} minutes`);
    [trip.origin] = (await context.storageState({ indexedDB: true })).origins;
    writeFileSync(kept, JSON.stringify(trip));
  }
  console.log(
    `${values.child}: ${trip.stars} stars, ${minutes()} minutes, ${trip.matches} matches, ${trip.sums} sums.`,
  );
  if (trip.stars === 21 && Date.now() < deadline) await sailTheSea();
} finally {
  await browser.close();
  await server.stop();
}
