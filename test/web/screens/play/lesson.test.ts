import { expect, test } from 'vitest';
import { answerTo } from '../../../../src/arithmetic/sum.ts';
import { CARD_RULES } from '../../../../src/rules/readings.ts';
import { decide, openTable } from '../../../../src/table/decide.ts';
import { withComputers } from '../../../../src/table/players.ts';
import { seededChance } from '../../../../src/table/seeded-chance.ts';
import { DEFAULT_SETTINGS } from '../../../../src/table/settings.ts';
import { viewOf } from '../../../../src/table/view.ts';
import { withLesson } from '../../../../src/web/screens/play/lesson.ts';
import { rulesMet, tipFor } from '../../../../src/web/screens/play/tips.ts';
import { answer } from '../../../support/moves.ts';

function commandsAt(step) {
  if (step.type === 'choose') return step.choices.map((reading) => ({ type: 'choose', reading }));
  if (step.type === 'answer') return [answer(answerTo(step.sum))];
  if (step.type === 'decide') return step.mayStay ? [{ type: 'stay' }, { type: 'hit' }] : [{ type: 'hit' }];
  return ['roll', 'deal'].includes(step.type) ? [{ type: step.type }] : [];
}

const PLAYERS = withComputers(
  [
    { id: 'ana', animal: 'fox' },
    { id: 'lesson-turtle', animal: 'turtle', computer: 'beginner' },
  ],
  'beginner',
);

/** Each move has a chance of its own, as after a reload. */
function after(state, command, seed = 'fair') {
  const chance = withLesson(seededChance(seed), () => state);
  return decide(state, { id: 'move', player: 'ana', revision: state.revision, command }, chance, 0).state;
}

/** Every way through the first round, each as the views along it. */
function everyWay(state, views = []) {
  const view = viewOf(state);
  const commands = commandsAt(view.step);
  if (commands.length === 0) return [[...views, view]];
  return commands.flatMap((command) => everyWay(after(state, command), [...views, view]));
}

const WAYS = everyWay(
  openTable({ game: 'game', settings: DEFAULT_SETTINGS, players: PLAYERS }, seededChance(''), 0).state,
);

test('the second round is dealt fairly', () => {
  const { state } = WAYS[0].at(-1);
  const deals = ['one', 'two'].map(
    (seed) => after(state, { type: 'next-round' }, seed).round.hands.player1.pairs[0].cards,
  );
  expect(deals[0]).not.toEqual(deals[1]);
});

test('whatever the child taps, they hold every kind of pair, are stopped by the 80, hit, and finish', () => {
  expect(WAYS.length).toBeGreaterThan(8);
  for (const views of WAYS) {
    const last = views.at(-1);
    expect(last.step.type).toBe('round-over');
    expect(rulesMet(last).toSorted()).toEqual(CARD_RULES.toSorted());
    expect(views.map(tipFor)).toEqual(expect.arrayContaining([...CARD_RULES, 'add-on', 'must-hit']));
    expect(last.state.round.hands.dealer.pairs.length).toBeLessThanOrEqual(6);
  }
});

test('the cards do not depend on the choices', () => {
  const dealt = WAYS.map((views) => `${views.at(-1).state.round.hands.dealer.pairs.map(({ cards }) => cards)}`);
  for (const cards of dealt) expect('4H,7S,KC,QH,JD,3S,AS,2H,4C,5D,7D,6C'.startsWith(cards)).toBe(true);
});

test('a child who is told to stay, and does, wins alone', () => {
  const told = WAYS.filter(
    (views) => ['ahead', 'perfect'].includes(tipFor(views.at(-2))) && tipFor(views.at(-1)) === 'finished',
  );
  expect(told.map((views) => views.at(-1).hands[2].total)).toContain(100);
  for (const views of told) expect(views.at(-1).outcome.winners).toEqual(['dealer']);
});
