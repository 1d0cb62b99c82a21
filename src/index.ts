// The library plays the sheet's game alone, so its types say that every deal is a pair.

import * as bots from './coach/bots.ts';
import type { Choice as AnyChoice, Level } from './coach/position.ts';
import { checkDeal, checkMove, checkRolls, checkRound } from './rules/arguments.ts';
import type { Pair } from './rules/cards.ts';
import * as dice from './rules/dice.ts';
import type { SheetOperation } from './rules/operations.ts';
import * as ending from './rules/outcome.ts';
import * as rules from './rules/play.ts';
import type { Reading as AnyReading } from './rules/readings.ts';
import type { Round as AnyRound, HouseRules } from './rules/round.ts';

export { overCount, winChances } from './coach/odds.ts';
export type { Card, Pair, Rank, Suit } from './rules/cards.ts';
export type { Roll } from './rules/dice.ts';
export { RuleError } from './rules/errors.ts';
export { pairReadings } from './rules/readings.ts';
export type { HouseRules, Seat } from './rules/round.ts';

/** One way to turn a pair into a number. `left` is what the first card counts as. */
export type Reading = Omit<AnyReading<SheetOperation>, 'spare' | 'bracket'>;

/** Immutable plain data that survives JSON. */
export type Round = AnyRound<Pair>;

/** The caller supplies the cards of a hit: the rules never shuffle. */
export type Move = rules.Move<Pair>;

/** A round just after the deal. `pairs` is in seat order: Player 1, Player 2, Dealer. */
export function startRound(pairs: readonly [Pair, Pair, Pair], houseRules: HouseRules = {}): Round {
  checkDeal(pairs, houseRules);
  return rules.startRound(pairs, houseRules) as Round;
}

/** The round after a move. Throws a `RuleError` if the move is not allowed. */
export function play(round: Round, move: Move): Round {
  checkRound(round);
  checkMove(move);
  return rules.play(round, move) as Round;
}

/** What a computer of this level does in the seat to act. It depends on the round alone, so on no undealt card. */
export function botChoice(
  round: Round,
  level: Level,
): Exclude<AnyChoice, { type: 'score' }> | { type: 'score'; reading: Reading } {
  return bots.botChoice(round, level) as ReturnType<typeof botChoice>;
}

/** Who won and why, or `undefined` while the round is still being played. */
export function outcome(round: Round): ending.Outcome | undefined {
  checkRound(round);
  return ending.outcome(round);
}

/** Which of the three rolls are Player 1, Player 2 and the Dealer, or `undefined` if all must roll again. */
export function seatOrder(rolls: dice.Rolls): [number, number, number] | undefined {
  checkRolls(rolls);
  return dice.seatOrder(rolls);
}
