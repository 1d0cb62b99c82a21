import { button, expect, expectAccessible } from '../support/browser.ts';
import { heading, link, test } from '../support/devices.ts';
import { variant } from '../support/sweep.ts';
import { downloaded, openClassFile, openClassIn, showEverything, withoutFilePickers } from '../support/teacher.ts';

const LAST_SLIDE = 11;

async function addPlanks(page, planks, bridge) {
  await page.getByRole('spinbutton', { name: 'A group’s planks' }).fill(planks);
  await page.keyboard.press('Enter');
  await expect(page.getByText(`Our bridge has ${bridge} planks.`)).toBeVisible();
}

test('a lesson opens in one press, runs by clicker, and keeps its place through a reload', async ({ page }) => {
  await page.goto('/#/teach');
  await link(page, 'Lessons').click();
  await expectAccessible(page);
  await link(page, 'Open lesson 3').click();
  await expect(heading(page, 'We find the gap to 100 first')).toBeVisible();

  await page.keyboard.press('PageDown');
  await expect(heading(page, 'You are on 63.')).toBeVisible();
  await expect(page.getByRole('img', { name: '7 of spades' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/36|37/);
  await page.keyboard.press('PageDown');
  await page.reload();
  await expect(page.getByText('Take 4 × 9 = 36, and stand on 99.')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveText([/The gap is 47/, /The biggest two/]);
  await expectAccessible(page);

  await page.goto('/#/lessons/3/7');
  await button(page, 'Start playing').click();
  await expect(heading(page, 'Pick two')).toBeVisible();
  await button(page, 'Closing problem').click();
  await expect(heading(page, 'You are on 58.')).toBeVisible();
});

for (const locale of ['en-GB', 'es-MX']) {
  test.describe(locale, variant(locale === 'es-MX'), () => {
    test.use({ locale });

    test('every slide fits a projector', async ({ page }) => {
      await page.goto('/#/lessons/1');
      await expect(heading(page, locale === 'en-GB' ? 'We find every' : 'Buscamos todos')).toBeVisible();
      await page.evaluate(() => document.fonts.ready);
      for (const [width, height] of [
        [1024, 768],
        [1366, 650],
      ]) {
        await page.setViewportSize({ width, height });
        const tooBig = await page.evaluate(async (last) => {
          const found = [];
          for (let lesson = 1; lesson <= 6; lesson++) {
            for (let slide = 0; slide <= last; slide++) {
              await new Promise((drawn) => {
                addEventListener('hashchange', () => setTimeout(drawn), { once: true });
                location.hash = `#/lessons/${lesson}/${slide}`;
              });
              const { scrollHeight, scrollWidth } = document.documentElement;
              if (scrollHeight > innerHeight || scrollWidth > innerWidth) found.push(location.hash);
            }
          }
          return found;
        }, LAST_SLIDE);
        expect(tooBig).toEqual([]);
        await expect(page.getByRole('spinbutton')).toBeVisible();
      }
    });
  });
}

test('with no server, planks from paper build one bridge from lesson to lesson, which the class’s file keeps', async ({
  page,
  device,
}) => {
  await withoutFilePickers(page);
  await page.goto(`/#/lessons/1/${LAST_SLIDE}`);
  await addPlanks(page, '812', '812');
  await addPlanks(page, '9000', '9,812');
  await button(page, 'Undo').click();
  await expect(page.getByText('Our bridge has 812 planks. 4,188 more to the next island.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Finish').click();
  await showEverything(page);
  await expect(heading(page, 'Next lesson: 2. When should you stop?')).toBeVisible();
  const { text } = await downloaded(page, /^Save/);

  const other = await device();
  await withoutFilePickers(other);
  await other.goto('/#/teach');
  await openClassFile(other, text);
  await expect(heading(other, 'Next lesson: 2.')).toBeVisible();
  await other.goto(`/#/lessons/5/${LAST_SLIDE}`);
  await addPlanks(other, '8500', '1,662');
});

test('a server’s class has its next lesson, and its bridge stands on the projector', async ({ page }) => {
  const code = await openClassIn(page, '/');
  await page.goto(`/#/teach/${code}/week`);
  await link(page, 'Whole class').click();
  await expect(heading(page, '1. What can two cards make?')).toBeVisible();
  await page.goto(`/#/lessons/1/${LAST_SLIDE}?class=${code}`);
  await expect(page.getByText('Planks from devices are in already.')).toBeVisible();
  await addPlanks(page, '640', '640');
  await page.goto(`/#/lessons/1/7?class=${code}`);
  await button(page, 'With devices').click();
  await expect(link(page, 'Invite link')).toBeVisible();
  await expect(page.getByText('Our bridge has 640 planks.')).toBeVisible();
});
