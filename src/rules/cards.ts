import { quoted, RuleError } from './errors.ts';

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** A rank and then a suit: `'AS'`, `'10H'`, `'QD'`, `'7C'`. */
export type Card = `${Rank}${Suit}`;
export type Pair = readonly [Card, Card];
/** The cards that a seat is given at once: a pair on the sheet, and three in some games. */
export type Deal = readonly [Card, Card, ...Card[]];

export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

const KNOWN: ReadonlySet<unknown> = new Set(DECK);

export function isCard(value: unknown): value is Card {
  return KNOWN.has(value);
}

export function rankOf(card: Card): Rank {
  return card.slice(0, -1) as Rank;
}

export function suitOf(card: Card): Suit {
  return card.slice(-1) as Suit;
}

export function isFace(rank: Rank): boolean {
  return rank === 'J' || rank === 'Q' || rank === 'K';
}

export function deckWithout(dealt: readonly Card[], deck = DECK): Card[] {
  return deck.filter((card) => !dealt.includes(card));
}

function checkCard(card: Card, deck: readonly Card[]): void {
  if (!isCard(card)) throw new RuleError('unknown-card', `${quoted(card)} is not a card; write one as 'AS' or '10H'`);
  if (deck !== DECK && !deck.includes(card)) throw new RuleError('unknown-card', `${card} is not in this game's deck`);
}

/** Throws unless `cards` could come off a deck from which `dealt` has already gone. */
export function checkDealable(cards: readonly Card[], dealt: readonly Card[], deck = DECK): void {
  for (const card of cards) checkCard(card, deck);
  const twice = cards.find((card, index) => dealt.includes(card) || cards.indexOf(card) !== index);
  if (twice) throw new RuleError('card-already-dealt', `${twice} has already been dealt`);
}
