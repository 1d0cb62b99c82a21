import { CLASSIC, isOver } from '../../../rules/games.ts';
import { CARD_RULES, type CardRule, cardRule } from '../../../rules/readings.ts';
import { mayStay } from '../../../rules/round.ts';
import type { View } from '../../../table/view.ts';

type Tip =
  | CardRule
  | 'watch'
  | 'add-on'
  | 'hundred-is-there'
  | 'must-hit'
  | 'ahead'
  | 'may-stay'
  | 'perfect'
  | 'went-over'
  | 'finished';

/** What Turtle says in the lesson: something at every moment of the first round, and after it only the card rules. */
export function tipFor({ step, hands, roundNumber }: View): Tip | undefined {
  if (!('round' in step)) return undefined;
  if (roundNumber > 1) return step.type === 'choose' && step.chair === 0 ? cardRule(step.pair) : undefined;
  if (!('seat' in step)) return isOver(CLASSIC, step.round.hands.dealer.total) ? 'went-over' : 'finished';
  if (step.seat !== 'dealer') return 'watch';
  switch (step.type) {
    case 'choose':
      return step.choices.some(({ value }) => step.before + value === CLASSIC.pier.end)
        ? 'hundred-is-there'
        : cardRule(step.pair);
    case 'answer':
      return step.part === 'total' ? 'add-on' : cardRule(step.pair);
    case 'decide':
      if (!step.mayStay) return 'must-hit';
      if (step.total === CLASSIC.pier.end) return 'perfect';
      return hands.every(({ seat, total }) => seat === 'dealer' || (total ?? 0) < step.total) ? 'ahead' : 'may-stay';
    case 'draw':
      return mayStay(CLASSIC, 'dealer', step.round.hands.dealer.total) ? 'may-stay' : 'must-hit';
    case 'over':
      return 'add-on';
  }
}

/** The card rules that the child has held so far. */
export function rulesMet({ step, state }: View): CardRule[] {
  if (state.earlier.length > 0) return [...CARD_RULES];
  if (!('round' in step) || (step.round.turn ?? 'dealer') !== 'dealer') return [];
  return [...new Set(step.round.hands.dealer.pairs.map(({ cards }) => cardRule(cards)))];
}
