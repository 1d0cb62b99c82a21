import { readFileSync } from 'node:fs';
import { answerTo, writeSum } from '../../src/arithmetic/sum.ts';
import { stepOf } from '../../src/table/step.ts';
import { button, expect, expectAccessible, test } from '../support/browser.ts';
import { answer, closeClients, connect, join, nextCommand, openClass, playOn, stepType } from '../support/client.ts';
import { link } from '../support/devices.ts';
import { embedServer } from '../support/embedded-server.ts';
import { startNetwork } from '../support/network.ts';
import { readPdf } from '../support/pdf.ts';
import { scan } from '../support/qr.ts';
import {
  confirm,
  downloaded,
  listed,
  openChild,
  openClassIn,
  openCounts,
  showEverything,
  tab,
} from '../support/teacher.ts';

test.afterEach(closeClients);

/** A class that a script has opened, with the page on it by way of the teacher's link. */
async function classOf(page, url, names) {
  const teacher = await openClass(url);
  const children = [];
  for (const name of names) children.push(await join(url, teacher.code, { name }));
  await page.goto(`${url}/#/teacher/${teacher.token}`);
  await page.getByRole('button', { name: /^No: / }).click();
  return { teacher, children };
}

/** Plays a table until it asks a child a sum. */
async function untilAsked(children) {
  await Promise.all(children.map((child) => playOn(child, () => stepType(child) === 'answer')));
  const child = children.find(nextCommand);
  return { child, name: child.view.me.name, sum: stepOf(child.state).sum };
}

/** Such an extension gives every element, shapes in an inline SVG included, dark grounds and light strokes. */
function darkenLikeAnExtension(page) {
  return page.evaluate(() => {
    for (const element of document.querySelectorAll('*')) {
      const fill = getComputedStyle(element).fill === 'rgb(255, 255, 255)' ? '#181a1b' : '#e8e6e3';
      Object.assign(element.style, { backgroundColor: '#181a1b', color: '#e8e6e3', fill });
    }
  });
}

const tablesOf = ({ view }) => view.tables.map(({ hands }) => hands.map(({ player }) => player.name ?? '-'));

test.describe("a teacher's own page that says localhost", () => {
  test('says why pupils cannot join a server that is closed to the room', async ({ page, server }) => {
    const code = await openClassIn(page, `http://localhost:${server.port}`);
    await expect(page.getByText('Other devices cannot join yet')).toContainText('--lan');
    await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(0);
    await button(page, 'Start').click();
    await expect(page.getByRole('alert')).toContainText('Nobody has joined yet');
    await join(server.url, code, { name: 'Ana' });
    await expect(page.getByText('Nobody has joined yet')).toHaveCount(0);
  });

  test("hands out the pupils' address in every link and QR code", async ({ page }) => {
    const address = 'http://laptop.test:8100/';
    const server = await embedServer({ args: ['--public-url', address] });
    const code = await openClassIn(page, `http://localhost:${server.port}`);
    await expect(link(page, 'Invite link')).toHaveAttribute('href', `${address}#/join/${code}`);
    const qr = page.getByRole('img', { name: 'QR code' });
    expect(await scan(qr)).toBe(`${address}#/join/${code}`);
    await darkenLikeAnExtension(page);
    expect(await scan(qr)).toBe(`${address}#/join/${code}`);
    await page.reload();
    await expect(page.getByText('Nobody has joined yet')).toBeVisible();
    await join(server.url, code, { name: 'Ana' });
    await expect(page.getByText('1 child is here')).toBeVisible();
    await expectAccessible(page);

    await link(page, 'Teacher’s view').click();
    await expect(page.getByText('Ana')).toHaveCount(0);
    await showEverything(page);
    await link(page, 'Show or print the key').click();
    await expect(page.getByRole('textbox', { name: 'Your teacher’s link' })).toHaveValue(
      /^http:\/\/laptop.test:8100\//,
    );
    await expectAccessible(page);
    await server.stop();
  });
});

test('a projector whose connection dies says so, then shows the true state', async ({ page, server }) => {
  const teacher = await openClass(server.url);
  const network = await startNetwork(server.port);
  await page.clock.install();
  await page.goto(`${network.url}/#/projector/${teacher.code}/${teacher.view.projectorKey}`);
  await expect(page.getByText('Nobody has joined yet')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);

  network.deaden();
  await join(server.url, teacher.code, { name: 'Ana' });
  await teacher.teach({ type: 'start' });
  await page.clock.fastForward(10_000);
  await expect(page.getByText('Reconnecting')).toBeVisible();
  network.mend();
  await expect(page.getByRole('listitem').filter({ hasText: 'Table 1' })).toContainText('Ana');
  await expect(page.getByText('Reconnecting')).toBeHidden();
  network.stop();
});

