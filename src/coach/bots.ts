import { checkOneOf } from '../rules/errors.ts';
import { seatToAct } from '../rules/play.ts';
import { checkRound, DEALER_MINIMUM, isOver, type Round, SEATS, type Seat } from '../rules/round.ts';
import { bestOf, type Choice, choicesIn, weigh } from './odds.ts';

export type { Choice };
export const LEVELS = ['beginner', 'steady', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** A beginner only wants to get near 100, whatever the risk and whatever the others have. */
const BEGINNER_STOPS_AT = 90;

/** What a computer of this level does in the seat to act. It depends on the round alone, so on no undealt card. */
export function botChoice(round: Round, level: Level): Choice {
  checkRound(round);
  checkOneOf(level, LEVELS, 'level');
  const seat = seatToAct(round);
  const { total } = round.hands[seat];
  const choices = choicesIn(round);
  if (level === 'expert' && choices.length > 1) return bestOf(weigh(round), total).choice;

  // Readings come lowest first, and a stay comes after the hit.
  const enough = level === 'beginner' ? BEGINNER_STOPS_AT : steadyGoal(round, seat);
  return choices.reduce((kept, next) => {
    const acceptable = next.type === 'score' ? !isOver(total + next.reading.value) : total >= enough;
    return acceptable ? next : kept;
  });
}

function steadyGoal({ hands }: Round, seat: Seat): number {
  const earlier = SEATS.slice(0, SEATS.indexOf(seat)).map((other) => hands[other].total);
  return Math.max(DEALER_MINIMUM, ...earlier.filter((total) => !isOver(total)));
}
