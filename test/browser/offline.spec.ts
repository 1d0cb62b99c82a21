import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { packHomework } from '../../src/classroom/homework/homework.ts';
import { routes } from '../../src/web/routes.ts';
import { hint, playUntil } from '../support/board.ts';
import { test as base, button, controlClock, expect, seedChance } from '../support/browser.ts';
import { HOMEWORK, link as handInLink, SITE } from '../support/homework.ts';
import { startStaticHost } from '../support/static-host.ts';
import { sweep } from '../support/sweep.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startStaticHost();
    await use(host);
    host.stop();
  },
});

test.beforeEach(async ({ context }) => {
  await controlClock(context);
  await seedChance(context, 7);
});

const heading = (page, name) => page.getByRole('heading', { name, level: 1 });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const expectRelease = (page, number) => expect(page.locator('html')).toHaveAttribute('data-release', `${number}`);
const goTo = (page, path) => page.evaluate((hash) => location.assign(hash), `#${path}`);
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const dealt = (page) => page.locator('[data-hand] [data-card]').first();

async function visit(page, host) {
  await page.goto(host.url);
  await page.clock.runFor(5000);
  await isKept(page);
}

const RULES = { brackets: 'Never divide by 0', thousand: 'You can hit only twice', tenths: '0.7 × 8 = 5.6' };

/** Reads the rules of games whose code comes later, and plays each as far as its first sum's picture. */
async function tryGames(page, address, games) {
  for (const game of games) {
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${address}?game=${game}`);
    await button(page, 'Menu').click();
    await button(page, 'How to play').click();
    await expect(page.getByRole('dialog', { name: 'How to play' })).toContainText(RULES[game]);
    await page.reload();

    await button(page, 'Play alone').click();
    await playUntil(page, page.locator('[data-question=answer]'));
    await button(page, 'Give me a hint').click();
    await expect(hint(page)).toBeVisible();
  }
}

/** Has the browser look for a release, as it does by itself now and then, and says how that ended. */
const fetchUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing') await new Promise((done) => worker.addEventListener('statechange', done));
    return worker?.state ?? 'redundant';
  });

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit to a sub-folder, all that needs no server works with no network', async ({ page, host }) => {
    await visit(page, host);
    await expect(link(page, 'Play together')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Play online' })).toHaveCount(0);
    for (const networkOnly of ['socket.io', 'Open class', 'Abrir clase', 'Invite link']) {
      const holders = [...host.files.keys()].filter(
        (path) => path.endsWith('.js') && !path.includes('privacy') && host.files.get(path).includes(networkOnly),
      );
      expect(holders, networkOnly).not.toEqual([]);
      expect(holders.filter((path) => host.asked.includes(path))).toEqual([]);
    }

    host.down = true;
    const failed = [];
    page.on('requestfailed', (request) => request.url().includes('/assets/') && failed.push(request.url()));
    await page.reload();
    await button(page, 'Play alone').click();
    await playUntil(page, button(page, 'Next round'));
    await button(page, 'Look back').click();
    await expect(page.locator('dialog .loading')).toHaveCount(0);

    await goTo(page, '/');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('es');
    const elsewhere = ['home', 'online', 'join', 'card', 'teacher', 'projector'];
    const screens = Object.keys(routes).filter((screen) => !elsewhere.includes(screen));
    for (const screen of screens) {
      await goTo(page, '/');
      await expect(page.locator('main:has(#alone)')).toBeVisible();
      await goTo(page, `/${screen}`);
      await expect(page.locator('main:not(:has(#alone))'), screen).toBeVisible();
    }
    expect(failed).toEqual([]);
    await page.goto(`${host.url}index.html?from=bookmark#/print`);
    await expect(heading(page, 'Imprime el juego')).toBeVisible();
  });

  test('the fifth-grade games open for the first time with no network', async ({ page, host }) => {
    await visit(page, host);
    host.down = true;
    await tryGames(page, host.url, sweep(['brackets'], Object.keys(RULES)));
  });

  test('a link whose # was escaped or dropped opens with no network', async ({ page, host }) => {
    await visit(page, host);
    host.down = true;
    const homework = routes.homework(packHomework(HOMEWORK));
    for (const damaged of [homework.replace('#', '%23'), encodeURIComponent(homework), homework.slice(2)]) {
      await page.goto(host.url + damaged);
      await expect(heading(page, HOMEWORK.title)).toBeVisible();
      await expect(page).toHaveURL(host.url + homework);
    }
    await page.goto(handInLink('Ana').replace(`${SITE}#`, `${host.url}%23`));
    await expect(page.getByText('1 hand-in added.')).toBeVisible();
  });

  test('the teacher’s page opens when the network hangs', async ({ page, host }) => {
    await visit(page, host);
    await page.goto('about:blank');
    host.hangs = true;
    await page.goto(`${host.url}#/teach`, { waitUntil: 'commit' });
    await expect(page.getByText('Looking for the server…')).toBeVisible();
    await link(page, 'Whole class').click();
    await expect(button(page, 'Deal')).toBeVisible();
  });

  test('a busy first visit makes a copy after a head start, says so, and can be installed', async ({ page }) => {
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.goto('/#/privacy');
    await expect(page.getByText('Keeping a copy of the game')).toBeVisible();
    for (let second = 0; second < 5; second++) {
      expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
      await page.keyboard.press('Shift');
      await page.clock.runFor(1000);
    }
    await expect(page.getByText('This device has a copy of the game')).toBeVisible();

    const devTools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
    // Every test runs in a private window.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });

  test('an update waits until no tab is in a game', async ({ page, context, host }) => {
    await visit(page, host);
    await button(page, 'Play alone').click();
    await playUntil(page, dealt(page));
    host.publish(2);
    expect(await fetchUpdate(page)).toBe('installed');
    await page.reload();
    await expectRelease(page, 1);
    await expect(dealt(page)).toBeVisible();

    const other = await context.newPage();
    await other.addInitScript(() => {
      const query = navigator.locks.query.bind(navigator.locks);
      globalThis.looks = 0;
      navigator.locks.query = () => query().finally(() => globalThis.looks++);
    });
    await other.goto(host.url);
    await other.clock.runFor(4000);
    await other.waitForFunction(() => globalThis.looks > 3);
    expect(await fetchUpdate(other)).toBe('installed');
    // The host no longer has this screen's script.
    await goTo(page, '/print');
    await expect(heading(page, 'Print the game')).toBeVisible();
    await expectRelease(page, 1);

    host.down = true;
    await link(page, 'Home').click();
    await expectRelease(page, 2);
    await expectRelease(other, 2);
    await button(page, 'Play alone').click();
    await expect(dealt(page)).toBeVisible();
  });

  test('an update does not wait for the old worker to fall idle', async ({ page, context, host }) => {
    await visit(page, host);
    await goTo(page, '/privacy');
    host.publish(2);
    expect(await fetchUpdate(page)).toBe('installed');
    // While it has a request in hand, the browser will not replace it.
    host.stallsOn = 'slow';
    const busy = await context.newPage();
    await busy.goto(`${host.url}icon-192.png`);
    await busy.evaluate(() => void fetch('assets/slow.js'));
    await expect.poll(() => host.asked).toContain('assets/slow.js');

    await link(page, 'Home').click();
    await expectRelease(page, 2);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).waiting !== null)).toBe(
      true,
    );
  });

  test('a release that arrives in part is not taken, and old ones do not pile up', async ({ page, host }) => {
    await visit(page, host);
    await goTo(page, '/privacy');
    host.publish(2);
    host.answersAnythingWithThePage = true;
    host.files.delete([...host.files.keys()].find((path) => path.includes('print.screen')));
    expect(await fetchUpdate(page)).toBe('redundant');
    await page.reload();
    await expectRelease(page, 1);

    for (const number of [3, 4]) {
      host.publish(number);
      await fetchUpdate(page);
      await link(page, 'Home').click();
      await expectRelease(page, number);
      await goTo(page, '/privacy');
    }
    const kept = await page.evaluate(() => caches.keys());
    expect(kept.map((name) => name.split(' ')[1][0])).toEqual(['3', '4']);
  });

  test('an online screen comes from the host’s release, whichever is kept', async ({ page, host }) => {
    await visit(page, host);
    await goTo(page, '/privacy');
    host.publish(2);
    await goTo(page, '/online');
    await expectRelease(page, 2);
    await expect(page.locator('main')).toBeVisible();
  });
});

