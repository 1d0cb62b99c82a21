import { answerTo } from '../../src/arithmetic/sum.ts';
import { roundNumber } from '../../src/table/state.ts';
import { stepOf } from '../../src/table/step.ts';
import { lookAt, openAt, PEOPLE, playUntil, typeAnswer } from '../support/board.ts';
import { button, expect, expectAccessible } from '../support/browser.ts';
import { join, openTable, playOn, stepType } from '../support/client.ts';
import { heading, joinAs, playTogether, test } from '../support/devices.ts';
import { controlClock } from '../support/page-clock.ts';
import { expectToFit, introduce, square } from '../support/practice.ts';
import { sum } from '../support/round.ts';
import { openAs, PLAYERS } from '../support/voyage.ts';

const DECK = '9S 9H 10C 9D 8S 10H';

const DUE = { level: 2, day: 0, owed: 0, at: 1 };
/** Ana and Ben each have 7 × 7 and 3 × 4 due. */
const withFactsDue = (page, players = PLAYERS) =>
  openAs(
    page,
    players.map((player) => ({ ...player, knowledge: { '7x7': DUE, '3x4': DUE } })),
  );

/** Answers a warm-up's three facts rightly, through a reload, and gives them. */
async function warmUp(page) {
  const asked = [];
  for (const done of [0, 1, 2]) {
    await page.getByRole('img', { name: `${done} of 3 done` }).waitFor();
    const { along } = await lookAt(page);
    if (done === 1) await page.reload();
    await typeAnswer(page, along, `${answerTo(sum(along))}`);
    asked.push(along);
  }
  return asked;
}

test('alone, a fact that was missed comes back before the next round, and what is answered is saved', async ({
  page,
}) => {
  await controlClock(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await withFactsDue(page);
  await openAt(page, { deck: DECK, people: PEOPLE.slice(0, 1) });
  await typeAnswer(page, '9 × 9', '72');
  await playUntil(page, button(page, 'Next round'));
  await button(page, 'Next round').click();

  await expect(heading(page, 'Warm-up')).toBeVisible();
  await expect(page.getByRole('textbox')).toBeFocused();
  await expectToFit(page);
  await expectAccessible(page);
  expect(await warmUp(page)).toEqual(expect.arrayContaining(['9 × 9', expect.stringMatching(/7 × 7/)]));
  await expect(page.getByText('Round 2 of 3')).toBeVisible();

  await page.goto('/#/facts');
  await expect(square(page, '7 × 7: Known')).toBeVisible();
});

test('a warm-up that is slow to arrive can be skipped, and then never breaks into a turn', async ({ page }) => {
  let arrive = () => {};
  const held = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route(/WarmUp-/, (route) => held.then(() => route.continue()));
  await controlClock(page);
  await withFactsDue(page);
  await openAt(page, { deck: DECK, people: PEOPLE.slice(0, 2) });
  await playUntil(page, button(page, 'Next round'));
  await button(page, 'Next round').click();
  await expect(page.getByText('Loading')).toBeVisible();
  await button(page, 'Skip ahead').click();

  arrive();
  await expect(heading(page, 'Warm-up for Ben')).toBeVisible();
  await button(page, 'Skip ahead').click();
  await expect(page.getByText('Round 2 of 3')).toBeVisible();
});

test('a child who has missed nothing, and has nothing due, goes straight to the next round', async ({ page }) => {
  await controlClock(page);
  await openAt(page, { deck: DECK, people: PEOPLE.slice(0, 1) });
  const each = () => expect(heading(page, 'Warm-up')).toBeHidden();
  await playUntil(page, page.getByText('Round 3 of 3'), { each });
});

test('on one device each child is saved for separately, and only one with facts due has a warm-up', async ({
  page,
}) => {
  await controlClock(page);
  await withFactsDue(page);
  await openAt(page, { deck: DECK, people: PEOPLE.slice(0, 2) });
  await playUntil(page, button(page, 'Next round'));
  await expect(page.getByText('Saved for Ana and Ben.')).toBeVisible();
  await button(page, 'Not you?').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Not you?' }).last().click();
  await button(page, 'Someone new').click();
  await introduce(page, 'Bea');
  await expect(page.getByText('Saved for Bea.')).toBeVisible();
  await button(page, 'Close').click();
  await expect(page.getByText('Saved for Ana and Bea.')).toBeVisible();

  await button(page, 'Next round').click();
  await expect(heading(page, 'Warm-up for Ana')).toBeVisible();
  await button(page, 'Skip ahead').click();
  await expect(page.getByText('Round 2 of 3')).toBeVisible();
});

test('online, a warm-up fills the wait, and gives way when the table needs the child', async ({ device, server }) => {
  const ana = await openTable(server.url, { name: 'Ana' });
  const others = [ana, await join(server.url, ana.code, { name: 'Cy' })];
  const ben = await device();
  await withFactsDue(ben, PLAYERS.slice(1));
  await joinAs(ben, ana.code, 'Ben');
  await ana.act({ type: 'start' });
  const playOthers = (done) => Promise.all(others.map((other) => playOn(other, () => other.state && done(other))));
  const isBen = (state, chair) => state.players[chair].name === 'Ben';

  // Whatever the dice say, someone plays before Ben in the second round or the third.
  for (const round of [1, 2]) {
    const hasEnded = (other) => roundNumber(other.state) === round && stepType(other) === 'round-over';
    await Promise.all([playOthers(hasEnded), playTogether([ben], button(ben, 'Next round'))]);
    await button(ben, 'Next round').click();
    await expect(button(ben, 'Next round')).toBeHidden();
    await Promise.all(others.map((other) => other.until(() => roundNumber(other.state) > round)));
    if (!isBen(ana.state, ana.state.order[0])) break;
  }
  await playTogether([ben], heading(ben, 'Warm-up'));

  await playOthers((other) => /-over$/.test(stepType(other)) || isBen(other.state, stepOf(other.state).chair));
  await expect(heading(ben, 'Warm-up')).toBeHidden();
});
