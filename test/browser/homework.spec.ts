import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { findHomework } from '../../src/classroom/homework/homework.ts';
import { playUntil } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, press, seedChance } from '../support/browser.ts';
import { heading, link, test as withDevices } from '../support/devices.ts';
import { embedServer } from '../support/embedded-server.ts';
import { HOMEWORK, link as handInLink, MONDAY } from '../support/homework.ts';
import { sweep, variant } from '../support/sweep.ts';
import {
  confirm,
  downloaded,
  expectScores,
  listed,
  openChild,
  openClassFile,
  openClassIn,
  paste,
  pickFiles,
  saveList,
  showEverything,
  tab,
  withoutFilePickers,
} from '../support/teacher.ts';

// The teacher's side of homework.

const DAY = 864e5;
const TODAY = MONDAY + 9 * DAY;
const NEXT_WEEK = { homework: { ...HOMEWORK, setOn: HOMEWORK.setOn + 7 }, at: MONDAY + 7 * DAY };
const RIGHT = '7x8 6x7 9x9';
const WRONG = '7x8=54 6x7=41 9x9=18';

const sample = (name) => readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8');
const stage = (page, name) => page.locator(`[data-stage="${name}"]`);
const hashOf = (address) => address.slice(address.indexOf('#'));
const forClass = (id) => ({ homework: { ...HOMEWORK, class: id } });
const classesOf = (page) => page.getByRole('list', { name: 'Your classes' }).getByRole('listitem');
const sourcesOf = (page) => page.getByRole('list', { name: 'Where their answers came from' }).getByRole('listitem');
const nameNumber = (index) => `Kid${String.fromCharCode(97 + (index % 26), 97 + Math.floor(index / 26))}`;

const test = withDevices.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await embedServer({ ahead: TODAY - Date.now() });
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
});
test.beforeEach(({ context }) => context.clock.setSystemTime(TODAY));

