import { openAt, PEOPLE, playUntil, sensibleStep, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect, expectAccessible, seedChance, test } from '../support/browser.ts';
import { letTimePass } from '../support/page-clock.ts';

const MIDDLE = { deck: '8C 9D 7H 8S AS 6D QS 9H KD 4C 10S 9C', moves: ['hit', '10 + 9', 'stay', 'hit'] };

test.beforeEach(({ page }) => controlClock(page));

test('a game can be played from the accessibility tree and the keyboard alone', async ({ page }) => {
  await seedChance(page, 7);
  await openAt(page, { deck: '2S 2H', people: PEOPLE.slice(0, 1), settings: { rounds: 1 }, events: 1 });
  const heard = [];
  await page.exposeFunction('hear', (line) => heard.push(line));
  await page.getByRole('log').evaluate((log) => {
    const listen = (changes) =>
      changes.flatMap(({ addedNodes }) => [...addedNodes]).map((line) => hear(line.textContent));
    new MutationObserver(listen).observe(log, { childList: true });
  });

  async function tabTo(name) {
    for (let presses = 0; presses < 25; presses++) {
      const focused = await button(page, name).and(page.locator(':focus')).count();
      if (focused) return page.keyboard.press('Enter');
      await page.keyboard.press('Tab');
    }
    throw new Error(`The keyboard cannot reach ${name}`);
  }

  for (let tree = ''; !tree.includes('"Play again"'); tree = await page.getByRole('main').ariaSnapshot()) {
    const step = sensibleStep({
      buttons: [...tree.matchAll(/button "(.+?)"/g)].map(([, name]) => name).filter((name) => name !== 'Skip ahead'),
      settled: !tree.includes('[disabled]'),
      sum: /textbox "(.+) ="/.exec(tree)?.[1],
      total: Number(/Total (\d+)\s+(?:- text: )?Your turn/.exec(tree)?.[1] ?? 0),
    });
    if (!step) await letTimePass(page);
    if (step?.press) await tabTo(step.press);
    if (step?.type) {
      await expect(page.getByRole('textbox')).toBeFocused();
      await page.keyboard.type(`${step.type}\n`);
    }
    await expect(page.locator('[data-taken]')).toHaveCount(0);
  }

  await expect.poll(() => heard.at(-1)).toMatch(/closest|went over|exactly 100/);
  const { log } = await page.evaluate(() => JSON.parse(localStorage['one-hundred:game']).data);
  const SAID = {
    rolled: / rolled \d/,
    drew: / gets /,
    solved: /: \d+ . \d+ = /,
    stayed: / stays on /,
    'went-over': /That is over 100/,
  };
  const happened = log.flatMap(({ type }) => (type === 'dealt' ? ['drew', 'drew', 'drew'] : type in SAID ? type : []));
  expect(heard.flatMap((line) => Object.keys(SAID).filter((type) => SAID[type].test(line)))).toEqual(happened);
});

test('Read the table sums up the position', async ({ page }) => {
  await openAt(page, MIDDLE);
  await button(page, 'Menu').click();
  await button(page, 'Read the table').click();
  await expect(page.getByRole('dialog').getByRole('paragraph')).toHaveText([
    'Round 1 of 3.',
    'Ana, Player 1: 8 of clubs and 9 of diamonds, 8 × 9 = 72; Queen of spades and 9 of hearts, 10 + 9 = 19. Total 91. Stayed. 0 planks.',
    'Ben, Player 2: 7 of hearts and 8 of spades, 7 × 8 = 56; King of diamonds and 4 of clubs. Total 56. Playing. 0 planks.',
    'Cy, Dealer: Ace of spades and 6 of diamonds. 0 planks.',
    '42 cards are left in the deck.',
    'Waiting for Ben.',
  ]);
  await expectAccessible(page);
});

test('sound is off until asked for, and read-aloud uses only a voice on the device', async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.played = { tones: 0, spoken: [] };
    OscillatorNode.prototype.start = () => played.tones++;
    OscillatorNode.prototype.stop = () => {};
    globalThis.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [false, true].map((localService) => ({ lang: 'en-GB', localService }));
    speechSynthesis.speak = ({ text, voice }) =>
      played.spoken.push(`${voice.localService ? 'local' : 'remote'} ${text}`);
  });
  await openAt(page, { deck: '9S 9H 7S 8H 3S 3H' });
  await typeAnswer(page, '9 × 9', '81');
  await button(page, 'Menu').click();
  expect(await page.evaluate(() => played)).toEqual({ tones: 0, spoken: [] });

  for (const name of ['Sounds', 'Read aloud']) await page.getByRole('checkbox', { name }).check();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await button(page, 'Stay').click();
  await expect
    .poll(() => page.evaluate(() => played.spoken))
    .toEqual(['local Ana stays on 81.', 'local Ben, work it out!\n7 × 8 =']);
  await expect.poll(() => page.evaluate(() => played.tones)).toBeGreaterThan(0);
});

test('Home, its dialogs and setting up pass axe and reflow', { tag: '@full' }, async ({ page }) => {
  await page.goto('/?seed=apple');
  await expect(page.getByText('Play online')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Menu').click();
  for (const [name, words] of [
    ['How to play', 'What if…?'],
    ['Settings', 'Hand these out'],
  ]) {
    await button(page, name).click();
    await expect(page.getByText(words)).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(button(page, name)).toBeFocused();
  }
  await page.getByText('Real cards').click();
  await expect(button(page, 'Start')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await expect(button(page, 'That’s right')).toBeVisible();
  await expectAccessible(page);
});

test('the board passes axe and reflows, with a hint open and a child over 100', async ({ page }) => {
  await openAt(page, { deck: '9S 9H 7S 8H 3S 3H 9C 7C', moves: ['hit'] });
  await playUntil(page, page.getByLabel('7 × 8 ='));
  await button(page, 'Give me a hint').click();
  await expectAccessible(page);
});

test('each step of the board passes axe and reflows', { tag: '@full' }, async ({ page }) => {
  const to96 = [...MIDDLE.moves, '10 × 4'];
  for (const [position, ready] of [
    [{ ...MIDDLE, events: 5 }, 'Deal'],
    [{ ...MIDDLE, events: 5, settings: { realCards: true } }, 'K'],
    [MIDDLE, '10 × 4'],
    [{ ...MIDDLE, moves: to96, solve: true }, 'Stay'],
    [{ ...MIDDLE, moves: [...to96, 'stay', '11 × 6', 'hit'], solve: true }, 'Next round'],
    [{ deck: '7S 8H', people: PEOPLE.slice(0, 1) }, 'Give me a hint'],
  ]) {
    await openAt(page, position);
    await expect(button(page, ready)).toBeEnabled();
    if (ready === 'Give me a hint') await button(page, ready).click();
    await expectAccessible(page);
  }
});
