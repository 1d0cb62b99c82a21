import { gameAt, openAt, playUntil, question } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, SIZES, test } from '../support/browser.ts';
import { expectToFit } from '../support/practice.ts';
import { openAs, PLAYERS } from '../support/voyage.ts';

const [ANA] = PLAYERS;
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

test('tied dice on an island cost no tap', async ({ page }) => {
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
});

const ANIMALS = ['turtle', 'rabbit', 'koala', 'penguin', 'cat', 'octopus', 'lion'];
const against = (id, computer) => [AT_TURTLE_BAY[0], { id, animal: id.split('-')[1], computer }];
/** Ana stands on 100 and the animal on 81, unless she hits. */
const ROUND = { settings: { rounds: 1 }, deck: '10S 10H 9C 9D 9S 10D 5C 5D', solve: true };
const link = (page, name) => page.getByRole('link', { name });

test('beating the animal brings a star, its place to play as, and a cleverer one, for that child alone', async ({
  page,
}) => {
  await openAs(page, PLAYERS);
  await openAt(page, { ...ROUND, people: AT_TURTLE_BAY, moves: ['stay'] });
  await expect(question(page)).toContainText('You beat Turtle. Ready for a cleverer one?');
  await expect(button(page, 'Your star')).toBeVisible();
  await page.reload();
  await button(page, 'Your star').click();
  await expect(page.getByRole('dialog').getByText('Star earned')).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Play as Turtle').click();
  await expect(page.getByRole('dialog')).toContainText('You are playing as Turtle.');
  await button(page, 'Close').click();
  await button(page, 'Play again').click();
  await expect(question(page)).toContainText('I’m playing steadily now.');

  await page.goto('/');
  await expect(button(page, 'Turtle Bay, 1 star of 3')).toBeVisible();
  await button(page, 'Not Ana?').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Ben' }).click();
  await expect(button(page, 'Rabbit Rock, not reached yet')).toBeVisible();
  await button(page, 'Not Ben?').click();
  await button(page, 'Someone new').click();
  await expect(page.getByRole('radio', { name: 'Turtle' })).toBeDisabled();
});

test('losing brings no star, and opens the next island', async ({ page }) => {
  await openAs(page, PLAYERS);
  await openAt(page, { ...ROUND, people: AT_TURTLE_BAY, moves: ['hit'] });
  await expect(question(page)).toContainText('Turtle kept 81 planks more.');
  await link(page, 'Sail on').click();
  await expect(button(page, 'Turtle Bay, 0 stars of 3')).toBeVisible();
  await expect(button(page, 'Rabbit Rock, 0 stars of 3')).toBeVisible();
});

test('a released game on the last island resumes, is worth one star, and finishes the voyage', async ({ page }) => {
  await openAs(page, [{ ...ANA, stars: [...ANIMALS.slice(0, 6).map((animal) => `${animal}/played`), 'cat/facts'] }]);
  await openAt(page, { ...ROUND, people: against('island-lion', 'expert') });
  await page.goto('/');
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription('Carry on: Lion Light');
  await button(page, 'Play alone').click();
  await playUntil(page, button(page, 'Your star'));
  await button(page, 'Your star').click();
  await expect(page.getByRole('dialog', { name: 'You sailed the whole voyage!' })).toContainText('8 of 21 stars');
});

test('with every star, Play alone leads to the open sea', async ({ page }) => {
  await openAs(page, [{ ...ANA, stars: ANIMALS.flatMap((animal) => [`${animal}/finished`, `${animal}/expert`]) }]);
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription('Next: Open sea');
  await button(page, 'Play alone').click();
  await button(page, 'Set sail').click();
  await expect(page.getByRole('img', { name: '3 lifebuoys left' })).toBeVisible();
});

test('a trip at sea loses a lifebuoy, carries on after a reload, and leaves a best', async ({ page }) => {
  await page.setViewportSize(SIZES.phone);
  await openAs(page, [{ ...ANA, stars: ['turtle/finished'] }]);
  const lose = (sea) =>
    openAt(page, { ...ROUND, settings: { rounds: 1, sea }, people: against('sea-turtle', 'steady'), moves: ['hit'] });
  await lose({ round: 4, planks: 300, lifebuoys: 2 });
  await expect(question(page)).toContainText('You lose a lifebuoy.');
  await expect(question(page)).toContainText('no planks');
  await expectToFit(page);
  await page.goto('/');
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription('Carry on: Open sea');
  await button(page, 'Play alone').click();
  await button(page, 'Next round').click();
  await expect(button(page, 'Roll')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('img', { name: '1 lifebuoy left' })).toBeVisible();
  await expect(page.getByText('300 planks')).toBeVisible();

  await lose({ round: 5, planks: 410, lifebuoys: 1 });
  await button(page, 'Your score').click();
  await expect(page.getByRole('dialog', { name: 'Your best trip yet!' })).toContainText('410 planks');
  await link(page, 'See the map').click();
  await expect(button(page, 'Play alone')).toHaveAccessibleDescription(/^Next: Rabbit Rock/);
  await expect(button(page, 'Open sea, Your best is 410 planks.')).toBeVisible();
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
