import { writeSum } from '../../src/arithmetic/sum.ts';
import { factsThatAre } from '../../src/learning/knowledge.ts';
import { typeAnswer } from '../support/board.ts';
import { button, expect, expectAccessible } from '../support/browser.ts';
import { asTeacher, connect, join, openClass } from '../support/client.ts';
import {
  heading,
  joinAs,
  link,
  makeTable,
  nameField,
  playToASum,
  playTogether,
  reconnecting,
  sleepThrough,
  test,
  truthFor,
} from '../support/devices.ts';
import { readPdf } from '../support/pdf.ts';
import { confirm, expectScores, listed, openChild, openClassIn, showEverything, tab } from '../support/teacher.ts';

/** Its games have three rounds: in a single one, the Dealer is asked no sum if both players go over. */
async function listedClass(url) {
  const teacher = await openClass(url, { settings: { rounds: 3 } });
  await teacher.change({ type: 'list', entries: ['Ana', 'Ben', 'Cy'].map((name) => ({ id: name, name })) });
  return { teacher, id: (name) => teacher.view.pupils.find(({ player }) => player.name === name).player.id };
}

async function tapName(page, { code }, name, url = '') {
  await page.goto(`${url}/#/join/${code}`);
  await button(page, name).click();
}

/** Gets the first of the pupil's facts wrong, and gives it. */
async function missAFact(page) {
  await button(page, 'Practise my facts').click();
  const [asked] = /\d+ × \d+/.exec(await page.getByRole('textbox').ariaSnapshot());
  await typeAnswer(page, asked, '777');
  return asked;
}