test('a static host’s page for a missing file opens a link whose # was escaped', async ({ page, host }) => {
  await page.goto(`${host.url}%23/print.`, { waitUntil: 'commit' });
  await expect(heading(page, 'Print the game')).toBeVisible();
  await expect(page).toHaveURL(`${host.url}#/print`);
});

test('over plain HTTP, a page left open across a release fetches the new one', async ({ page, host }) => {
  await page.goto(host.url.replace('127.0.0.1', 'laptop.test'));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, 'Play alone').click();
  await playUntil(page, dealt(page));

  host.publish(2);
  await goTo(page, '/print');
  await expect(heading(page, 'Print the game')).toBeVisible();
  await expectRelease(page, 2);

  await page.waitForLoadState('networkidle');
  host.down = true;
  await goTo(page, '/privacy');
  await expect(page.getByRole('alert')).toContainText('That did not load');
  await link(page, 'Home').click();
  await expect(button(page, 'Play alone')).toBeVisible();
});

test('words that a new release has taken away are missed aloud, and trying again brings them', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url.replace('127.0.0.1', 'laptop.test')}#/print`);
  await expect(heading(page, 'Print the game')).toBeVisible();
  host.publish(2);
  await page.getByRole('combobox', { name: 'Language' }).selectOption('es');
  await expect(page.getByRole('alert')).toContainText('Part of this page did not load');
  await button(page, 'Try again').click();
  await expect(heading(page, 'Imprime el juego')).toBeVisible();
});

test('the server’s download is one file of about 1 MB, which plays by itself', async ({ page }, { outputDir }) => {
  await page.goto('/#/print');
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download the game').click()]);
  const file = `${outputDir}/USB stick/${download.suggestedFilename()}`;
  await download.saveAs(file);
  expect(statSync(file).size).toBeLessThan(1_200_000);

  const alone = await page.context().newPage();
  const asked = [];
  alone.on('request', (request) => request.url().startsWith('data:') || asked.push(request.url()));
  await alone.goto(pathToFileURL(file).href);
  await expect(link(alone, 'Play together')).toBeVisible();
  await expect(link(alone, 'Play online')).toHaveCount(0);
  await button(alone, 'Play alone').click();
  await playUntil(alone, button(alone, 'Next round'));

  await goTo(alone, '/privacy');
  await alone.getByRole('combobox', { name: 'Language' }).selectOption('es');
  await expect(alone.getByText(/ son .*Twemoji/)).toBeVisible();
  expect(asked).toEqual([pathToFileURL(file).href]);
});

test('the single file has the fifth-grade games', async ({ page }) => {
  const file = pathToFileURL('dist/one-hundred.html').href;
  await page.goto(file);
  await tryGames(page, file, sweep(['tenths'], Object.keys(RULES)));
});
