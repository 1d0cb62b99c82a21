import { answerTo, writeSum } from '../../src/arithmetic/sum.ts';
import { computerChoice } from '../../src/coach/bots.ts';
import { habitualReading } from '../../src/coach/habits.ts';
import { ascending } from '../../src/coach/position.ts';
import { SUITS } from '../../src/rules/cards.ts';
import { gameOf } from '../../src/rules/games.ts';
import { numberOn } from '../../src/rules/readings.ts';
import { stackedChance } from '../../src/table/chance.ts';
import { decide, openTable } from '../../src/table/decide.ts';
import { withComputers } from '../../src/table/players.ts';
import { seededChance } from '../../src/table/seeded-chance.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { stepOf } from '../../src/table/step.ts';
import { answer, sensibleMove } from './moves.ts';
import { letTimePass } from './page-clock.ts';
import { cards, sum } from './round.ts';

export const question = (page) => page.locator('[data-question]');
export const hand = (page, name) => page.getByRole('region', { name, exact: true });
export const hint = (page) => page.locator('[data-hint]');

/**
 * What the board's question offers just now, read in one go so that it cannot change half-way.
 * `sum` is the child's own, and `along` is another seat's.
 */
export function lookAt(page) {
  return page.evaluate(() => {
    const asking = document.querySelector('[data-question]');
    const box = asking ?? document.querySelector('main');
    const ready = [...(box?.querySelectorAll('button:not([aria-disabled], :disabled)') ?? [])];
    const sum = box?.querySelector('form label')?.textContent.replace(' =', '');
    const own = asking?.dataset.question === 'answer';
    return {
      buttons: ready.map((button) => button.firstChild?.textContent),
      settled:
        Boolean(box) &&
        !box.querySelector('[aria-disabled]') &&
        !document.querySelector('[aria-busy=true], [data-taken]'),
      step: asking?.dataset.question,
      // In a game where cards are picked: each one's rank, and what is pressed so far.
      ranks: [...(box?.querySelectorAll('button > [data-card]') ?? [])].map(({ textContent }) => textContent),
      pressed: [...(box?.querySelectorAll('button[aria-pressed]') ?? [])].map(
        (each) => each.getAttribute('aria-pressed') === 'true',
      ),
      laidOut: box?.querySelector('[role=img][data-expression]')?.dataset.expression,
      table: Number.parseInt(box?.querySelector('p[data-expression]')?.textContent, 10),
      end: Number(document.querySelector('[data-end]')?.dataset.end ?? 100),
      sum: own ? sum : undefined,
      along: own ? undefined : sum,
      total: Number(document.querySelector('[data-hand="playing"] [data-total]')?.dataset.total ?? 0),
    };
  });
}

/** What a sensible child would do about it: `{ type: '56' }`, `{ press: 'Hit' }`, or nothing. They skip all but their own sums. */
export function sensibleStep(seen) {
  const { buttons, settled, sum: asked, total, end = 100 } = seen;
  if (asked) return { type: String(answerTo(sum(asked))) };
  if (!settled) return undefined;
  if (seen.ranks?.length > 0) return pickingStep(seen);
  const readings = buttons
    .filter((name) => /^\d+ [+×] \d+$/.test(name))
    .sort((a, b) => answerTo(sum(a)) - answerTo(sum(b)));
  const press =
    readings.findLast((name) => total + answerTo(sum(name)) <= end) ??
    readings[0] ??
    [
      total >= (end === 10 ? 80 : 0.8 * end) && 'Stay',
      'Hit',
      'Roll',
      'Deal',
      'Do you want to get hit?',
      'Keep it',
      'Next round',
      'Skip ahead',
    ].find((name) => buttons.includes(name));
  return press && { press };
}

/** The next tap towards the highest reading that fits: `{ card: 0 }`, an expression, or "Use these". */
function pickingStep({ ranks, pressed, buttons, table, total, end, laidOut }) {
  const ofThree = laidOut ? (end === 1000 ? 'thousand' : 'brackets') : end === 10 ? 'tenths' : 'pick-two';
  const game = gameOf({ game: ranks.length === 3 ? ofThree : `table-${table}` });
  const deal = ranks.map((rank, place) => `${rank}${SUITS[place]}`);
  const best = habitualReading('steady', game, ascending(game, deal), total);
  if (laidOut) return placingStep(best, laidOut, deal, pressed);
  const card = deal.findIndex((each, place) => each !== best.spare && !pressed[place]);
  if (card >= 0) return { card };
  return { press: buttons.includes('Use these') ? 'Use these' : writeSum(best) };
}

function placingStep(best, laidOut, deal, pressed) {
  const parts = (text) => text.match(best.bracket ? /\d+|[?+−×÷]/g : /[\d?]/g);
  const next = parts(writeSum(best))[parts(laidOut).indexOf('?')];
  if (best.bracket?.side === 'right' && laidOut.startsWith('(')) return { press: '( ) →' };
  if (!next) return { press: 'Use these' };
  const card = deal.findIndex((each, place) => `${numberOn(each)}` === next && !pressed[place]);
  return card >= 0 ? { card } : { press: next };
}

