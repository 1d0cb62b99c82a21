import { answerTo } from '../../src/arithmetic/sum.ts';
import { newHand, playHand, steadyReading } from '../../src/classroom/whole-class/hand.ts';
import { extraSums, pupilStep } from '../../src/classroom/whole-class/pupil.ts';
import { gameOf } from '../../src/rules/games.ts';
import { stackedChance } from '../../src/table/chance.ts';
import { seededChance } from '../../src/table/seeded-chance.ts';
import { cards, sum } from './round.ts';

/** A whole-class hand that reads as it is played: `dealClass('6D 7C', '9S 9H').next('KS 5H').sit().score('9 × 9')`. */
export function dealClass(pair, dealer, rules?, game?) {
  return teaching(newHand(rules, game)).move({ type: 'deal' }, `${pair} ${dealer}`);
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

/** What a careful child would send now, given their view of the hand. With `extras`, they work while they wait. */
export function nextInHand(part, { extras = false, standBelow = gameOf(part.hand).pier.line } = {}) {
  const step = pupilStep(part);
  const asked = step.type === 'answer' ? step : extras && extraSums(part, step).find(({ current }) => current);
  const send = (pair, command) => ({ game: part.game, pair, command });
  if (asked) {
    const { sum } = asked;
    return send(asked.pair, { type: 'answer', sum, typed: `${answerTo(sum)}`, help: 'none', hints: 0 });
  }
  if (step.type === 'choose')
    return send(step.pair, { type: 'choose', reading: steadyReading(gameOf(part.hand), step.cards, step.total) });
  if (step.type === 'over') return send(step.pair, { type: 'keep' });
  if (step.type === 'decide') return send(step.pair, { type: step.total < standBelow ? 'hit' : 'stay' });
  return undefined;
}
