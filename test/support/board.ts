import { answerTo } from '../../src/arithmetic/sum.ts';
import { seededChance, stackedChance } from '../../src/table/chance.ts';
import { decide, openTable } from '../../src/table/decide.ts';
import { withComputers } from '../../src/table/players.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { stepOf } from '../../src/table/step.ts';
import { answer, sensibleMove } from './moves.ts';
import { cards, sum } from './round.ts';

/** What the board's question offers just now, read in one go so that it cannot change half-way. */
export function lookAt(page) {
  return page.evaluate(() => {
    const question = document.querySelector('.question');
    const ready = [...(question?.querySelectorAll('button:not([aria-disabled], :disabled)') ?? [])];
    return {
      buttons: ready.map((button) => button.firstChild?.textContent),
      settled: Boolean(question) && !question.querySelector('[aria-disabled]'),
      sum: question?.querySelector('.equation label')?.textContent.replace(' =', ''),
      total: Number(document.querySelector('.hand.playing .hand-total strong')?.lastChild.textContent ?? 0),
    };
  });
}

/** What a sensible child would do about it: `{ type: '56' }`, `{ press: 'Hit' }`, or nothing. */
export function sensibleStep({ buttons, settled, sum: asked, total }) {
  if (!settled) return undefined;
  if (asked) return { type: String(answerTo(sum(asked))) };
  const readings = buttons
    .filter((name) => /^\d+ [+×] \d+$/.test(name))
    .sort((a, b) => answerTo(sum(a)) - answerTo(sum(b)));
  const press =
    readings.findLast((name) => total + answerTo(sum(name)) <= 100) ??
    readings[0] ??
    [total >= 80 && 'Stay', 'Hit', 'Roll', 'Deal', 'Keep it', 'Next round', 'Skip ahead'].find((name) =>
      buttons.includes(name),
    );
  return press && { press };
}

/** The middle of each of the question's buttons, by name, unless it is covered or off the screen. */
export function spotsOfButtons(page) {
  return page.evaluate(() => {
    const spots = {};
    for (const button of document.querySelectorAll('.question button')) {
      const { x, y, width, height } = button.getBoundingClientRect();
      const spot = [x + width / 2, y + height / 2];
      if (button.contains(document.elementFromPoint(...spot))) spots[button.firstChild.textContent] = spot;
    }
    return spots;
  });
}

/** Does the next sensible thing on an English board, if there is one, and says whether it did. */
async function takeStep(page, { touch = false, steady = false, unless } = {}) {
  const step = sensibleStep(await lookAt(page));
  // Checked after looking, since it may have appeared just before the look.
  if (!step || (await unless?.isVisible())) return false;
  const inQuestion = page.locator('.question');
  if (step.press === 'Skip ahead') {
    // The computers may finish at any moment, and a pointer would then land on whatever took the button's place.
    await inQuestion.locator('button', { hasText: step.press }).evaluateAll(([skip]) => skip?.click());
    return true;
  }

  // On a `steady` board nothing shifts while a child is asked, so there is no need to wait for each button to be still.
  const spots = steady ? await spotsOfButtons(page) : {};
  function press(name) {
    if (spots[name]) return touch ? page.touchscreen.tap(...spots[name]) : page.mouse.click(...spots[name]);
    return inQuestion.getByRole('button', { name, exact: true })[touch ? 'tap' : 'click']();
  }
  if (step.press) await press(step.press);
  else {
    await inQuestion.locator('input').fill(touch ? '' : step.type);
    if (touch) for (const digit of step.type) await press(digit);
    await press('Check');
  }
  return true;
}

const STUCK_MS = 60_000;

/** Plays until the locator is on the screen, calling `each` before every step. */
export async function playUntil(page, locator, { each = async () => {}, ...how } = {}) {
  let lastStep = Date.now();
  while (!(await locator.isVisible())) {
    await each();
    if (await takeStep(page, { ...how, unless: locator })) lastStep = Date.now();
    else if (Date.now() - lastStep > STUCK_MS) throw new Error(`Stuck at ${JSON.stringify(await lookAt(page))}`);
    else await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

export async function typeAnswer(page, asked, typed) {
  const field = page.getByRole('textbox', { name: `${asked} =`, exact: true });
  await field.fill(typed);
  await field.press('Enter');
}

export const PEOPLE = [
  { id: 'ana', animal: 'fox', name: 'Ana' },
  { id: 'ben', animal: 'frog', name: 'Ben' },
  { id: 'cy', animal: 'owl', name: 'Cy' },
];
const SEATED_IN_ORDER = [
  [6, 5],
  [4, 3],
  [2, 1],
];

/**
 * A saved game in which `deck` comes off in order (two cards a seat, then each hit) and `moves` have been made.
 * A move is a reading (`'10 × 4'`) or a command's type. Sums are done on the way to each move, and after the last if `solve`.
 * `events` cuts the log short, for a position before the deal.
 */
export function gameAt({
  deck,
  moves = [],
  people = PEOPLE,
  settings = {},
  solve = false,
  rolls = SEATED_IN_ORDER,
  events,
}) {
  const chance = stackedChance(rolls, cards(deck), seededChance('rest'));
  const players = withComputers(people, 'steady');
  let { state, events: log } = openTable(
    { game: 'game', settings: { ...DEFAULT_SETTINGS, ...settings, realCards: undefined }, players },
    chance,
    0,
  );
  const make = (command, player = sensibleMove(state).player) => {
    const decision = decide(state, { id: `move-${log.length}`, player, revision: state.revision, command }, chance, 0);
    if (!decision.ok) throw new Error(`${command.type} was refused: ${decision.reason}`);
    log = [...log, ...decision.events];
    state = decision.state;
  };
  const doSums = () => {
    while (stepOf(state).type === 'answer') make(answer(answerTo(stepOf(state).sum)));
  };
  while (!state.round) make(sensibleMove(state).command);
  for (const move of moves) {
    doSums();
    make(/\d/.test(move) ? { type: 'choose', reading: sum(move) } : { type: move });
  }
  if (solve) doSums();
  log[0].settings.realCards = settings.realCards;
  return { version: 1, data: { log: log.slice(0, events), attempts: [], done: [] } };
}

/** Opens the board on `gameAt(position)`. */
export async function openAt(page, position) {
  await page.goto('/#/');
  await page.evaluate((game) => {
    localStorage.setItem('one-hundred:game', JSON.stringify(game));
    sessionStorage.removeItem('one-hundred:playback');
    sessionStorage.removeItem('one-hundred:hints');
    history.replaceState(null, '', '#/play');
  }, gameAt(position));
  await page.reload();
  await page.locator('.question').waitFor();
}