/** Each opens a new class's page, and gives the class's id. */
const KINDS = {
  async browser(page) {
    await page.goto('/#/teach');
    await button(page, 'New class on this computer').click();
    await expect(page).toHaveURL(/#\/class\//);
    return page.url().split('/').at(-2);
  },
  async server(page) {
    const code = await openClassIn(page, '/');
    await link(page, 'Teacher’s view').click();
    return code;
  },
};

async function classWith(page, kind, names) {
  const id = await KINDS[kind](page);
  await showEverything(page);
  await tab(page, 'Class list');
  await saveList(page, names);
  await tab(page, 'This week');
  return id;
}

for (const kind of Object.keys(KINDS)) {
  // One page serves both kinds, and classroom/corrections.test.ts checks that they agree.
  const [browsers, servers] = [variant(kind === 'browser'), variant(kind === 'server')];
  test.describe(`in a ${kind}’s class`, () => {
    test('a mailbox is pasted, and a nickname is merged and parted again', servers, async ({ page }) => {
      await classWith(page, kind, 'Ana\nBenjamin\nZoë');
      const wrapped = handInLink('Benny').replace(/.{70}/g, '$&\n> ');
      const partly = handInLink('ana', RIGHT, { done: { rounds: 1, facts: 8, puzzle: true } });
      await paste(page, `Dear Miss, ${partly}.\n> ${wrapped}\n${handInLink('Zoë').slice(0, 150)}`, '2 hand-ins added.');
      await expect(page.getByRole('alert')).toContainText('Zoë: this link was cut short or changed');
      await expect(heading(page, 'Homework: 2 of 4 are in')).toBeVisible();
      await expect(stage(page, 'missing')).toHaveText('Not yet: Benjamin, Zoë');
      await expect(stage(page, 'partly')).toHaveText('Partly done: Ana (rounds 1/3)');
      await expectAccessible(page);

      await openChild(page, 'Benny');
      await page.getByLabel('is the same child as').selectOption('Benjamin');
      await button(page, 'Merge').click();
      await expect(heading(page, 'Benjamin').first()).toBeVisible();
      await expect(sourcesOf(page)).toContainText(['handed in as “Benny”']);
      await expectAccessible(page);
      await expectScores(page, { Ana: '3 of 3', Benjamin: '1 of 2', Zoë: '–' });
      await button(page, 'Undo').click();
      await expectScores(page, { Ana: '3 of 3', Benjamin: '–', Benny: '1 of 2', Zoë: '–' });
    });

    test('two children who both type Sam are asked about once, and stay two', browsers, async ({ page }) => {
      await classWith(page, kind, 'Sam B\nSam T');
      const sams = (more) =>
        [
          handInLink('Sam', RIGHT, { device: 'b', ...more }),
          handInLink('Sam', WRONG, { device: 't', at: MONDAY + DAY, ...more }),
        ].join(' ');
      await paste(page, sams(), '2 hand-ins added. 2 are under “Whose is this?”');
      await expect(page.getByText(/“Sam”, from a new device, Monday,? 5 October, 3 sums\./)).toBeVisible();
      await expect(page.locator('section', { has: heading(page, 'Whose is this?') })).toContainText(HOMEWORK.title);
      await button(page, 'Sam T').click();
      await expect(page.getByText('Sam T has handed this one in already.')).toBeVisible();
      await expectAccessible(page);
      await button(page, 'Undo').click();
      await expect(page.getByText('5 October, 3 sums.')).toBeVisible();
      await button(page, 'Sam B').click();
      await expect(page.getByText('6 October, 3 sums.')).toBeVisible();
      await button(page, 'Sam T').click();
      await expect(heading(page, 'Whose is this?')).toBeHidden();

      await paste(page, sams(NEXT_WEEK), /^2 hand-ins added\.$/);
      await expectScores(page, { 'Sam B': '6 of 6', 'Sam T': '0 of 6' });
      await page.getByLabel('Which session or week').selectOption('Week of 12 Oct');
      await expectScores(page, { 'Sam B': '3 of 3', 'Sam T': '0 of 3' });
      const [children, answers] = [
        await downloaded(page, 'Download CSV'),
        await downloaded(page, 'Download every answer'),
      ];
      expect(children.rows.map((row) => [row.Child, row['Multiplication: Right first time']])).toEqual([
        ['Sam B', '3'],
        ['Sam T', '0'],
      ]);
      expect(answers.rows.map((row) => `${row.Child} ${row.Right} ${row.Date}`).sort()).toEqual([
        ...Array(3).fill('Sam B 1 2026-10-12'),
        ...Array(3).fill('Sam T 0 2026-10-12'),
      ]);
    });

    test(
      'a hand-in under the wrong child is moved, split off, deleted and brought back',
      browsers,
      async ({ page }) => {
        await classWith(page, kind, 'Ana\nBen');
        const links = `${handInLink('Ana', RIGHT)} ${handInLink('Ana', '7x8=54 6x7', NEXT_WEEK)}`;
        await paste(page, links, '2 hand-ins added.');
        const dialog = page.getByRole('dialog');
        await openChild(page, 'Ana');
        await button(sourcesOf(page).first(), 'Move').click();
        await page.getByLabel('It really belongs to').selectOption('Ben');
        await expect(dialog.getByRole('listitem')).toHaveText([
          /^AnaNow: 5 sums, 4 right.*Afterwards: 3 sums, 3 right/,
          /^BenNow: No sums.Afterwards: 2 sums, 1 right/,
        ]);
        await expectAccessible(page);
        await button(dialog, 'Move').click();
        await expect(sourcesOf(page)).toHaveCount(1);
        await tab(page, 'This week');
        await paste(page, links, '2 were counted already.');
        await expectScores(page, { Ana: '3 of 3', Ben: '1 of 2' });

        await openChild(page, 'Ben');
        await button(page, 'Move').click();
        await page.getByLabel('It really belongs to').selectOption('Someone new');
        await page.getByLabel('Their name').fill('Cy');
        await button(dialog, 'Move').click();
        await expectScores(page, { Ana: '3 of 3', Ben: '–', Cy: '1 of 2' });
        await button(page, 'Undo').click();
        await expectScores(page, { Ana: '3 of 3', Ben: '1 of 2' });

        await openChild(page, 'Ben');
        await confirm(page, 'Delete');
        await expectScores(page, { Ana: '3 of 3', Ben: '–' });
        await openChild(page, 'Ben');
        await button(page, 'Bring back').click();
        await expectScores(page, { Ana: '3 of 3', Ben: '1 of 2' });

        await openChild(page, 'Ben');
        await confirm(page, 'Delete this child');
        await expect(listed(page, /./)).toHaveText(['Ana']);
        await tab(page, 'This week');
        await paste(page, links, '1 hand-in added.');
        await expectScores(page, { Ana: '4 of 5' });
      },
    );

    test('a register loaded again knows a renamed child, and asks which Sam was there', browsers, async ({ page }) => {
      await classWith(page, kind, 'Sam Brown\nAlexandra Lee\nThúy Tran\nThùy Le');
      await paste(page, handInLink('Sam', RIGHT), '1 hand-in added.');
      await openChild(page, 'Alexandra');
      await page.getByLabel('Name', { exact: true }).fill('Lexi');
      await button(page, 'Rename').click();
      await tab(page, 'Class list');
      await page.getByLabel('Names', { exact: true }).fill('Sam Kay\nSam Brown\nAlexandra Lee\nThúy Tran\nThùy Le');
      await expect(page.getByText('here as Lexi')).toBeVisible();
      await button(page, 'Save list').press('Enter');
      const question = page.getByRole('group', { name: 'Which of these is Sam?' });
      await expect(question.getByRole('radio').first()).toBeFocused();
      await expectAccessible(page);
      await question.getByRole('radio', { name: 'Sam B' }).check();
      await press(page, 'Save list');
      await expect(page.getByText('1 child was added.')).toBeVisible();
      await expectScores(page, { Lexi: '–', 'Sam B': '3 of 3', 'Sam K': '–', Thúy: '–', Thùy: '–' });
    });

    test('a link goes to the class that set it, whichever was used last', servers, async ({ page }) => {
      const id = await classWith(page, kind, 'Ana');
      await link(page, 'Set homework').click();
      const { homework } = findHomework(await link(page, 'Homework link').getAttribute('href'));
      expect(homework.class).toBe(id);

      const other = await KINDS.browser(page);
      await tab(page, 'This week');
      await paste(page, handInLink('Ben', RIGHT, forClass(id)), 'the class that this belongs to');
      await page.goto(`/${hashOf(handInLink('Cy'))}`);
      await expect(page).toHaveURL(new RegExp(`/${other}/week$`));
      await page.goto(`/${hashOf(handInLink('Ana', WRONG, forClass(id)))}`);
      await expect(page.getByText('1 hand-in added.')).toBeVisible();
      await expect(page).toHaveURL(new RegExp(`/${id}/week$`));
      await showEverything(page);
      await expectScores(page, { Ana: '0 of 3', Ben: '3 of 3' });
      await link(page, 'Set homework on these').click();
      await expect(page.getByText('Each child is asked their own facts')).toBeVisible();
      await expect(page.getByLabel('For which class')).toHaveValue(id);
      await expectAccessible(page);
    });
  });
}

test('links opened several tabs at a time are all kept, in one class', async ({ context, page }) => {
  const tabs = await Promise.all(Array.from({ length: sweep(3, 6) }, () => context.newPage()));
  const names = Array.from({ length: sweep(6, 30) }, (_, index) => nameNumber(index));
  for (let from = 0; from < names.length; from += tabs.length) {
    await Promise.all(
      tabs.map(async (each, index) => {
        await each.goto(`/?wave=${from}${hashOf(handInLink(names[from + index]))}`);
        await expect(each.getByText('1 hand-in added.')).toBeVisible();
      }),
    );
  }
  await page.goto('/#/hand-ins');
  await expect(heading(page, `Homework: ${names.length} of ${names.length} are in`)).toBeVisible();
  await expect(page.getByText('Kid')).toHaveCount(0);
  await link(page, 'Your classes').click();
  await expect(classesOf(page)).toHaveCount(1);
  await expectAccessible(page);
});

test('the first release’s hand-ins become one class, though several tabs open at once', async ({ context, page }) => {
  await page.goto('/');
  await page.evaluate((kept) => localStorage.setItem('one-hundred:hand-ins', kept), sample('hand-ins-1'));
  const tabs = await Promise.all([1, 2, 3].map(() => context.newPage()));
  await Promise.all(
    tabs.map(async (each, index) => {
      await each.goto(`/${hashOf(handInLink(nameNumber(index), RIGHT))}`);
      await expect(each.getByText('1 hand-in added.')).toBeVisible();
    }),
  );
  await page.goto('/#/teach');
  await expect(classesOf(page)).toHaveCount(1);
  await link(page, 'Carry on with this class').click();
  await showEverything(page);
  await expectScores(page, {
    Ana: '3 of 3',
    Benjamin: '1 of 2',
    Zoë: '–',
    Kidaa: '3 of 3',
    Kidba: '3 of 3',
    Kidca: '3 of 3',
  });
  expect(await page.evaluate(() => localStorage['one-hundred:hand-ins'])).toBeUndefined();
});

test('a child who opens their own link is told that the teacher does not have it', async ({ page }) => {
  await controlClock(page);
  await seedChance(page, 3);
  await page.goto('/#/set-homework');
  const homework = await link(page, 'Homework link').getAttribute('href');
  await page.goto(homework);
  await page.getByRole('textbox', { name: 'First name', exact: true }).fill('Zoë');
  await button(page, 'Start').click();
  await playUntil(page, page.getByText('Round 2 of 3'), { keen: true });
  await page.goto(homework);
  await button(page, 'Hand in').click();
  const sent = await link(page, 'Hand-in link').getAttribute('href');
  await page.goto(sent);
  await expect(page.getByText('Your teacher does not have it')).toBeVisible();
  await link(page, 'Back to my link').click();
  await expect(link(page, 'Hand-in link')).toHaveAttribute('href', sent);
});

test('what cannot be stored is not called added, and stays in the box', async ({ page }) => {
  await page.goto('/#/hand-ins');
  await expect(heading(page, 'My class')).toBeVisible();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row, key) {
      if (key[0] === 'class-payloads' && !window.hasRoom) throw new DOMException('', 'QuotaExceededError');
      return put.call(this, row, key);
    };
  });
  await paste(page, handInLink('Ana'), 'That could not be saved.');
  await expect(page.getByText('hand-in added')).toHaveCount(0);
  await page.evaluate(() => Object.assign(window, { hasRoom: true }));
  await button(page, 'Add hand-ins').press('Enter');
  await expect(page.getByText('1 hand-in added.')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
});