test('a class starts with the settings of the link, and keeps every change made on bad Wi-Fi', async ({
  page,
  server,
}) => {
  const network = await startNetwork(server.port);
  const child = await join(server.url, await openClassIn(page, `${network.url}/?ties=dealer`));
  await link(page, 'Teacher’s view').click();
  await showEverything(page);
  await link(page, 'Settings').click();
  network.cut();
  for (const name of ['One round', 'Expert']) await page.getByRole('radio', { name }).check();
  network.mend();
  await child.until(() => child.view.settings.computers === 'expert');
  expect(child.view.settings).toMatchObject({ ties: 'dealer', rounds: 1 });
  network.stop();
});

test('an open report catches up when the lesson is ended from another device', async ({ page, server }) => {
  const { teacher, children } = await classOf(page, server.url, ['Ana']);
  await teacher.teach({ type: 'start' });
  const { child } = await untilAsked(children);
  await expect(link(page, 'Table 1')).toBeVisible();
  await link(page, 'Report').click();
  await expect(button(page, 'Download CSV')).toBeEnabled();
  await child.move(answer(777));
  await teacher.teach({ type: 'end-lesson' });
  await openCounts(page);
  await expect(page.getByRole('row', { name: 'Ana' })).toContainText('777');
});

test('tables are arranged by keyboard, and share a first deal that a pause shows', async ({ page, server }) => {
  const { teacher, children } = await classOf(page, server.url, ['Ana', 'Ben', 'Cy', 'Di']);
  await expect(button(page, 'Start')).toBeFocused();
  await page.getByRole('button', { name: /^Arrange/ }).press('Enter');
  const chairs = page.getByRole('dialog').getByRole('group').getByRole('button');
  await expect(chairs).toHaveCount(9);
  const [a, b, , c, d] = await chairs.allTextContents();

  // The first child moves to the free chair at table 2, then swaps with the child beside it.
  const keys = 'Tab Tab Enter ArrowRight ArrowDown ArrowDown Enter Space ArrowUp Space';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await expect(chairs).toHaveText(['Computer', b, 'Computer', c, a, d, 'Free chair', 'Free chair', 'Free chair']);
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(`${a} is at table 2.`);
  await expectAccessible(page);
  for (const key of 'ArrowRight ArrowDown Tab Space Tab Tab Enter'.split(' ')) await page.keyboard.press(key);
  await expect
    .poll(() => tablesOf(teacher))
    .toEqual([
      [b, '-', '-'],
      [c, a, d],
    ]);

  await Promise.all(children.map((child) => playOn(child, () => child.state?.round)));
  const deals = children.map(({ snapshot }) => snapshot.game.log.find(({ type }) => type === 'dealt').pairs);
  expect(new Set(deals.map(String)).size).toBe(1);
  await button(page, 'Pause').click();
  await link(page, 'Projector').click();
  await expect(page.getByRole('main').locator('[data-card]')).toHaveCount(6);
  await expectAccessible(page);
});

test('a stuck child is marked for the teacher, and never for the room', async ({ page, server }) => {
  const { teacher, children } = await classOf(page, server.url, ['Ana', 'Ben', 'Cy']);
  await button(page, 'Start').click();
  const { child, name, sum } = await untilAsked(children);
  await teacher.change({ type: 'settings', child: child.view.me.id, settings: { help: 'picture' } });
  for (const typed of [777, 888]) await child.move(answer(typed));
  await expect(page.getByText(`Typed 777 and 888 for ${writeSum(sum)}.`)).toBeVisible();
  await expectAccessible(page);
  await tab(page, 'Class list');
  await expect(listed(page, name)).toContainText('Pictures');
  await tab(page, 'This week');

  const expectNothingPrivate = async () => {
    expect(await page.locator('body').textContent()).not.toMatch(/Stuck|\b777\b|Pictures/);
    expect(`${page.url()} ${await page.content()}`).not.toContain(teacher.token);
  };
  await link(page, 'Table 1').click();
  await expect(page.getByText('You are watching table 1.')).toBeVisible();
  await expectNothingPrivate();
  await expectAccessible(page);
  await link(page, 'All tables').click();
  await link(page, 'Projector').click();
  await expect(page.getByText('Where our totals ended up')).toBeVisible();
  await expectNothingPrivate();
  await expectAccessible(page);

  await link(page, 'Teacher’s view').click();
  await expect(button(page, 'No: show me everything')).toBeVisible();
  await expectNothingPrivate();
  await showEverything(page);
  await page.getByLabel('The class can see this screen').check();
  await page.reload();
  await expect(link(page, 'Table 1')).toBeVisible();
  await expectNothingPrivate();
  await tab(page, 'Class list');
  await expect(listed(page, name)).toBeVisible();
  await expectNothingPrivate();
  await listed(page, name).click();
  await expect(button(page, 'Only I can see it now')).toBeVisible();
  await expectNothingPrivate();
  await link(page, 'Report').click();
  await expect(button(page, 'Only I can see it now')).toBeVisible();
  await expectNothingPrivate();

  await button(page, 'Only I can see it now').click();
  await link(page, 'This week').click();
  await button(page, `Let a computer finish ${name}’s turn`).click();
  await child.until(() => child.snapshot.game.log.some(({ by }) => by === 'stand-in'));
  await expect(page.getByText('Stuck')).toBeHidden();
});

