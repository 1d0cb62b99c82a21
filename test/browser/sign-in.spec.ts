import { REPORT_PATH } from '../../src/protocol/records.ts';
import { typeAnswer } from '../support/board.ts';
import { button, expect, expectAccessible } from '../support/browser.ts';
import { asTeacher, attemptAt, openClass, signIn } from '../support/client.ts';
import { heading, link, nameField, test } from '../support/devices.ts';

async function listedClass(url) {
  const teacher = await openClass(url);
  await teacher.change({ type: 'list', entries: ['Ana', 'Ben', 'Cy'].map((name) => ({ id: name, name })) });
  async function wrongAnswers() {
    const { children } = await (await asTeacher(url, REPORT_PATH, teacher.token)).json();
    return Object.fromEntries(children.map(({ player, multiply }) => [player.name, multiply.wrongAnswers]));
  }
  const expectWrong = (counts) => expect.poll(wrongAnswers).toEqual({ Ana: 0, Ben: 0, Cy: 0, ...counts });
  return { teacher, expectWrong, address: `/#/join/${teacher.code}` };
}

async function missAFact(page) {
  await button(page, 'Practise my facts').click();
  const [asked] = /\d+ × \d+/.exec(await page.getByRole('textbox').ariaSnapshot());
  await typeAnswer(page, asked, '777');
  await button(page, 'Back').click();
}

async function putRight(page, name) {
  await button(page, name).click();
  await button(page, 'I was. I tapped the wrong name.').click();
}

test('a wrong tap is put right after leaving, and a third and fourth time, with every answer', async ({
  device,
  server,
}) => {
  const { expectWrong, address } = await listedClass(server.url);
  const page = await device();
  await page.goto(address);
  await button(page, 'Ana').click();
  await missAFact(page);
  await link(page, 'Home').click();
  await page.goto(address);
  await page.reload();
  await putRight(page, 'Ben');
  await missAFact(page);
  await expectWrong({ Ben: 2 });

  for (const [wrong, right] of [
    ['Ben', 'Cy'],
    ['Cy', 'Ana'],
  ]) {
    await button(page, `I am not ${wrong}`).click();
    await putRight(page, right);
    await expectWrong({ [right]: 2 });
  }
});

test('the second child at a device puts their own name right, and the first’s answers stay', async ({
  device,
  server,
}) => {
  const { expectWrong, address } = await listedClass(server.url);
  const page = await device();
  await page.goto(address);
  await button(page, 'Ana').click();
  await missAFact(page);
  await button(page, 'Two of us share this device').click();
  await button(page, 'Ben').click();
  await page.getByRole('group').getByRole('button', { name: 'Ben' }).click();
  await missAFact(page);
  await expectWrong({ Ana: 1, Ben: 1 });

  await page.getByRole('button', { name: /^Ben is leaving/ }).click();
  await button(page, 'Two of us share this device').click();
  await putRight(page, 'Cy');
  await expectWrong({ Ana: 1, Cy: 1 });
});

test('answers that were not sent arrive after a merge, when another child next uses the device', async ({
  device,
  server,
  network,
}) => {
  const { teacher, expectWrong, address } = await listedClass(server.url);
  const wifi = await network(server.port);
  const first = await device();
  await first.goto(wifi.url + address);
  await button(first, 'Ana').click();
  await expect(button(first, 'Practise my facts')).toBeEnabled();
  wifi.cut();
  await missAFact(first);
  await expect(first.getByText('still on their way')).toBeVisible();
  const page = await first.context().newPage();
  await first.close();
  wifi.mend();

  await teacher.change({ type: 'move', children: [{ id: 'Ana', mergedInto: 'Ben' }], sources: [] });
  await page.goto(wifi.url + address);
  await button(page, 'Cy').click();
  await expectWrong({ Ana: undefined, Ben: 1 });
});

test('the last release’s unsent answers and ticket still count, and still let the child in', async ({
  device,
  server,
}) => {
  const { teacher, expectWrong, address } = await listedClass(server.url);
  const token = 'a'.repeat(32);
  (await signIn(server.url, teacher.code, { pupil: 'Ana', token, devices: [token] })).close();
  teacher.close();
  const page = await device();
  await page.goto('/');
  const ticket = {
    code: teacher.code,
    token,
    kind: 'class',
    player: { id: 'Ana', animal: 'fox', name: 'Ana' },
    unused: false,
  };
  await page.evaluate(
    (kept) => {
      for (const [key, data] of Object.entries(kept))
        localStorage[`one-hundred:${key}`] = JSON.stringify({ version: 1, data });
    },
    { tickets: [ticket], 'class-work': [{ ...attemptAt('7 × 8', '54'), player: 'Ana', at: Date.now() }] },
  );
  await page.goto(address);
  await page.reload();
  await button(page, 'Carry on as Ana').click();
  await expectWrong({ Ana: 1 });
  await expect.poll(() => page.evaluate(() => localStorage['one-hundred:class-work'])).toBeUndefined();
});

test('with the teacher gone, a new device sees no name until a card is typed, and then remembers that child', async ({
  device,
  server,
}) => {
  const { teacher, address } = await listedClass(server.url);
  const [, { card }] = teacher.view.pupils;
  teacher.close();
  const page = await device();
  await page.goto(address);
  await expect(page.getByText('has not opened the class')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/Ana|Ben|Cy/);
  await expectAccessible(page);
  await page.getByLabel('Type your own code').fill(card);
  await button(page, 'Join').click();
  await expect(heading(page, 'Ben')).toBeVisible();

  const later = await page.context().newPage();
  await later.goto(address);
  await expect(later.getByRole('main')).not.toContainText(/Ana|Cy/);
  await button(later, 'Carry on as Ben').click();
  await expect(heading(later, 'Ben')).toBeVisible();
});

test('a child with no card waits for the teacher, who says who they are', async ({ device, server }) => {
  const { teacher, address } = await listedClass(server.url);
  await teacher.teach({ type: 'cards', on: true });
  const [page, child] = [await device(), await device()];
  await page.goto(`/#/teacher/${teacher.token}`);
  await button(page, 'No: show me everything').click();
  await child.goto(address);
  await button(child, 'I have no card').click();
  await nameField(child).fill('Ben T');
  await button(child, 'Join').click();
  await expect(heading(child, 'Asking your teacher')).toBeVisible();
  await expect(button(page, 'Add as someone new')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'It is Ben').click();
  await expect(heading(child, 'Ben')).toBeVisible();
  expect(teacher.view.pupils).toHaveLength(3);
});
