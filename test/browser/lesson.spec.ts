import { answerTo, writeSum } from '../../src/arithmetic/sum.ts';
import { roundNumber } from '../../src/table/state.ts';
import { stepOf } from '../../src/table/step.ts';
import { lookAt, sensibleStep } from '../support/board.ts';
import { button, expect, prepare, test } from '../support/browser.ts';
import { answer, closeClients, join, playOn, stepType } from '../support/client.ts';
import { link } from '../support/devices.ts';
import { sum as readSum } from '../support/round.ts';
import { startServer } from '../support/server.ts';
import { confirm, downloaded, openClassIn, openCounts } from '../support/teacher.ts';

/** A child's own record of what they typed. They slip at their first sum, and at every `every`th after it. */
function notebook(name, every) {
  const lines = [];
  return {
    name,
    lines,
    next(sum) {
      const first = lines.at(-1)?.right ?? true;
      const right = !first || lines.filter((line) => line.first).length % every > 0;
      return { sum, first, right, typed: `${answerTo(sum) + (right ? 0 : 3)}` };
    },
  };
}

async function socketChild(url, code, number) {
  const book = notebook(`Child ${number}`, 2 + (number % 4));
  const client = await join(url, code, { name: book.name });
  const { move } = client;
  client.move = async (command) => {
    if (command.type !== 'answer') return move(command);
    const line = book.next(stepOf(client.state).sum);
    const reply = await move(answer(line.typed));
    if (reply.ok) book.lines.push(line);
    return reply;
  };
  const finished = (round) => client.state && roundNumber(client.state) === round && stepType(client) === 'round-over';
  return { ...book, client, playRound: (round) => playOn(client, () => finished(round)) };
}

/** Runs in the page, where a tablemate cannot take the button away between finding it and pressing it. */
function pressIfThere(name) {
  [...document.querySelectorAll('[data-question] button')]
    .find((each) => each.firstChild?.textContent === name)
    ?.click();
}

async function browserChild(context, invitation, name) {
  const book = notebook(name, 3);
  const page = await context.newPage();
  await page.goto(invitation);
  await page.getByLabel('First name').fill(name);
  await button(page, 'Join').click();

  async function type(asked) {
    const line = book.next(readSum(asked));
    const field = page.getByLabel(`${asked} =`, { exact: true });
    await field.fill(line.typed);
    await field.press('Enter');
    await (line.right ? expect(field).toBeHidden() : expect(field).toHaveValue(''));
    book.lines.push(line);
  }

  async function playRound(round) {
    for (;;) {
      const before = await page.evaluate(() => document.body.innerHTML);
      const reached = await page.getByText(`Round ${round} of 3`).first().isVisible();
      const look = await lookAt(page);
      const step = sensibleStep(look);
      if (step?.press === 'Next round' && reached) return;
      if (step?.type) await type(look.sum);
      else if (step) await page.evaluate(pressIfThere, step.press);
      await page.waitForFunction((html) => document.body.innerHTML !== html, before, { polling: 30, timeout: 0 });
    }
  }
  return { ...book, page, playRound };
}

/** The report's counts for one child and one operation, from the child's own notebook. */
function tally({ lines }, op) {
  const ofKind = lines.filter(({ sum }) => sum.op === op);
  const firsts = ofKind.filter(({ first }) => first);
  return {
    tried: firsts.length,
    right: firsts.filter(({ right }) => right).length,
    wrong: ofKind.filter(({ right }) => !right),
  };
}