test('a class’s file brings its corrections to another computer, with no server', async ({ page, device }) => {
  const home = pathToFileURL('dist/one-hundred.html').href;
  await withoutFilePickers(page);
  await page.goto(`${home}#/hand-ins`);
  await showEverything(page);
  await pickFiles(
    page,
    sample('hand-ins-file-1'),
    handInLink('Sam', RIGHT),
    handInLink('Sam', WRONG, { device: 'other' }),
  );
  await button(page, 'Someone new').click();
  await tab(page, 'Settings');
  await page.getByLabel('What is the class called?').fill('5B Herons');
  await button(page, 'Rename').click();
  await expect(heading(page, '5B Herons')).toBeVisible();
  const first = await downloaded(page, 'Save to a file');
  expect(first.name).toBe('one-hundred-5B-Herons-2026-10-14.json');
  await expect(page.getByText('All of it is in its file, as of 14 October 2026.')).toBeVisible();
  await expectAccessible(page);

  const other = await device();
  await other.clock.setSystemTime(TODAY);
  await withoutFilePickers(other);
  await other.goto(`${home}#/teach`);
  await openClassFile(other, first.text.slice(0, -20));
  await expect(other.getByRole('alert')).toContainText('cut short or changed');
  await openClassFile(other, first.text);
  await expect(heading(other, '5B Herons')).toBeVisible();
  await showEverything(other);
  await expectScores(other, { Cy: '–', Sam: '3 of 3', 'Sam 2': '0 of 3', Zoë: '1 of 2' });

  await openChild(page, 'Sam 2');
  await page.getByLabel('is the same child as').selectOption('Cy');
  await button(page, 'Merge').click();
  await expect(page.getByText('Not in its file yet: 1 change.')).toBeVisible();
  await expect(heading(page, 'Cy').first()).toBeVisible();
  await tab(page, 'Settings');
  const second = await downloaded(page, 'Save to a file');
  await tab(other, 'This week');
  await pickFiles(other, second.text, first.text);
  await expect(other.getByText('6 were counted already.')).toBeVisible();
  await expectScores(other, { Cy: '0 of 3', Sam: '3 of 3', Zoë: '1 of 2' });

  await confirm(page, 'Delete this class');
  await expect(button(page, 'New class on this computer')).toBeVisible();
  await expect(classesOf(page)).toHaveCount(0);
});

