import { gameOf } from '../../src/rules/games.ts';
import { play, startRound } from '../../src/rules/play.ts';

export const cards = (text) => text.split(' ');

/** `'65 43'` as two rolls of two dice. */
export const rolls = (text) => text.split(' ').map((roll) => [...roll].map(Number));

const OPERATIONS = { '+': 'add', '−': 'subtract', '×': 'multiply', '÷': 'divide' };

/** `'11 × 9'` or `'0.7 × 8'` as a sum. */
export function sum(text) {
  const [left, sign, right] = text.replace(/[.,]/g, '').split(' ');
  return { left: Number(left), op: `${OPERATIONS[sign]}${/[.,]/.test(text) ? '-tenths' : ''}`, right: Number(right) };
}

/** A round that reads as it is played: `deal('AS 9H', '10C 9D', 'KS QH').score('11 × 9').stay()`. */
export function deal(player1, player2, dealer, rules?, game?) {
  return playing(startRound([cards(player1), cards(player2), cards(dealer)], rules, gameOf({ game })));
}

function playing(round) {
  const move = (made) => playing(play(round, { seat: round.turn ?? 'dealer', ...made }));
  return {
    round,
    /** With no expression, scores a pair that has only one reading. */
    score(expression?) {
      const only = () => gameOf(round).readings(round.hands[round.turn].pairs.at(-1).cards)[0];
      return move({ type: 'score', reading: expression ? sum(expression) : only() });
    },
    hit: (pair) => move({ type: 'hit', cards: cards(pair) }),
    stay: () => move({ type: 'stay' }),
  };
}