test('31 children play a lesson through a late join, a pause and a restart, and the report is what they typed', {
  tag: '@full',
}, async ({ page: teacher, browser }) => {
  const server = await startServer();
  const devices = await Promise.all([1, 2, 3].map(() => browser.newContext()));
  const faults = await Promise.all(devices.map(prepare));
  const code = await openClassIn(teacher, server.url);
  const invitation = await link(teacher, 'Invite link').getAttribute('href');

  const children = await Promise.all([
    browserChild(devices[0], invitation, 'Íñigo'),
    browserChild(devices[1], invitation, 'Ana'),
    ...Array.from({ length: 27 }, (_, index) => socketChild(server.url, code, index + 1)),
  ]);
  const [inigo, , scripted] = children;
  const playRound = (round) => Promise.all(children.map((child) => child.playRound(round)));
  const allLines = () => children.flatMap(({ lines }) => lines);

  await test.step('29 start, at ten tables', async () => {
    await expect(teacher.getByText('29 children are here')).toBeVisible();
    await button(teacher, 'Start').click();
    await expect(teacher.getByRole('heading', { name: /^Table / })).toHaveCount(10);
    await playRound(1);
  });

  await test.step("one late child waits for the computer's chair, and the next starts a table", async () => {
    const late = await browserChild(devices[2], invitation, 'Zoë');
    await expect(late.page.getByText('You will play in the next round.')).toBeVisible();
    children.push(late, await socketChild(server.url, code, 28));
    await expect(teacher.getByRole('heading', { name: /^Table / })).toHaveCount(11);
  });

  await test.step('a pause stops every screen', async () => {
    await button(teacher, 'Pause').click();
    for (const { page } of children.filter((child) => child.page)) {
      await expect(page.getByText('Eyes on your teacher').first()).toBeVisible();
    }
    expect(await scripted.client.move({ type: 'next-round' })).toEqual({ ok: false, reason: 'paused' });
    await button(teacher, 'Carry on').click();
    for (const { page } of children.filter((child) => child.page)) await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('the server is killed in the middle of round 2', async () => {
    const playing = playRound(2);
    await expect(children.at(-2).page.getByText('You will play in the next round.')).toBeHidden();
    await server.restart();
    await playing;
  });

  const solved = allLines().filter(({ right }) => right).length;
  await expect(teacher.getByText(`${solved} sums solved`)).toBeVisible();
  await link(teacher, 'Teacher’s view').click();
  await button(teacher, 'No: show me everything').click();
  await confirm(teacher, 'End session');
  await expect(inigo.page.getByText('That’s all for now').first()).toBeVisible();
  await link(teacher, 'See the report').click();

  const perChild = (await downloaded(teacher, 'Download CSV')).rows;
  const perAnswer = (await downloaded(teacher, 'Download every answer')).rows;
  await openCounts(teacher);
  await teacher.getByRole('region', { name: 'Each child' }).waitFor();
  const onScreen = await teacher
    .getByRole('region', { name: 'Each child' })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  expect([perChild.length, onScreen.length, perAnswer.length]).toEqual([31, 31, allLines().length]);

  for (const child of children) {
    const typed = perAnswer.filter((row) => row.Child === child.name);
    expect(typed.map((row) => [row.Sum, row.Typed, row.Right, row.Try === '1'])).toEqual(
      child.lines.map(({ sum, typed, right, first }) => [writeSum(sum), typed, `${Number(right)}`, first]),
    );
    for (const [op, heading, column] of [
      ['multiply', 'Multiplication', 4],
      ['add', 'Addition', 7],
    ]) {
      const { tried, right, wrong } = tally(child, op);
      expect(perChild.find((row) => row.Child === child.name)).toMatchObject({
        [`${heading}: Sums tried`]: `${tried}`,
        [`${heading}: Right first time`]: `${right}`,
        [`${heading}: Latest wrong answers`]: wrong.map(({ sum, typed }) => `${writeSum(sum)} → ${typed}`).join(' | '),
      });
      const shown = onScreen.find(([name]) => name === child.name)[column];
      expect(shown.replace(/ \(.*/, '')).toBe(tried > 0 ? `${right} of ${tried}` : '–');
    }
  }

  expect(faults.flat()).toEqual([]);
  closeClients();
  await Promise.all([server.stop(), ...devices.map((device) => device.close())]);
});