test('a browser’s class moves to a server whole, only once it is there, and old links follow it', async ({ page }) => {
  const id = await classWith(page, 'browser', 'Ana\nSam\nSam T');
  const links = [
    handInLink('Ana', RIGHT),
    handInLink('Sam', WRONG),
    handInLink('Sam', RIGHT, { device: 'other', at: MONDAY + DAY }),
  ];
  await paste(page, links.join(' '), '3 hand-ins added.');
  await button(page, 'Someone new').click();
  await expect(heading(page, 'Homework: 2 of 4 are in')).toBeVisible();

  await page.route('**/api/class/changes', (route) =>
    route.request().postDataJSON().type === 'copy' ? route.abort() : route.continue(),
  );
  await button(page, 'With devices').click();
  await button(page, 'Move the class').click();
  await expect(page.getByRole('alert')).toContainText('The class is still in this browser.');
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, 'Move the class').click();
  await expect(page.getByText('4 children · kept on the server')).toBeVisible();
  await showEverything(page);
  await expect(heading(page, 'Whose is this?')).toBeVisible();

  await page.goto(`/${hashOf(handInLink('Cy', RIGHT, forClass(id)))}`);
  await expect(page.getByText('5 children · kept on the server')).toBeVisible();
  await expectScores(page, { Ana: '3 of 3', Cy: '3 of 3', Sam: '–', 'Sam 2': '0 of 3', 'Sam T': '–' });
  await link(page, 'Your classes').click();
  await expect(classesOf(page)).toHaveCount(1);
});

