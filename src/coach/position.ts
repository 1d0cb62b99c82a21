import type { Deal } from '../rules/cards.ts';
import { choicesOf, type Game, gameOf } from '../rules/games.ts';
import { seatToAct } from '../rules/play.ts';
import type { Reading } from '../rules/readings.ts';
import { hitsLeft, mayStay, type Round, type Seat, unscoredPair } from '../rules/round.ts';

export const LEVELS = ['beginner', 'steady', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** A single round is played to be won, and a round of a match for its planks. */
export type Aim = 'win' | 'planks';

/** A round in which a seat has a choice, with who is playing it and what for. */
export interface Position {
  round: Round;
  aim: Aim;
  levels: Record<Seat, Level>;
}

export type Choice = { type: 'score'; reading: Reading } | { type: 'hit' } | { type: 'stay' };

/** All that the seat to act may do: its readings of different value, lowest first, or else hit and then stay. */
export function choicesIn(round: Round): Choice[] {
  const game = gameOf(round);
  const seat = seatToAct(round);
  const hand = round.hands[seat];
  const cards = unscoredPair(hand);
  if (cards) return ascending(game, cards).map((reading) => ({ type: 'score', reading }));
  if (hitsLeft(round, seat) === 0) return [{ type: 'stay' }];
  return mayStay(game, seat, hand.total) ? [{ type: 'hit' }, { type: 'stay' }] : [{ type: 'hit' }];
}

/** A deal's readings of different value, lowest first. */
export function ascending(game: Game, cards: Deal): Reading[] {
  return choicesOf(game, cards).sort((a, b) => a.value - b.value);
}