test('the teacher looks after each child, sets the class up, and deletes it', async ({ page, server }) => {
  const { teacher, children } = await classOf(page, server.url, ['Ana', 'Ben']);
  const [ana, ben] = children;
  await openChild(page, 'Ana');
  await page.getByLabel('Sees a picture first').click();
  await ana.until(() => ana.view.pupil.settings.help === 'picture');
  await expectAccessible(page);
  await page.getByLabel('Name', { exact: true }).fill('<b>Anna</b>');
  await page.keyboard.press('Enter');
  await link(page, 'Back to the class').click();
  await expect(listed(page, '<b>Anna</b>')).toBeFocused();

  await listed(page, 'Ben').click();
  await button(page, 'Remove from the class').click();
  await ben.until(() => ben.view.role === 'outside');
  await tab(page, 'Class list');
  await listed(page, 'Ben Removed').click();
  await button(page, 'Let back in').click();
  await ben.until(() => ben.view.role === 'player');

  await tab(page, 'This week');
  await page.getByLabel('Lock the class').click();
  await teacher.until(() => teacher.view.locked);
  const { id } = ben.view.me;
  ben.close();
  await expect(page.getByText('Not here: Ben')).toBeVisible();
  const tablet = connect(server.url);
  await tablet.send('sign-in', { code: teacher.code, token: tablet.token, pupil: id });
  await tablet.enter({ as: 'player', code: teacher.code, token: tablet.token });
  await link(page, 'Report').click();
  await expect(page.getByText('asking for Ben’s place').locator('..')).toContainText(`number ${tablet.view.number}.`);
  await expectAccessible(page);
  await button(page, 'Approve').click();
  await tablet.until(() => tablet.view.me?.id === id);

  await link(page, 'Settings').click();
  await page.getByLabel('One round').click();
  await page.getByLabel('Animal names only').click();
  await tablet.until(() => tablet.view.settings.rounds === 1 && !tablet.view.me.name);
  await expectAccessible(page);

  await confirm(page, 'Delete this class');
  await expect(button(page, 'Open class')).toBeVisible();
  await ana.until(() => ana.view.reason === 'deleted');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(teacher.token);
  await expectAccessible(page);
  await page.goto(`/#/teacher/${teacher.token}`);
  await expect(page.getByRole('alert')).toContainText('opens nothing');
});

test('a code alone opens no controls, and what a device saved in version 1 still opens', async ({ page, server }) => {
  const { code, token } = await openClass(server.url);
  await page.goto(`/#/teach/${code}/report`);
  await expect(link(page, 'Join this class')).toHaveAttribute('href', `#/join/${code}`);

  const sample = (name) => readFileSync(new URL(`../samples/${name}-1.json`, import.meta.url), 'utf8');
  const classes = sample('classes')
    .replace('HKR4729', code)
    .replace(/\w{32}/, token);
  await page.evaluate(
    ([classes, mirrored]) => {
      localStorage.setItem('one-hundred:classes', classes);
      sessionStorage.setItem('one-hundred:mirrored', mirrored);
    },
    [classes, sample('mirrored')],
  );
  await page.reload();
  await expect(page.getByLabel('The class can see this screen')).toBeChecked();
  await page.goto('/#/teach');
  await expect(page.getByRole('list', { name: 'Your classes' })).toBeVisible();
  await expectAccessible(page);
  await confirm(page, 'Forget on this device');
  await expect(page.getByRole('list', { name: 'Your classes' })).toBeHidden();
});

