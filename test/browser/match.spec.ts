import { hint, openAt, PEOPLE, playUntil, question } from '../support/board.ts';
import { button, controlClock, expect, expectNoSliding, press, SIZES, seedChance, test } from '../support/browser.ts';
import { sweep, variant } from '../support/sweep.ts';

/** What would have to be scrolled to, is cut off, or is too small to tap. */
function misfits(page, { mayScrollDown = false } = {}) {
  return page.evaluate((tall) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.clientWidth > 0);
    const small = all('button, input:not([type="radio"])').filter(
      ({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44,
    );
    const spilling = all('[data-question], [data-hint], button').filter((box) => box.scrollWidth > box.clientWidth + 2);
    const outside = all('button, input, h2, [data-hint], [data-total]').filter((each) => {
      const { left, right, top } = each.getBoundingClientRect();
      return left < 0 || right > innerWidth || top + scrollY < 0;
    });
    const hiddenTotals = all('[data-total]').filter((total) => {
      total.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = total.getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      return !total.contains(onTop) && !onTop?.closest('[data-hint]');
    });
    const scrolls = scrollWidth > innerWidth || (scrollHeight > innerHeight && !tall);
    return [
      ...(scrolls ? [`${scrollWidth} × ${scrollHeight}: ${document.querySelector('h2').textContent}`] : []),
      ...[...small, ...spilling, ...outside, ...hiddenTotals].map((element) => element.outerHTML.slice(0, 200)),
    ];
  }, mayScrollDown);
}

const LONG_NAMES = PEOPLE.map((person, place) => ({
  ...person,
  name: ['Maximiliano Alejandro', 'محمد', 'Christopher'][place],
}));
const EIGHT_PAIRS = {
  people: LONG_NAMES,
  deck: '2S 2H KS QH JD 7C 2D 2C 3S AH 3H AD 3D AC 3C 4S 4H AS 4D 4C 5S KH',
  moves: 'hit,hit,3 × 1,hit,3 × 1,hit,3 × 1,hit,hit,4 × 1,hit,hit,5 + 10'.split(','),
};
const HOUSE_RULES = { ties: 'dealer', dealerOver: 'both-win' };
const TWO_ACES = { people: LONG_NAMES, deck: 'AC AD JH 10S KS QD', settings: HOUSE_RULES };
const LAST_RESULT = {
  people: LONG_NAMES,
  deck: '9S 9H 2S 2H 8S 8H 7S 7H 7C 7D',
  moves: ['hit', 'stay', 'hit'],
  solve: true,
  settings: { ...HOUSE_RULES, rounds: 1 },
};

const PICKING_ACES = {
  people: LONG_NAMES,
  deck: '7C 9D 2S KH 6S 3H AS 6D QC AC 4H AD',
  moves: ['7 × 9', 'hit'],
  settings: { ...HOUSE_RULES, game: 'pick-two' },
};
const LONG_TABLE = {
  people: LONG_NAMES,
  deck: `AS QS 9S 9H 8S 8H ${['AH', 'AD', '2S', '2H', '3S', '3H', '4S', '4H', '5H'].join(' QS ')} QS`,
  moves: [1, 1, 1, 2, 2, 3, 3, 4, 4].flatMap((card) => [`2 × ${card}`, 'hit']),
  settings: { game: 'table-2' },
};