/** The same, for a child who works out every pair and skips nothing. */
export function keenStep(seen) {
  const step = sensibleStep({ ...seen, sum: seen.sum ?? seen.along });
  return step?.press === 'Skip ahead' ? undefined : step;
}

/** The middle of each of the question's buttons, by name or as `card 0`, unless it is covered or off the screen. */
export function spotsOfButtons(page) {
  return page.evaluate(() => {
    const spots = {};
    for (const button of document.querySelectorAll('main button')) {
      const { x, y, width, height } = button.getBoundingClientRect();
      const spot = [x + width / 2, y + height / 2];
      const card = [...document.querySelectorAll('main button > [data-card]')].indexOf(button.firstChild);
      const name = card < 0 ? button.firstChild.textContent : `card ${card}`;
      if (button.contains(document.elementFromPoint(...spot))) spots[name] = spot;
    }
    return spots;
  });
}

/** Takes a step from inside the page, which is quick, and does nothing if another player's move has taken its button away. */
export function takeStep(page, seen, step) {
  return page.evaluate(
    async ({ asked, press, type, card }) => {
      const [fields, buttons] = ['input', 'button'].map((tag) => [...document.querySelectorAll(`main ${tag}`)]);
      const field = fields.find(({ labels }) => labels[0]?.textContent === `${asked} =`);
      if (type && field && !field.closest('[data-taken]')) {
        field.value = type;
        field.form.requestSubmit();
      }
      document.querySelectorAll('main button > [data-card]')[card]?.parentElement.click();
      if (press) buttons.find(({ firstChild }) => firstChild?.textContent === press)?.click();
      // A tap is acted on after the frame that replies to it.
      await new Promise((painted) => {
        const frame = new IntersectionObserver(() => painted(frame.disconnect()));
        frame.observe(document.body);
      });
    },
    { asked: seen.sum ?? seen.along, ...step },
  );
}

/** Takes a step with a finger on the keypad, which only works on what is on the screen and uncovered. */
async function takeStepByTouch(page, step) {
  if ('card' in step) return question(page).locator('button > [data-card]').nth(step.card).tap();
  const spots = await spotsOfButtons(page);
  for (const name of step.press ? [step.press] : [...step.type, 'Check']) {
    if (!spots[name]) throw new Error(`"${name}" cannot be reached`);
    await page.touchscreen.tap(...spots[name]);
  }
}

const STUCK_MS = 60_000;

/**
 * Plays an English board until the locator is on the screen, calling `each` before every step. It is quickest after
 * `controlClock`. With `touch` it taps the screen, and with `keen` it works out every pair.
 */
export async function playUntil(page, locator, { each = async () => {}, touch = false, keen = false } = {}) {
  let lastStep = Date.now();
  for (;;) {
    // Look before asking, or a "Next round" that was waited for could appear in between and be pressed.
    const seen = await lookAt(page);
    if (await locator.isVisible()) return;
    const step = (seen.settled || !touch) && (keen ? keenStep : sensibleStep)(seen);
    if (step) {
      await each();
      await (touch ? takeStepByTouch(page, step) : takeStep(page, seen, step));
      lastStep = Date.now();
    } else if (Date.now() - lastStep > STUCK_MS) throw new Error(`Stuck at ${JSON.stringify(seen)}`);
    else await letTimePass(page);
  }
}

/** Waits for the sum to be asked, answers it, and waits for the frame after which the page acts on an answer. */
export async function typeAnswer(page, asked, typed) {
  const field = page.getByRole('textbox', { name: `${asked} =`, exact: true });
  await field.fill(`${typed}`);
  await field.press('Enter');
  await page.evaluate(() => new Promise((painted) => new IntersectionObserver(() => painted()).observe(document.body)));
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
 * A saved game in which `deck` comes off in order (a deal for each seat, then each hit) and `moves` have been made.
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
    const decision = decide(
      state,
      { id: `move-${log.length}`, player, revision: state.revision, command },
      chance,
      0,
      [],
      computerChoice,
    );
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
    const { game, pair } = stepOf(state);
    const reading = /\d/.test(move) && game.readings(pair).find((each) => writeSum(each) === move);
    make(reading ? { type: 'choose', reading } : { type: move });
  }
  if (solve) doSums();
  log[0].settings.realCards = settings.realCards;
  return { version: 1, data: { log: log.slice(0, events), attempts: [], done: [] } };
}

/** Opens the board on `gameAt(position)`. With `shown`, the screen has got only that many events into it. */
export async function openAt(page, { shown, ...position }) {
  await page.goto('/#/');
  await page.evaluate(
    ([game, place]) => {
      localStorage.setItem('one-hundred:game', JSON.stringify(game));
      localStorage.setItem('one-hundred:shown', JSON.stringify({ version: 1, data: place }));
      localStorage.removeItem('one-hundred:hints');
      history.replaceState(null, '', '#/play');
    },
    [gameAt(position), shown ? [{ game: 'game', shown }] : []],
  );
  await page.reload();
  await question(page).waitFor();
}
