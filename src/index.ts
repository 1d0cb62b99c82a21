// The library plays the sheet's game alone, so its types say that every deal is a pair.
import type { Pair } from './rules/cards.ts';
import * as rules from './rules/play.ts';
import type { Round as AnyRound, HouseRules } from './rules/round.ts';

export { botChoice } from './coach/bots.ts';
export { overCount, winChances } from './coach/odds.ts';
export type { Card, Pair, Rank, Suit } from './rules/cards.ts';
export { type Roll, seatOrder } from './rules/dice.ts';
export { RuleError } from './rules/errors.ts';
export { outcome } from './rules/outcome.ts';
export { pairReadings, type Reading } from './rules/readings.ts';
export type { HouseRules, Seat } from './rules/round.ts';

/** Immutable plain data that survives JSON. */
export type Round = AnyRound<Pair>;

/** The caller supplies the cards of a hit: the rules never shuffle. */
export type Move = rules.Move<Pair>;

/** A round just after the deal. `pairs` is in seat order: Player 1, Player 2, Dealer. */
export function startRound(pairs: readonly [Pair, Pair, Pair], houseRules: HouseRules = {}): Round {
  return rules.startRound(pairs, houseRules) as Round;
}

/** The round after a move. Throws a `RuleError` if the move is not allowed. */
export function play(round: Round, move: Move): Round {
  return rules.play(round, move) as Round;
}
