import { expect, test } from 'vitest';
import { answerTo, writeSum } from '../../src/arithmetic/sum.ts';
import { history } from '../../src/table/apply.ts';
import { placeToShow, sumAskedAt } from '../../src/web/board/pace.ts';
import { gameAt, PEOPLE } from '../support/board.ts';

// Ana has 2 × 3 and hits for 4 × 5 and 9 × 7. Ben has 8 × 6.
const DECK = '2S 3S 8S 6S 9H 9D 4H 5H 9C 7C';
/** The number of events up to and including the deal. */
const DEALT = 6;

function screenOf(bystander, position) {
  const { log } = gameAt({ deck: DECK, ...position }).data;
  const showing = { log, states: history(log), mine: [bystander], attempts: [], bystander };
  let shown = DEALT;
  function asked() {
    shown = placeToShow(showing, shown);
    const step = sumAskedAt(showing, shown);
    return step && writeSum(step.sum);
  }
  function solve() {
    const { question, sum } = sumAskedAt(showing, shown);
    showing.attempts.push({ question, sum, answer: answerTo(sum) });
  }
  return { showing, asked, solve, behind: () => log.length - shown, wait: () => shown++ };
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

test('with only computers to keep waiting, they are asked every pair and no total', () => {
  const position = { people: PEOPLE.slice(0, 1), deck: '10S 9S 2S 3S 9H 9D 9C 10C 4H 5H', moves: ['stay'] };
  const ana = screenOf('ana', position);
  const asked = [];
  for (let sum = ana.asked(); ana.behind() > 0; sum = ana.asked()) {
    if (sum) asked.push(sum);
    if (sum) ana.solve();
    else ana.wait();
  }
  expect(asked).toEqual(['2 × 3', '9 × 10', '9 × 9', '4 × 5']);
});

test('a child who is over 100 goes on working', () => {
  const ana = screenOf('ana', { deck: '9S 9H 8S 6S 2H 2D 9C 7C', moves: ['hit'], solve: true });
  expect(ana.asked()).toBe('8 × 6');
});
