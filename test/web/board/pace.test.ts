import { expect, test } from 'vitest';
import { answerTo, writeSum } from '../../../src/arithmetic/sum.ts';
import { history } from '../../../src/table/apply.ts';
import { isDealersTask, placeToShow, sumAskedAt } from '../../../src/web/board/pace.ts';
import { gameAt, PEOPLE } from '../../support/board.ts';
import { rolls } from '../../support/round.ts';

// Ana has 2 × 3 and hits for 4 × 5 and 9 × 7. Ben has 8 × 6.
const DECK = '2S 3S 8S 6S 9H 9D 4H 5H 9C 7C';
/** The number of events up to and including the deal. */
const DEALT = 6;

function screenOf(bystander, position, needs = (_fact) => true) {
  const { log } = gameAt({ deck: DECK, ...position }).data;
  const showing = { log, states: history(log), mine: [bystander], attempts: [], bystander, needs };
  let shown = DEALT;
  function asked() {
    shown = placeToShow(showing, shown);
    const step = sumAskedAt(showing, shown);
    return step && writeSum(step.sum);
  }
  function isDealing() {
    shown = placeToShow(showing, shown);
    return isDealersTask(showing, shown);
  }
  function solve() {
    const { question, sum } = sumAskedAt(showing, shown);
    showing.attempts.push({ question, sum, answer: answerTo(sum) });
  }
  return { showing, asked, solve, behind: () => log.length - shown, wait: () => shown++, isDealing };
}

test('a bystander keeps the sum in hand, then gets the latest pair, then the total being worked out', () => {
  const cy = screenOf('cy', { moves: ['hit', 'hit'] });
  expect(cy.asked()).toBe('2 × 3');
  cy.solve();
  expect([cy.asked(), cy.behind()]).toEqual(['9 × 7', 0]);

  const later = screenOf('cy', { moves: ['hit', 'hit'], solve: true });
  later.showing.log = later.showing.log.slice(0, -1);
  later.showing.states.pop();
  for (const sum of ['2 × 3', '9 × 7', '26 + 63']) {
    expect(later.asked()).toBe(sum);
    later.solve();
  }
  expect(later.asked()).toBeUndefined();
});

test('their own turn takes the sum away, since others are waiting', () => {
  const ben = screenOf('ben', { moves: ['stay'] });
  expect([ben.asked(), ben.behind()]).toEqual([undefined, 0]);
});

function sumsAsked(screen) {
  const asked = [];
  for (let sum = screen.asked(); screen.behind() > 0; sum = screen.asked()) {
    if (sum) asked.push(sum);
    if (sum) screen.solve();
    else screen.wait();
  }
  return asked;
}

const ALONE = { people: PEOPLE.slice(0, 1), deck: '10S 9S 2S 3S 9H 9D 9C 10C 4H 5H' };
const ANA_DEALS = rolls('21 65 43');

test('alone, a child is asked only products that they need, one after their turn and two before it', () => {
  expect(sumsAsked(screenOf('ana', { ...ALONE, moves: ['stay'] }, () => false))).toEqual([]);
  expect(sumsAsked(screenOf('ana', { ...ALONE, moves: ['stay'] }, ({ left }) => left === 9))).toEqual(['9 × 10']);
  expect(sumsAsked(screenOf('ana', { ...ALONE, rolls: ANA_DEALS }))).toEqual(['10 × 9', '2 × 3']);
});

test('a Dealer asks each computer at each Hit or Stay', () => {
  const ana = screenOf('ana', { ...ALONE, rolls: ANA_DEALS }, () => false);
  const answers = [];
  for (let asks = ana.isDealing(); ana.behind() > 0; asks = ana.isDealing()) {
    if (asks) answers.push(ana.showing.log.at(-ana.behind()).type);
    ana.wait();
  }
  expect(answers).toEqual(['stayed', 'hit', 'stayed']);
});

test('online, a Dealer hands over a person’s cards unless that person has already gone on with them', () => {
  const watching = (position) => {
    const cy = screenOf('cy', position);
    cy.showing.bystander = undefined;
    return cy;
  };
  const waiting = watching({ moves: ['hit'] });
  expect([waiting.isDealing(), waiting.behind()]).toEqual([true, 1]);
  const passed = watching({ moves: ['hit'], solve: true });
  expect([passed.isDealing(), passed.behind()]).toEqual([false, 0]);
});

test('a child who is over 100 goes on working', () => {
  const ana = screenOf('ana', { deck: '9S 9H 8S 6S 2H 2D 9C 7C', moves: ['hit'], solve: true });
  expect(ana.asked()).toBe('8 × 6');
});
