import type { Pair } from './cards.ts';
import { type Card, type Deal, deckWithout } from './cards.ts';
import { type Game, type GameId, gameOf } from './games.ts';
import type { Operation, SheetOperation } from './operations.ts';
import type { Reading } from './readings.ts';

/** In the order they play. */
export const SEATS = ['player1', 'player2', 'dealer'] as const;
export type Seat = (typeof SEATS)[number];

export const DEALER_OVER_RULES = ['survivors-win', 'both-win'] as const;
export const TIE_RULES = ['shared', 'dealer'] as const;

export interface HouseRules {
  /** When the Dealer goes over, whether a player who also went over wins. Default `'survivors-win'`. */
  dealerOver?: (typeof DEALER_OVER_RULES)[number];
  /** Whether a tie for closest is shared, or won alone by a Dealer who is in it. Default `'shared'`. */
  ties?: (typeof TIE_RULES)[number];
}

export interface HeldPair<Cards = Deal> {
  readonly cards: Cards;
  /** `null` until the pair is scored. Only a hand's last pair can be unscored. */
  readonly reading: Readonly<Reading<Cards extends Pair ? SheetOperation : Operation>> | null;
}

export interface Hand<Cards = Deal> {
  /** In the order they were dealt. */
  readonly pairs: readonly HeldPair<Cards>[];
  /** The sum of the scored pairs. */
  readonly total: number;
}

/** Immutable plain data that survives JSON. */
export interface Round<Cards = Deal> {
  readonly version: 1;
  /** Left out for the sheet's game. */
  readonly game?: GameId;
  readonly rules: Readonly<Required<HouseRules>>;
  /** `null` once the round is over. */
  readonly turn: Seat | null;
  readonly hands: Readonly<Record<Seat, Hand<Cards>>>;
}

/** A total can be 0 in Brackets, so that says nothing of whether a seat has played. */
export function hasScored(hand: Hand): boolean {
  return Boolean(hand.pairs[0]?.reading);
}

export function mayStay({ pier }: Game, seat: Seat, total: number): boolean {
  return seat !== 'dealer' || total >= pier.line;
}

/** A seat with none stays, even a Dealer below the line. */
export function hitsLeft(round: Round, seat: Seat): number {
  const game = gameOf(round);
  const canDeal = game.deck.length - dealtCards(round).length >= game.deal;
  return canDeal ? game.hits - (round.hands[seat].pairs.length - 1) : 0;
}

export function unscoredPair(hand: Hand): Deal | undefined {
  const last = hand.pairs.at(-1);
  return last && !last.reading ? last.cards : undefined;
}

/** A card that was not used goes back into the deck once its deal is scored. */
export function keptCards({ cards, reading }: HeldPair): readonly Card[] {
  return reading?.spare ? cards.filter((card) => card !== reading.spare) : cards;
}

export function dealtCards(round: Round): Card[] {
  const cards: Card[] = [];
  for (const seat of SEATS) for (const pair of round.hands[seat].pairs) cards.push(...keptCards(pair));
  return cards;
}

export function unseenCards(round: Round): Card[] {
  return deckWithout(dealtCards(round), gameOf(round).deck);
}
