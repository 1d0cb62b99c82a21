import { PRODUCTS } from '../../src/arithmetic/facts.ts';
import { gameAt, openAt, playUntil, question } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, SIZES, test } from '../support/browser.ts';
import { expectToFit } from '../support/practice.ts';
import { putRow, storedRows } from '../support/rows.ts';
import { openAs, PLAYERS } from '../support/voyage.ts';

const [ANA, BEN] = PLAYERS;
const AT_TURTLE_BAY = [
  { id: 'ana', animal: 'fox', name: 'Ana' },
  { id: 'island-turtle', animal: 'turtle', computer: 'beginner' },
];

test.beforeEach(({ page }) => controlClock(page));

test('a first visit begins at Turtle Bay, and Play alone carries that game on', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription('Next: Turtle Bay');
  await button(page, 'Play alone').click();
  await expect(question(page)).toContainText('Multiply your two cards');
  await expect(page.getByText('Turtle Bay')).toBeVisible();
  await playUntil(page, page.locator('[data-hand] [data-card]').first());

  await page.goto('/');
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription('Carry on: Turtle Bay');
  await button(page, 'Play alone').click();
  await expect(page.locator('[data-hand] [data-card]').first()).toBeVisible();
});

test('tied dice on an island cost no tap, and an ace comes with a suggestion before its island', async ({ page }) => {
  await openAs(page, PLAYERS);
  const rolls = [
    [3, 1],
    [3, 1],
    [3, 1],
    [6, 5],
    [4, 3],
    [2, 1],
  ];
  const position = { people: AT_TURTLE_BAY, deck: 'AS 9H 2C 3C 2D 3D', rolls };
  const events = gameAt(position).data.log.findIndex(({ type }) => type === 'tied') + 1;
  await openAt(page, { ...position, events });
  await expect
    .poll(() => page.evaluate(() => localStorage['one-hundred:game'].match(/"rolled"/g).length))
    .toBeGreaterThan(5);

  await openAt(page, position);
  await expect(question(page)).toContainText('I would try 11 × 9.');
});

for (const [move, stars] of [
  ['stay', 2],
  ['hit', 1],
]) {
  test(`to ${move} on 100 at Lion Light earns ${stars} of its stars, which stay with that child`, async ({ page }) => {
    const stars6 = ['turtle', 'rabbit', 'koala', 'penguin', 'cat', 'octopus'].map((island) => `${island}/played`);
    await openAs(page, [{ ...ANA, stars: stars6 }, BEN]);
    const people = [AT_TURTLE_BAY[0], { id: 'island-lion', animal: 'lion', computer: 'expert' }];
    await openAt(page, {
      people,
      settings: { rounds: 1 },
      deck: '10S 10H 9C 9D 9S 10D 5C 5D',
      moves: [move],
      solve: true,
    });
    // The choices star comes last, so the worker has answered once a later question to it has.
    await button(page, 'Look back').click();
    await expect(button(page, 'The end')).toBeVisible();
    await button(page, 'Close').click();
    await button(page, 'Your stars').click();
    await expect(page.getByRole('dialog').getByText('Star earned')).toHaveCount(stars);
    await page.getByRole('link', { name: 'See the map' }).click();
    await expect(page.getByRole('button', { name: `Lion Light, ${stars} star` })).toBeVisible();

    await button(page, 'Not Ana?').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Ben' }).click();
    await expect(button(page, 'Lion Light, not reached yet')).toBeVisible();
  });
}

test('known facts earn a star that forgetting them does not take back', async ({ page }) => {
  const twos = PRODUCTS.filter(({ left, right }) => left === 2 || right === 2);
  const knowledge = Object.fromEntries(
    twos.map(({ left, right }) => [`${left}x${right}`, { level: 3, day: 1, owed: 0, at: 1 }]),
  );
  await openAs(page, [{ ...ANA, knowledge }]);
  await expect(button(page, 'Turtle Bay, 1 star of 3')).toBeVisible();
  await expect.poll(async () => (await storedRows(page)).sources).toHaveLength(1);
  await putRow(page, ['progress', '', 'ana'], { id: 'ana', tallies: {}, knowledge: {}, stars: [] });
  await page.reload();
  await expect(page.getByRole('link', { name: 'My facts' })).not.toContainText('known');
  await button(page, 'Turtle Bay, 1 star of 3').click();
  await expect(page.getByRole('listitem').nth(1)).toHaveText('Star earned: Know the 2 times table');
  await expectAccessible(page);
});

test('free play reaches the expert from the first day, outside the voyage', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Menu').click();
  await button(page, 'Lion Expert').click();
  await expect(button(page, 'Roll')).toBeVisible();
  await expect(page.getByRole('region', { name: /Lion/ })).toBeVisible();
  await expect(page.getByText('Lion Light')).toHaveCount(0);
});

for (const locale of ['en-GB', 'es-MX']) {
  test.describe(locale, () => {
    test.use({ locale });
    test('Home fits every size, with no control over another or under 44 px', async ({ page }) => {
      await openAs(page, [{ ...ANA, stars: ['turtle/played', 'rabbit/played', 'koala/played'] }]);
      await page.getByRole('link', { name: /Play online|Jugar en línea/ }).waitFor();
      for (const size of Object.values(SIZES)) {
        await page.setViewportSize(size);
        await expectToFit(page);
        const awkward = await page.evaluate(() =>
          [...document.querySelectorAll('main :is(a, button, select)')]
            .filter((control) => {
              const { x, y, width, height } = control.getBoundingClientRect();
              const reached = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
              return !reached || Math.min(width, height) < 43.9 || x < 0 || x + width > innerWidth;
            })
            .map((control) => control.textContent),
        );
        expect(awkward, JSON.stringify(size)).toEqual([]);
      }
    });
  });
}