test('a year too large for one request moves into a class that the server has already', async ({ page }) => {
  const names = Array.from({ length: 40 }, (_, index) => nameNumber(index));
  const code = await classWith(page, 'server', names.slice(0, 20).join('\n'));
  await KINDS.browser(page);
  await tab(page, 'This week');
  const sums = Array.from(
    { length: 90 },
    (_, index) => `${2 + (index % 9)}x${2 + ((index * index) % 7)}=${100 + ((index * 7919) % 887)}`,
  ).join(' ');
  const weeks = Array.from({ length: 24 }, (_, week) => ({
    homework: { ...HOMEWORK, setOn: HOMEWORK.setOn - 7 * week },
    at: MONDAY - 7 * week * DAY,
  }));
  await pickFiles(page, names.flatMap((name) => weeks.map((week) => handInLink(name, sums, week))).join('\n'));
  await expect(page.getByText('960 hand-ins added.')).toBeVisible();

  let copies = 0;
  page.on('request', (request) => request.postData()?.includes('"copy"') && copies++);
  await button(page, 'With devices').click();
  await page.getByLabel('Which class on the server').selectOption(code);
  await button(page, 'Move the class').click();
  await expect(page.getByText('40 children · kept on the server')).toBeVisible();
  expect(copies).toBeGreaterThan(1);
  await showEverything(page);
  await expectScores(page, Object.fromEntries(names.map((name) => [name, '0 of 2,160 (0%)'])));
});

