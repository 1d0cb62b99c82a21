import { factKey, PRODUCTS } from '../../src/arithmetic/facts.ts';
import { packHomework } from '../../src/classroom/homework/homework.ts';
import { routes } from '../../src/web/routes.ts';
import { button, expect, expectAccessible, press, SIZES } from '../support/browser.ts';
import { heading, link, test } from '../support/devices.ts';
import { HOMEWORK, link as handInLink, SITE, work } from '../support/homework.ts';
import { FILTERS } from '../support/mail.ts';
import { scan } from '../support/qr.ts';
import { putRow, storedRows } from '../support/rows.ts';
import { variant } from '../support/sweep.ts';
import { paste } from '../support/teacher.ts';

const HOMEWORK_ROUTE = routes.homework(packHomework(HOMEWORK));
const hrefOf = (page, name) => link(page, name).getAttribute('href');

test('a damaged link is mended in the address bar, and Back does not return to it', async ({ page }) => {
  await page.goto('/#/print');
  await page.goto(`/${HOMEWORK_ROUTE.replace('#', '%23')}).`);
  await expect(heading(page, HOMEWORK.title)).toBeVisible();
  await page.goto('/#/PRACTISE%3Ffacts%3D7x8.');
  await expect(page).toHaveURL('/#/practise?facts=7x8');
  await page.goBack();
  await expect(page).toHaveURL(`/${HOMEWORK_ROUTE}`);
});

test('hand-ins come through mail filters, and a child’s address bar among them is explained', async ({ page }) => {
  await page.goto(handInLink('Ana').replace(`${SITE}#`, '/%23'));
  await expect(page.getByText('1 hand-in added.')).toBeVisible();
  const mails = [
    FILTERS['Proofpoint v3'](handInLink('Ben')),
    `${SITE}${HOMEWORK_ROUTE}/hand-in`,
    FILTERS['Proofpoint v2'](handInLink('Zoë')),
  ];
  await paste(page, mails.join('\n'), '2 hand-ins added.');
  await expect(page.getByRole('alert')).toContainText('the address of their homework page');
});

test('Set homework keeps its choices after Back and a reload, and begins afresh from its button', async ({ page }) => {
  await page.goto('/#/teach');
  await link(page, 'Set homework').click();
  await page.getByLabel('Title').fill('Eights');
  await page.getByRole('radio', { name: 'Harder' }).check();
  const made = await hrefOf(page, 'Homework link');
  await page.goto(made.slice(made.indexOf('/#')));
  await expect(page.getByLabel('First name')).toBeVisible();
  await page.goBack();
  await expect(link(page, 'Homework link')).toHaveAttribute('href', made);
  await page.reload();
  await expect(page.getByLabel('Title')).toHaveValue('Eights');
  await expect(link(page, 'Homework link')).toHaveAttribute('href', made);
  await page.goBack();
  await link(page, 'Set homework').click();
  await expect(page.getByLabel('Title')).toHaveValue('');
});

test('the fullest slip scans, and its address and code open the same homework', async ({ page, device }) => {
  await page.goto(`/#/set-homework?facts=${PRODUCTS.slice(-24).map(factKey)}`);
  await page.getByLabel('Title').fill('Señor Díaz’s very hardest facts, week 12');
  const made = await hrefOf(page, 'Homework link');
  expect(await scan(page.getByAltText('QR code of this homework'))).toBe(made);

  await page.emulateMedia({ media: 'print' });
  const slip = page.locator('div:has(> p > code)').first();
  const [, address, code] = /Go to (\S+) and type:\s+(.*)/.exec(await slip.innerText());
  const printer = await device({ deviceScaleFactor: 300 / 96 });
  await printer.setContent(`<img src="${await slip.locator('> img').getAttribute('src')}">`);
  const { width } = await slip.locator('> img').boundingBox();
  await printer.locator('img').evaluate((image, px) => image.setAttribute('width', px), width);
  expect(await scan(printer.locator('img'))).toBe(made);

  const child = await device();
  await child.goto(address);
  await child.getByLabel('type the code on your slip').fill(code.slice(1));
  await button(child, 'Open homework').click();
  await expect(child.getByRole('alert')).toContainText('That code is not quite right');
  await expectAccessible(child);
  await child.getByLabel('type the code on your slip').fill(code.toLowerCase());
  await press(child, 'Open homework');
  await expect(child.getByLabel('First name')).toBeVisible();
  await expect(child).toHaveURL(made);
});

for (const [size, deviceScaleFactor, mostShown] of [
  ['laptop', 1, 900],
  ['laptop', 1.25, 900],
  ['phone', 3, 900],
  ['small phone', 1, 550],
]) {
  test(
    `on a ${size} at ${deviceScaleFactor}×, a hand-in’s QR code shows only if it scans`,
    variant(size === 'small phone'),
    async ({ device, server }) => {
      const page = await device({ viewport: SIZES[size], deviceScaleFactor });
      const [qr, instead] = [page.getByAltText('QR code of this work'), page.getByText('too much to fit in a QR code')];
      await page.goto(`${server.url}/${HOMEWORK_ROUTE}`);
      await page.getByLabel('First name').fill('Ana');
      await button(page, 'Start').click();
      await expect(page).toHaveURL(/rounds$/);
      const [{ id, player }] = (await storedRows(page)).assignments;
      await page.goto(`${server.url}/${HOMEWORK_ROUTE}/hand-in`);

      const shown = [];
      let [place, random, length] = [0, 1, 0];
      const next = (below) => {
        random = (random * 48271) % 2147483647;
        return 1 + (random % below);
      };
      while (length < 1900) {
        const sums = Array.from({ length: 30 }, () => `${next(99)}+${next(99)}=${next(199)}`);
        for (const made of work('Ana', sums.join(' ')).attempts) {
          const attempt = { ...made, id: `a${place}`, question: `q${place}`, player };
          await putRow(page, ['homework-attempts', id, attempt.id], { assignment: id, place: place++, attempt });
        }
        await page.reload();
        const sent = await hrefOf(page, 'Hand-in link');
        expect(sent.length).toBeGreaterThan(length);
        length = sent.length;
        await expect(qr.or(instead)).toBeVisible();
        if (!(await qr.isVisible())) continue;
        expect(await scan(qr)).toBe(sent);
        shown.push(length);
      }
      expect(shown.at(-1)).toBeGreaterThan(mostShown);
      await expect(instead).toBeVisible();
    },
  );
}
