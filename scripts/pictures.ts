// Takes the pictures in docs/images again, from the built game: npm run build && npx tsx scripts/pictures.ts
// It needs pngquant. The children are invented, and so are their answers.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { chromium, type Locator, type Page } from '@playwright/test';
import { hint, openAt, PEOPLE, question } from '../test/support/board.ts';
import { button, seedChance } from '../test/support/browser.ts';
import { MONDAY } from '../test/support/homework.ts';
import { startServer } from '../test/support/server.ts';
import { downloaded, paste, saveList, showEverything, tab, withoutFilePickers } from '../test/support/teacher.ts';
import { NAMES, weeksLinks } from '../test/support/three-abilities.ts';
import { openAs, PLAYERS } from '../test/support/voyage.ts';
import { launchOptions } from './browser.js';

const DAY_MS = 86_400_000;

const server = await startServer();
const browser = await chromium.launch(await launchOptions());

async function newDevice(): Promise<Page> {
  const context = await browser.newContext({
    baseURL: server.url,
    viewport: { width: 1280, height: 650 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await seedChance(context, 1);
  await context.clock.setSystemTime(MONDAY);
  return context.newPage();
}

async function take(name: string, page: Page, part: Page | Locator = page) {
  await page.mouse.move(0, 0);
  // Nothing announces that the last picture, font and catalogue have been drawn.
  await page.waitForTimeout(1500);
  const input = await part.screenshot();
  const small = execFileSync('pngquant', ['--nofs', '--strip', '--speed=1', '-'], { input });
  writeFileSync(new URL(`../docs/images/${name}.png`, import.meta.url), small);
}

/** For the two teacher's guides. The language is changed in another tab, since not every screen shows its switch. */
async function takeInBothLanguages(name: string, page: Page) {
  await take(name, page);
  const home = await page.context().newPage();
  await home.goto('/');
  await home.getByRole('combobox').selectOption('es');
  await take(`${name}-es`, page);
  await home.getByRole('combobox').selectOption('en');
  await home.close();
}

async function childsScreens() {
  const page = await newDevice();
  const stars = ['turtle/finished', 'turtle/steady', 'rabbit/finished', 'rabbit/beginner'];
  await openAs(page, [{ ...PLAYERS[0], stars }]);
  await take('home', page);

  const people = [PEOPLE[2], PEOPLE[0], PEOPLE[1]];
  await openAt(page, { people, deck: '7S 8H 6D 9C QS 7H 5D 6C KH 4C', moves: ['hit', 'stay', 'hit'] });
  await take('board', page);

  await openAt(page, {
    settings: { game: 'pick-two' },
    deck: '7S 8H 2C 6D 9C 3H QS 5H 2D 4H 7D 9S',
    moves: ['7 × 8', 'hit'],
  });
  for (const name of ['4 of hearts', '9 of spades']) await button(page, name).click();
  await take('pick-two', page);

  await openAt(page, { deck: '7S 8H 6D 9C QS 7H' });
  await question(page).getByRole('button', { name: /hint/i }).click();
  await take('hint', page, hint(page));
}

async function projector() {
  const page = await newDevice();
  await page.goto('/#/lessons/3/2');
  await takeInBothLanguages('lesson', page);

  await page.goto('/#/whole-class');
  await button(page, 'Choose the cards').click();
  for (const rank of 'K69Q') await button(page, rank).click();
  for (const name of ['Deal these', 'Show the totals', 'Choose the cards', 'Q', '3']) await button(page, name).click();
  for (const name of ['Deal these', 'Show the totals', 'Show the odds']) await button(page, name).click();
  await takeInBothLanguages('whole-class', page);
}

async function teachersClass() {
  const page = await newDevice();
  await withoutFilePickers(page);
  await page.goto('/#/teach');
  await button(page, 'New class on this computer').click();
  await showEverything(page);
  await tab(page, 'Class list');
  await saveList(page, NAMES.join('\n'));
  const classPage = page.url().replace(/list$/, 'week');

  for (const [week, planks] of [5240, 4410].entries()) {
    await page.clock.setSystemTime(MONDAY + (7 * week + 3) * DAY_MS);
    await page.goto(`/#/lessons/${week + 1}/11`);
    await page.getByLabel('A group’s planks').fill(`${planks}`);
    await button(page, 'Add to the bridge').click();
    await button(page, 'Undo').waitFor();
    if (week === 1) await takeInBothLanguages('bridge', page);

    await page.goto(classPage);
    await showEverything(page);
    // In the second week, three children have not handed in.
    await paste(
      page,
      weeksLinks(week)
        .slice(3 * week)
        .join(' '),
      'hand-ins added',
    );
    if (week === 0) await page.getByRole('button', { name: /^Move all/ }).click();
  }

  // Otherwise the reminder to save would cover the foot of each picture.
  await downloaded(page, 'Save to a file');
  await button(page, 'OK').click();
  await page.setViewportSize({ width: 1280, height: 880 });
  await tab(page, 'Report');
  await takeInBothLanguages('report', page);
  await tab(page, 'This week');
  await takeInBothLanguages('class', page);
}

try {
  await childsScreens();
  await projector();
  await teachersClass();
} finally {
  await browser.close();
  await server.stop();
}
