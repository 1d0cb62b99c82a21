import { pairReadings, play, startRound } from '../../src/index.ts';

export const cards = (text) => text.split(' ');

/** `'65 43'` as two rolls of two dice. */
export const rolls = (text) => text.split(' ').map((roll) => [...roll].map(Number));

/** `'11 × 9'` as a sum. */
export function sum(text) {
  const [left, sign, right] = text.split(' ');
  const op = { '+': 'add', '−': 'subtract', '÷': 'divide' }[sign] ?? 'multiply';
  const whole = (number) => Number(number.replace('.', ''));
  return { left: whole(left), op: left.includes('.') ? `${op}-tenths` : op, right: whole(right) };
}

/** A round that reads as it is played: `deal('AS 9H', '10C 9D', 'KS QH').score('11 × 9').stay()`. */
export function deal(player1, player2, dealer, rules?) {
  return playing(startRound([cards(player1), cards(player2), cards(dealer)], rules));
}

function playing(round) {
  const move = (made) => playing(play(round, { seat: round.turn ?? 'dealer', ...made }));
  return {
    round,
    /** With no expression, scores a pair that has only one reading. */
    score(expression?) {
      const only = () => pairReadings(...round.hands[round.turn].pairs.at(-1).cards)[0];
      return move({ type: 'score', reading: expression ? sum(expression) : only() });
    },
    hit: (pair) => move({ type: 'hit', cards: cards(pair) }),
    stay: () => move({ type: 'stay' }),
  };
}
