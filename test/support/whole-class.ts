import { newHand, playHand } from '../../src/classroom/whole-class/hand.ts';
import { seededChance, stackedChance } from '../../src/table/chance.ts';
import { cards, sum } from './round.ts';

/** A whole-class hand that reads as it is played: `dealClass('6D 7C', '9S 9H').next('KS 5H').sit().score('9 × 9')`. */
export function dealClass(pair, dealer, rules?) {
  return teaching(newHand(rules)).move({ type: 'deal' }, `${pair} ${dealer}`);
}

function teaching(hand) {
  const move = (made, drawn?) =>
    teaching(playHand(hand, made, stackedChance([], drawn ? cards(drawn) : [], seededChance('class'))));
  const show = () => move({ type: 'show-totals' });
  return {
    hand,
    move,
    show,
    next: (pair) => show().move({ type: 'next-pair' }, pair),
    sit: () => show().move({ type: 'all-sitting' }),
    score: (expression) => move({ type: 'score', reading: sum(expression) }),
    hit: (pair) => move({ type: 'hit' }, pair),
    stay: () => move({ type: 'stay' }),
  };
}
