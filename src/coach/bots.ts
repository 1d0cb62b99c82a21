import { seatToAct } from '../rules/play.ts';
import { distinctReadings, type Reading } from '../rules/readings.ts';
import { DEALER_MINIMUM, isOver, type Round, SEATS, unscoredPair } from '../rules/round.ts';

export const LEVELS = ['beginner', 'steady', 'expert'] as const;
export type Level = (typeof LEVELS)[number];
export type Choice = { type: 'score'; reading: Reading } | { type: 'hit' } | { type: 'stay' };

export function botChoice(round: Round, _level: Level): Choice {
  const seat = seatToAct(round);
  const { total } = round.hands[seat];
  const pair = unscoredPair(round.hands[seat]);
  if (pair) {
    const reading = distinctReadings(pair)
      .sort((a, b) => a.value - b.value)
      .reduce((best, next) => (isOver(total + next.value) ? best : next));
    return { type: 'score', reading };
  }
  const earlier = SEATS.slice(0, SEATS.indexOf(seat)).map((other) => round.hands[other].total);
  return { type: total < Math.max(DEALER_MINIMUM, ...earlier.filter((t) => !isOver(t))) ? 'hit' : 'stay' };
}
