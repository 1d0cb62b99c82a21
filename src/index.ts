export { botChoice } from './coach/bots.ts';
export { overCount, winChances } from './coach/odds.ts';
export type { Card, Pair, Rank, Suit } from './rules/cards.ts';
export { type Roll, seatOrder } from './rules/dice.ts';
export { RuleError } from './rules/errors.ts';
export { outcome } from './rules/outcome.ts';
export { type Move, play, startRound } from './rules/play.ts';
export { pairReadings, type Reading } from './rules/readings.ts';
export type { HouseRules, Round, Seat } from './rules/round.ts';
