import { checkOneOf } from '../rules/errors.ts';
import { seatToAct } from '../rules/play.ts';
import { checkRound, DEALER_MINIMUM, isOver, type Round, SEATS, type Seat } from '../rules/round.ts';
import { bestOf, type Choice, choicesIn, weigh } from './odds.ts';

export const LEVELS = ['beginner', 'steady', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** What a computer of this level does in the seat to act. It depends on the round alone, so on no undealt card. */
export function botChoice(round: Round, level: Level): Choice {
  checkRound(round);
  checkOneOf(level, LEVELS, 'level');
  const seat = seatToAct(round);
  const { total } = round.hands[seat];
  const choices = choicesIn(round);
  const [lowest] = choices;
  if (level === 'expert' && choices.length > 1) return bestOf(weigh(round), total).choice;
  if (lowest?.type !== 'score') return { type: total < steadyGoal(round, seat) ? 'hit' : 'stay' };

  const fitting = choices
    .filter((choice) => choice.type === 'score')
    .filter(({ reading }) => !isOver(total + reading.value));
  // A beginner takes the easier sum whenever it fits, and so walks past many a 90 and 100.
  const easy = level === 'beginner' ? fitting.filter(({ reading }) => reading.op === 'add') : [];
  return easy.at(-1) ?? fitting.at(-1) ?? lowest;
}

function steadyGoal({ hands }: Round, seat: Seat): number {
  const earlier = SEATS.slice(0, SEATS.indexOf(seat)).map((other) => hands[other].total);
  return Math.max(DEALER_MINIMUM, ...earlier.filter((total) => !isOver(total)));
}
