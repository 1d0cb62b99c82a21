import { expect, test } from 'vitest';
import { answerTo } from '../../src/arithmetic/sum.ts';
import { CARD_RULES } from '../../src/rules/readings.ts';
import { replay } from '../../src/table/apply.ts';
import { viewOf } from '../../src/table/view.ts';
import { rulesMet, tipFor } from '../../src/web/screens/learn/tips.ts';
import { tutorialTable } from '../../src/web/screens/learn/tutorial.ts';
import { answer } from '../support/moves.ts';

function commandsAt(step) {
  if (step.type === 'choose') return step.choices.map((reading) => ({ type: 'choose', reading }));
  if (step.type === 'answer') return [answer(answerTo(step.sum))];
  if (step.type === 'decide') return step.mayStay ? [{ type: 'stay' }, { type: 'hit' }] : [{ type: 'hit' }];
  return step.type === 'deal' ? [{ type: 'deal' }] : [];
}

/** Every way through the lesson, each as the views along it. Each step is rebuilt from its moves, as after a reload. */
function everyWay(moves = [], views = []) {
  const snapshots = [];
  tutorialTable({ id: 'child', moves }).subscribe((snapshot) => snapshots.push(snapshot));
  const view = viewOf(replay(snapshots[0].log));
  const commands = commandsAt(view.step);
  if (commands.length === 0) return [[...views, view]];
  const move = (command) => ({ id: `move-${moves.length}`, revision: view.state.revision, command });
  return commands.flatMap((command) => everyWay([...moves, move(command)], [...views, view]));
}

const WAYS = everyWay();

test('whatever the child taps, they hold every kind of pair, are stopped by the 80, hit, and finish', () => {
  expect(WAYS.length).toBeGreaterThan(8);
  for (const views of WAYS) {
    const last = views.at(-1);
    expect(last.step.type).toBe('game-over');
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