test('the report leads to a child’s sheet, which prints alone on one page and sets their tables', async ({
  page,
  server,
}) => {
  const { teacher, children } = await classOf(page, server.url, ['Ana', 'Jean-Baptiste']);
  // A slip of every kind, and then two more, in each of three weeks.
  const slips = [
    [7, 8, 48],
    [6, 9, 15],
    [6, 7, 24],
    [56, 27, 73],
    [48, 25, 613],
    [8, 8, 1],
    [7, 9, 1],
  ];
  const attempts = [0, 7, 14].flatMap((day) =>
    slips.map(([left, right, answer]) => {
      const [id, sum] = [`${day}-${left}-${right}-wrong`, { left, op: left > 11 ? 'add' : 'multiply', right }];
      return {
        id,
        question: id,
        player: 'me',
        sum,
        answer,
        typed: `${answer}`,
        help: 'none',
        hints: 0,
        at: day * 864e5,
      };
    }),
  );
  for (const attempt of attempts) {
    expect(
      await children[1].send('work', {
        code: teacher.code,
        token: children[1].token,
        attempts: [attempt],
        sentAt: 14 * 864e5,
      }),
    ).toEqual({ ok: true });
  }
  await link(page, 'Report').click();
  await expect(page.getByText('5 facts to learn')).toBeVisible();
  await expect(page.getByText('Holding steady')).toBeVisible();
  await expect(page.getByText('No answers yet: Ana.')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Jean-Baptiste').first().click();
  await expect(page.getByRole('heading', { name: 'Jean-Baptiste' }).first()).toBeFocused();
  await page.goBack();
  await expect(button(page, 'Jean-Baptiste').first()).toBeFocused();
  await page.goForward();
  await expectAccessible(page);
  expect(readPdf(await page.pdf({ margin: { top: '1cm', bottom: '1cm' } }))).toHaveLength(1);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Ana').or(page.getByRole('button')).filter({ visible: true })).toHaveCount(0);
  await page.emulateMedia({ media: null });

  for (const table of ['2', '7']) await button(page, table).click();
  await page.getByRole('radio', { name: 'Sees a picture first' }).click();
  await teacher.until(() => teacher.view.pupils[1].settings.help === 'picture');
  expect(teacher.view.pupils.map(({ settings }) => settings.tables)).toEqual([[], [2, 7]]);
  await link(page, 'Back to the class').click();
  await expect(button(page, 'Jean-Baptiste').first()).toBeFocused();
  await expect(page.getByRole('listitem').getByText('6 × 7, 7 × 8, 7 × 9')).toBeVisible();

  await link(page, 'A sheet for every child').click();
  await expect(page.getByText('What is next')).toHaveCount(2);
  expect(readPdf(await page.pdf())).toHaveLength(2);
});

test.describe('in Spain', () => {
  test.use({ locale: 'es-ES' });

  test('the report covers one lesson or all, and prints', async ({ page, server }) => {
    const { teacher, children } = await classOf(page, server.url, ['=1+1']);
    const missed = [];
    for (const typed of ['+777', '0777']) {
      await teacher.teach({ type: 'start' });
      const { child, sum } = await untilAsked(children);
      for (const tried of [typed, answerTo(sum)]) await child.move(answer(tried));
      missed.push(sum);
      await teacher.teach({ type: 'end-lesson' });
      await child.until(() => child.view.phase === 'ended');
    }
    await link(page, 'Proyector').click();
    await expect(page.getByText('1 cuenta resuelta')).toBeVisible();
    await expectAccessible(page);
    await link(page, 'Ver el informe').click();
    await page.getByRole('button', { name: /^No: / }).click();
    await openCounts(page, 'Todos los recuentos de cada estudiante');
    const child = page.getByRole('row', { name: '=1+1' });
    await page.getByLabel('Qué sesión').selectOption('1');
    await expect(child).toContainText(`${writeSum(missed[0])} → +777`);
    await expect(child).toContainText('0 de 1');
    await expect(child).not.toContainText(/0777|%/);
    await page.getByLabel('Qué sesión').selectOption('all');
    await expect(child).toContainText('0777');
    await expectAccessible(page);

    const file = await downloaded(page, 'Descargar cada respuesta');
    expect(file.name).toBe(`${teacher.code}-todas-las-sesiones-respuestas.csv`);
    expect(file.text).toMatch(/^\uFEFF"Sesión";"Fecha";/);
    expect(file.rows.filter((row) => row.Correcta === '0')).toMatchObject([
      { Sesión: '1', Estudiante: "'=1+1", Escribió: "'+777" },
      { Sesión: '2', Estudiante: "'=1+1", Escribió: "'0777" },
    ]);

    expect(readPdf(await page.pdf())).toHaveLength(2);
    await page.getByText('Todos los recuentos').click();
    await expect(child).toBeHidden();
    expect(readPdf(await page.pdf())).toHaveLength(1);
  });
});