/** Goes through the board's most crowded moments, and checks each at every one of `sizes`. */
async function expectCrowdedBoardsFit(page, sizes, how) {
  async function fits() {
    await page.evaluate(() => document.fonts.ready);
    for (const size of sizes) {
      await page.setViewportSize(size);
      expect(await misfits(page, how), `at ${size.width} × ${size.height}`).toEqual([]);
      await expectNoSliding(page);
    }
  }
  await openAt(page, EIGHT_PAIRS);
  for (const words of [/Where do you land/, /So 5 \+ 10 = 15/]) {
    await press(page, 'Give me a hint');
    await expect(hint(page)).toContainText(words);
    await fits();
  }
  await playUntil(page, button(page, 'Stay'));
  await fits();

  await openAt(page, TWO_ACES);
  await expect(question(page).getByRole('button')).toHaveText([
    '1 + 1',
    '1 + 11',
    '11 + 11',
    '1 × 1',
    '1 × 11',
    '11 × 11',
  ]);
  await fits();
  await button(page, '11 × 11').click();
  await button(page, 'Give me a hint').click();
  await expect(page.getByRole('img', { name: '11 rows of 11 dots' })).toBeVisible();
  await fits();

  await openAt(page, LAST_RESULT);
  await expect(question(page)).toContainText('(9 × 9) + (7 × 7) = 130');
  await fits();

  await openAt(page, PICKING_ACES);
  for (const name of ['Ace of clubs', 'Ace of diamonds', '11 + 11', 'Hint']) await button(page, name).click();
  await expect(hint(page)).toBeVisible();
  await fits();
  await button(page, 'Use these').click();
  await playUntil(page, button(page, 'Stay'));
  await fits();

  await openAt(page, {
    people: LONG_NAMES,
    deck: '7H 2S 10D AS 2H 3H AD 2D 3D',
    settings: { ...HOUSE_RULES, game: 'brackets' },
  });
  for (const name of ['7 of hearts', '÷', '2 of spades', '×', '10 of diamonds']) await button(page, name).click();
  await fits();

  await openAt(page, { people: LONG_NAMES, deck: 'AC AD 4H KH 6S 3H AS 6D QC', settings: { game: 'tenths' } });
  for (const name of ['Ace of clubs', 'Ace of diamonds', '1.1 × 11']) await button(page, name).click();
  await fits();
  for (const name of ['Use these', 'Give me a hint']) await button(page, name).click();
  await expect(hint(page)).toBeVisible();
  await fits();

  await openAt(page, LONG_TABLE);
  await button(page, '5 of hearts').click();
  await fits();

  await openAt(page, { people: LONG_NAMES, deck: '9S 9H 2S 2H 8S 8H', settings: { game: 'table-12' } });
  await playUntil(page, button(page, 'Next round'));
  await fits();
}

test.beforeEach(({ page }) => controlClock(page));

test('eight pairs, an open hint, two aces, long names and a result fit every size', async ({ page }) => {
  await expectCrowdedBoardsFit(
    page,
    sweep([SIZES.laptop, SIZES['small phone'], SIZES['phone on its side']], Object.values(SIZES)),
  );
});

test('with 24 px text, nothing is cut off and every total shows', async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await expectCrowdedBoardsFit(page, [SIZES['small phone'], ...sweep([], [SIZES['small laptop']])], {
    mayScrollDown: true,
  });
  expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('24px');
});

async function playAMatch(page, company, seed, game) {
  await seedChance(page, seed);
  await page.goto(game ? `/?game=${game}` : '/');
  await page.getByText(`Play ${company}`).first().click();
  if (company === 'together') await button(page, 'Start').click();
  await expect(page.getByText('Round 1 of 3')).toBeVisible();
  await page.evaluate(() => document.fonts.ready);

  const each = async () => expect(await misfits(page)).toEqual([]);
  await playUntil(page, button(page, 'Play again'), { touch: true, keen: true, each });
  await expect(page.getByText('Round 3 of 3')).toBeVisible();
  await expect(page.getByRole('heading', { name: /wins by [\d.,]+ planks?!|tie with [\d.,]+ planks!/ })).toBeVisible();
  await each();
  // Each length is made of its rounds, and is as long as its number says.
  const rows = await question(page)
    .getByRole('listitem')
    .evaluateAll((all) =>
      all.map((row) => {
        const parts = [...row.querySelector('div').children].filter(({ textContent }) => textContent);
        return {
          planks: Number(row.querySelector('[data-planks]').dataset.planks),
          added: parts.reduce((planks, { textContent }) => planks + Number(textContent), 0),
          width: parts.reduce((width, part) => width + part.getBoundingClientRect().width, 0),
        };
      }),
    );
  expect(rows).toHaveLength(3);
  for (const { planks, added, width } of rows) {
    expect(added).toBeCloseTo(game === 'tenths' ? planks / 10 : planks);
    expect(width / rows[0].width).toBeCloseTo(planks / rows[0].planks, 1);
  }

  await button(page, 'Play again').click();
  await playUntil(page, button(page, 'Roll'));
}

for (const [index, [size, viewport]] of Object.entries(SIZES).entries()) {
  test.describe(`on a ${size}`, () => {
    test.use({ viewport, hasTouch: true });
    for (const company of ['alone', 'together']) {
      const quick = size === 'small phone' && company === 'alone';
      test(`a whole match ${company}, by touch, with no scrolling`, variant(quick), ({ page }) =>
        playAMatch(page, company, index + 1),
      );
    }

    for (const game of ['table-7', 'pick-two', 'brackets', 'thousand', 'tenths']) {
      test(`a whole match of ${game}, by touch, with no scrolling`, { tag: '@full' }, ({ page }) =>
        playAMatch(page, 'alone', index + 1, game),
      );
    }
  });
}