test('a register is pasted, a child taps their name, and the class goes to another computer', async ({
  device,
  server,
}) => {
  const page = await device();
  const sent = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  page.on('request', (request) => sent.push(request.postData()));
  const code = await openClassIn(page, server.url);
  await button(page, 'Class list').click();
  await page.getByLabel('What is the class called?').fill('Herons');
  await page.getByLabel('Names', { exact: true }).fill('Adams\tZoë\nJones\tSam');
  await expect(page.getByRole('alert')).toContainText('no heading says');
  await expectAccessible(page);
  const csv = 'Surname,Forename,Notes\nAdams,Zoë,asthma\nJones,Sam,\nKay,Sam,\n';
  await page.locator('[type=file]').setInputFiles({ name: '5B.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await expect(page.getByLabel('Save Sam Jones as')).toHaveValue('Sam J');
  await button(page, 'Save list').click();
  await expect(heading(page, 'Come and play, Herons!')).toBeVisible();

  const child = await device();
  await child.goto(`/#/join/${code}.`);
  await expect(heading(child, 'Tap your name')).toBeVisible();
  await expectAccessible(child);
  await button(child, 'Sam K').click();
  await expect(page.getByText('1 child is here')).toBeVisible();
  await button(page, 'Start').click();
  await expect(button(child, 'Roll')).toBeVisible();
  expect(sent.join()).toContain('Sam K');
  expect(sent.join()).not.toMatch(/Adams|Jones|asthma/);

  await page.goto(`/#/teach/${code}/key`);
  await showEverything(page);
  const [key] = /(\w{4} ){7}\w{4}/.exec(await page.getByRole('main').innerText());
  const other = await device();
  await other.goto('/#/teach');
  await other.getByText('I have a class key').click();
  await other.getByLabel('Class key').fill(key.toUpperCase());
  await button(other, 'Use key').click();
  await expect(heading(other, 'Can the class see this screen?')).toBeVisible();
  await other.goto('/#/teach');
  await expect(other.getByRole('listitem').filter({ hasText: 'Herons' })).toContainText('3 children. Kept until');

  await link(page, 'Settings').click();
  await confirm(page, 'Delete this class');
  await expect(button(page, 'Open class')).toBeVisible();
  await other.reload();
  await expect(button(other, 'Open class')).toBeVisible();
  await expect(other.getByText('Herons')).toHaveCount(0);
});

test('work at home survives bad Wi-Fi, moves with a wrong tap, and follows the child', async ({
  device,
  server,
  network,
}) => {
  const { teacher, id } = await listedClass(server.url);
  const wifi = await network(server.port);
  const page = await device();
  await tapName(page, teacher, 'Ana', wifi.url);
  await expect(button(page, 'Practise my facts')).toBeEnabled();
  wifi.cut();
  const missed = await missAFact(page);
  await button(page, 'Back').click();
  await expect(page.getByText('still on their way')).toBeVisible();
  wifi.mend();
  await page.reload();
  await expect(page.getByText('Your teacher can see')).toBeVisible();

  await button(page, 'I am not Ana').click();
  await button(page, 'Ben').click();
  await button(page, 'I was. I tapped the wrong name.').click();
  await expect(heading(page, 'Ben')).toBeVisible();

  const script = connect(server.url);
  const { code } = teacher;
  await script.send('sign-in', { code, token: script.token, pupil: id('Ben') });
  await script.enter({ as: 'player', code, token: script.token });
  await expect(heading(page, 'Your place has moved')).toBeVisible();
  const { knowledge } = await script.send('knowledge', { pupil: id('Ben') });
  expect(factsThatAre('learning', knowledge).map(writeSum)).toEqual([missed]);

  // No new child would be asked this so soon.
  const sum = { left: 7, op: 'multiply', right: 8 };
  const slip = { id: 'a', player: 'ben', question: 'a', sum, typed: '54', answer: 54, help: 'none', hints: 0, at: 0 };
  await script.send('work', { code, token: script.token, attempts: [slip], sentAt: 0 });
  const elsewhere = await device();
  await tapName(elsewhere, teacher, 'Ben');
  await button(elsewhere, 'Yes, I am Ben').click();
  await button(elsewhere, 'Practise my facts').click();
  const asked = [];
  while (asked.length < 5) {
    const [text, left, right] = /(\d+) × (\d+)/.exec(await elsewhere.getByRole('textbox').ariaSnapshot());
    asked.push(left * right);
    await typeAnswer(elsewhere, text, String(left * right));
    await expect(elsewhere.getByRole('img', { name: `${asked.length} of` })).toBeVisible();
  }
  expect(asked).toContain(56);
});

test('the next child in a tab is asked who they are, and hears nothing of the last', async ({ device, server }) => {
  const { teacher } = await listedClass(server.url);
  const page = await device();
  await tapName(page, teacher, 'Ana');
  await button(page, 'Play alone').click();
  const { asked } = await playToASum([page]);
  await typeAnswer(page, asked, '777');
  await expect(page.getByRole('log')).toContainText('777');
  await page.reload();
  await expect(page.locator('[data-hand]', { hasText: 'Ana' })).toBeVisible();
  await typeAnswer(page, asked, '888');
  await expect(page.getByRole('log')).toContainText('888');
  await teacher.teach({ type: 'start' });
  await expect(page.getByText('You are at table 1.')).toBeVisible();

  await tapName(page, teacher, 'Ben');
  await button(page, 'Ana was. It is my turn now.').click();
  await expect
    .poll(async () => await page.evaluate(() => sessionStorage['one-hundred:ticket-in-use']))
    .toContain('Ben');
  await expect(page.getByRole('log')).not.toContainText('888');

  await sleepThrough(page, 2 * 3600_000);
  await page.keyboard.press('Shift');
  await expect(heading(page, 'Tap your name')).toBeVisible();
  await teacher.until(() => teacher.view.pupils.every(({ away }) => away));
});

test('two children share a device, each with their own turns and record', async ({ device, server }) => {
  const { teacher, id } = await listedClass(server.url);
  const page = await device();
  await tapName(page, teacher, 'Ana');
  await button(page, 'Two of us share this device').click();
  await button(page, 'Ben').click();
  await teacher.until(() => teacher.view.pupils.some(({ beside }) => beside));
  await expectAccessible(page);
  await teacher.teach({ type: 'start' });
  await page.reload();
  await teacher.enter({ as: 'teacher', secret: teacher.token, table: 1 });
  const recorded = () => new Set(teacher.snapshot.game.attempts.map(({ player }) => player));
  await playTogether([page], { isVisible: () => recorded().size === 2 });
  expect(recorded()).toEqual(new Set([id('Ana'), id('Ben')]));

  await teacher.teach({ type: 'start', tables: [[id('Ana')], [id('Ben')]] });
  await button(page, 'Ben Your turn').click();
  await expect(page.getByText('You are at table 2.')).toBeVisible();
});

test('login cards print, can hide the list, and sign in by code or by their link', async ({ device, server }) => {
  const { teacher } = await listedClass(server.url);
  const page = await device();
  await page.goto(`/#/teacher/${teacher.token}`);
  await showEverything(page);
  await link(page, 'Settings').click();
  await link(page, 'Print the cards').click();
  await expect(page.getByRole('img', { name: /^QR code that signs in/ })).toHaveCount(3);
  await expectAccessible(page);
  expect(readPdf(await page.pdf())).toHaveLength(1);
  await tab(page, 'Settings');
  await page.getByLabel('Always use cards').click();

  const [ana, ben] = teacher.view.pupils;
  const child = await device();
  await child.goto(`/#/join/${teacher.code}`);
  await child.getByLabel('Type your own code').fill(ana.card.toLowerCase());
  await expect(child.getByText('Ben')).toHaveCount(0);
  await button(child, 'Join').click();
  await expect(heading(child, 'Ana')).toBeVisible();
  await child.goto(`/#/card/${teacher.code}/${ben.card}`);
  await expect(heading(child, 'Ben')).toBeVisible();
  expect(child.url()).not.toContain(ben.card);
  // The device keeps a key of its own, and nothing that names a child or seats one.
  const { data } = await child.evaluate(() => JSON.parse(sessionStorage['one-hundred:ticket-in-use']));
  expect(await child.evaluate(() => localStorage['one-hundred:tickets'])).not.toMatch(
    new RegExp(`Ana|Ben|${data.using.token}`),
  );
});

test('a child’s page gives their own link, never to the room, and replaces it', async ({ device, server }) => {
  const { teacher } = await listedClass(server.url);
  const page = await device();
  await page.goto(`/#/teacher/${teacher.token}`);
  await showEverything(page);
  await openChild(page, 'Ana');
  const own = page.getByLabel('Their own link');
  const lost = await own.inputValue();
  await confirm(page, 'Replace a lost card');
  await expect(own).not.toHaveValue(lost);

  const child = await device();
  await child.goto(await own.inputValue());
  await expect(heading(child, 'Ana')).toBeVisible();
  await page.getByRole('checkbox', { name: 'The class can see this screen' }).check();
  await expect(own).toHaveCount(0);
});

test('a second Zoë is asked first, and the teacher merges, undoes, arranges and erases', async ({ device, server }) => {
  const [page, first, second] = [await device(), await device(), await device()];
  const code = await openClassIn(page, server.url);
  await joinAs(first, code, 'Zoë');
  await second.goto(`/#/join/${code}`);
  await nameField(second).fill('zoe');
  await button(second, 'Join').click();
  await button(second, 'No, I am a different zoe').click();
  await link(page, 'Teacher’s view').click();
  await showEverything(page);

  await openChild(page, 'zoe');
  await page.getByLabel('is the same child as').selectOption('Zoë');
  await expectAccessible(page);
  await button(page, 'Merge').click();
  await expect(heading(second, 'Zoë')).toBeVisible();
  await button(page, 'Undo').click();
  await tab(page, 'This week');
  await expect(heading(second, 'zoe')).toBeVisible();
  // One device holds a child's place, so the merge signed the first one out.
  await button(first, 'Join again').click();
  await button(first, 'Carry on as Zoë').click();
  await expect(page.getByText('2 children are here')).toBeVisible();

  await button(page, 'Arrange tables').click();
  await button(page.getByRole('dialog'), 'Zoë').click();
  await button(page, 'Free chair').first().click();
  await button(page, 'Close').click();
  await link(page, 'Projector').click();
  await button(page, 'Start').click();
  await expect(first.getByText('You are at table 2.')).toBeVisible();

  await link(page, 'Teacher’s view').click();
  await showEverything(page);
  await openChild(page, 'zoe');
  await confirm(page, 'Delete this child');
  await expect(listed(page, /./)).toHaveText([/^Zoë/]);
});

test('a wrong tap is put right from the child’s page, with their device, and undone', async ({ device, server }) => {
  const { teacher } = await listedClass(server.url);
  const [page, child] = [await device(), await device()];
  await tapName(child, teacher, 'Ana');
  await missAFact(child);
  await button(child, 'Back').click();
  await expect(child.getByText('Your teacher can see')).toBeVisible();

  await page.goto(`/#/teacher/${teacher.token}`);
  await showEverything(page);
  await openChild(page, 'Ana');
  await button(page, 'Move').click();
  await page.getByLabel('It really belongs to').selectOption('Ben');
  await expect(page.getByText('Their device and their seat move with it.')).toBeVisible();
  await button(page.getByRole('dialog'), 'Move').click();
  await expect(heading(child, 'Ben')).toBeVisible();
  await expectScores(page, { Ana: '–', Ben: '0 of 1', Cy: '–' });
  await button(page, 'Undo').click();
  await expect(heading(child, 'Ana')).toBeVisible();
  await expectScores(page, { Ana: '0 of 1', Ben: '–', Cy: '–' });
});

test('a child with no card is given their own place, and no second row', async ({ device, server }) => {
  const { teacher } = await listedClass(server.url);
  await teacher.teach({ type: 'cards', on: true });
  const child = await join(server.url, teacher.code, { name: 'ben' });
  const page = await device();
  await page.goto(`/#/teacher/${teacher.token}`);
  await showEverything(page);
  await button(page, 'It is Ben').click();
  await child.until(() => child.view.me?.name === 'Ben');
  await expectScores(page, { Ana: '–', Ben: '–', Cy: '–' });
});

test('a host finds a new table again, and gets their seat on another device', async ({ device, server }) => {
  const [tab, friend, phone] = [await device(), await device(), await device()];
  const code = await makeTable(tab);
  await nameField(tab).fill('Ana');
  await expect.poll(async () => (await truthFor(tab, server.url)).view.me.name).toBe('Ana');
  await link(tab, 'Home').click();
  await tab.goto('/#/join');
  await expect(tab.getByRole('button', { name: /^Back to table/ })).toBeVisible();

  await joinAs(friend, code, 'Ben');
  await phone.goto(`/#%2FJoin%2F${code.toLowerCase()})`);
  await button(phone, 'I joined before, on another device').click();
  await button(phone, 'Ana').click();
  await button(friend, 'Let them in').click();
  await expect(heading(phone, 'Your table is ready')).toBeVisible();
});

test('an answer that crosses with a regrouping is kept', async ({ device, ownServer, network }) => {
  const server = await ownServer();
  const { teacher } = await listedClass(server.url);
  const wifi = await network(server.port);
  const page = await device();
  await tapName(page, teacher, 'Ana', wifi.url);
  await expect(heading(page, 'You are in!')).toBeVisible();
  await teacher.teach({ type: 'start' });
  const { asked } = await playToASum([page]);
  wifi.cut();
  await expect(reconnecting(page)).toBeVisible();
  await typeAnswer(page, asked, '777');
  await teacher.teach({ type: 'start', tables: [[teacher.view.pupils[0].player.id]] });
  wifi.mend();
  const answers = async () => (await (await asTeacher(server.url, 'api/class/answers', teacher.token)).json()).answers;
  await expect.poll(answers).toMatchObject([{ typed: '777', lesson: 1 }]);
});

test('the projector holds every name unbroken at 1024 × 768, however large the class', async ({ device, server }) => {
  const teacher = await openClass(server.url);
  const page = await device({ viewport: { width: 1024, height: 768 } });
  await page.goto(`/#/projector/${teacher.code}/${teacher.view.projectorKey}`);
  const names = ['Jean-Baptiste', 'Mia', 'Oluwatobiloba', 'Amelia', 'Muhammad', 'Leo', 'Oliver'];
  const shown = page.getByRole('main').locator('li [translate=no]');
  let joined = 0;
  for (const size of [33, 42, 75, 120]) {
    await Promise.all(
      Array.from({ length: size - joined }, () => join(server.url, teacher.code, { name: names[joined++ % 7] })),
    );
    for (const orders of [['end-lesson', 'new-lesson'], ['start']]) {
      for (const type of orders) await teacher.teach({ type });
      await expect(heading(page, orders.length > 1 ? 'Come and play!' : 'Our tables')).toBeVisible();
      await expect(shown).toHaveCount(size);
      const lines = await shown.evaluateAll((all) =>
        all.map((name) => name.offsetHeight / Number.parseFloat(getComputedStyle(name).fontSize)),
      );
      expect(Math.max(...lines)).toBeLessThan(2);
      expect(await page.evaluate(() => document.documentElement.scrollHeight), `${size} ${orders}`).toBe(768);
    }
  }
});