test('a link that the server cannot take stays in the address, and can be tried again', async ({ page }) => {
  const code = await KINDS.server(page);
  await page.route('**/api/class/changes', (route) => route.abort());
  await page.goto(`/${hashOf(handInLink('Ana', RIGHT, forClass(code)))}`);
  await expect(heading(page, 'Nothing was added')).toBeVisible();
  await expect(page).toHaveURL(/#\/hand-in\//);
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText('1 hand-in added.')).toBeVisible();
  await expect(page.getByText('1 child · kept on the server')).toBeVisible();
});

test('a link with the laptop’s network address reaches the class on the teacher’s own address', async ({
  page,
  server,
}) => {
  const id = await classWith(page, 'browser', 'Ana\nBen');
  // `localhost` stands in for the network's address: it is another origin of the same server.
  const network = `http://localhost:${server.port}/`;
  const about = await (await fetch(`${server.url}/api/server`)).json();
  await page.route(`${network}api/server`, (route) =>
    route.fulfill({ json: { ...about, ownAddress: `${server.url}/` } }),
  );
  for (const sent of [handInLink('Ana', RIGHT, forClass(id)), handInLink('Ben', WRONG)]) {
    await page.goto(network + hashOf(sent), { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${server.url}/#/class/${id}/week`);
  }
  await showEverything(page);
  await expectScores(page, { Ana: '3 of 3', Ben: '0 of 3' });
});

test('the report names a child who misses additions, and does not say yes when one child in seven has gained', async ({
  page,
}) => {
  await page.goto('/#/hand-ins');
  const facts = '7x8 6x7 9x9 6x8 7x7 8x9';
  const others = [0, 1, 2, 3, 4].map((index) => handInLink(nameNumber(index), facts));
  const adding = handInLink('Ben', '7x8 56+27=73 48+25=63 39+14=43 67+18=75 10+20 30+4 50+6 20+20 41+8 12+7');
  await paste(
    page,
    [...others, adding, handInLink('Ana', facts), handInLink('Ana', facts, NEXT_WEEK)].join(' '),
    '8 hand-ins added.',
  );
  await tab(page, 'Report');
  await expect(page.getByText('This shows once you have said')).toBeVisible();
  await expect(page.getByText('Ben')).toHaveCount(0);
  await showEverything(page);
  await expect(heading(page, 'Who needs help?').locator('..').getByRole('listitem')).toHaveText([
    'BenMissed 4 of 10 additions',
  ]);
  await expect(page.getByText('Some children are, but not most')).toBeVisible();
  await expect(page.getByText('1 of 7 know more')).toBeVisible();
});

test('a link to a laptop on the school’s network says that it will not open at home', async ({ page, server }) => {
  const warning = page.getByText('This link opens only on this network');
  const about = await (await fetch(`${server.url}/api/server`)).json();
  for (const [address, warnings] of [
    ['http://192.168.1.20:8100/', 1],
    ['https://maths.school.test/', 0],
  ]) {
    await page.route('**/api/server', (route) => route.fulfill({ json: { ...about, address } }));
    await page.goto(`/?at=${warnings}#/set-homework`);
    await expect(link(page, 'Homework link')).toHaveAttribute('href', new RegExp(`^${address}`));
    await expect(warning).toHaveCount(warnings);
  }
});
