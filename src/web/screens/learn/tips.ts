import { CLASSIC, isOver } from '../../../rules/games.ts';
import { type CardRule, cardRule } from '../../../rules/readings.ts';
import { mayStay } from '../../../rules/round.ts';
import type { View } from '../../../table/view.ts';

type Tip =
  | CardRule
  | 'goal'
  | 'watch'
  | 'add-on'
  | 'hundred-is-there'
  | 'must-hit'
  | 'ahead'
  | 'may-stay'
  | 'perfect'
  | 'went-over'
  | 'finished';

/** What the guide says at each moment of the tutorial. */
export function tipFor({ step, hands }: View): Tip {
  if (!('round' in step)) return 'goal';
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
export function rulesMet({ step }: View): CardRule[] {
  if (!('round' in step) || (step.round.turn ?? 'dealer') !== 'dealer') return [];
  return [...new Set(step.round.hands.dealer.pairs.map(({ cards }) => cardRule(cards)))];
}
