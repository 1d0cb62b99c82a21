import * as v from 'valibot';
import { kind, list } from '../../arithmetic/fields.ts';
import { habitualReading } from '../../coach/habits.ts';
import { ascending } from '../../coach/position.ts';
import { type Card, type Deal, deckWithout, RANKS } from '../../rules/cards.ts';
import { choicesOf, GAME_IDS, type Game, type GameId, gameOf, isOver } from '../../rules/games.ts';
import type { Planks } from '../../rules/match.ts';
import { findReading, type Reading, totalOf } from '../../rules/readings.ts';
import { DEALER_OVER_RULES, type HouseRules, keptCards, mayStay, TIE_RULES } from '../../rules/round.ts';
import { type Chance, cardsOfRanks, drawCards, stackedChance } from '../../table/chance.ts';
import { ChosenSchema, DealSchema, ReadingSchema } from '../../table/events.ts';
import { standingTotals } from './totals.ts';

const HandFields = v.object({
  /** Left out for the sheet's game. */
  game: v.optional(v.picklist(GAME_IDS)),
  rules: v.object({ dealerOver: v.picklist(DEALER_OVER_RULES), ties: v.picklist(TIE_RULES) }),
  /** `reading` lasts until the totals are shown. A `ready` hand still holds the last one's cards, for Undo. */
  phase: v.picklist(['ready', 'reading', 'choosing', 'dealer', 'ended']),
  /** The deals that every child holds. */
  pairs: list(DealSchema),
  dealerPairs: list(DealSchema),
  /** One for each of the Dealer's deals that has been scored. None, in an ended hand, means that all were over. */
  dealerReadings: list(ReadingSchema),
});
export type ClassHand = v.InferOutput<typeof HandFields>;

/** One hand of the whole-class game, as the room sees it. What each child made of it is not here. */
export const ClassHandSchema = v.pipe(
  HandFields,
  v.check((hand) => {
    const { deal, deck } = gameOf(hand);
    const out = cardsOut(hand);
    const isOfGame = (cards: Deal) => cards.length === deal && cards.every((card) => deck.includes(card));
    return new Set(out).size === out.length && [...hand.pairs, ...hand.dealerPairs].every(isOfGame);
  }),
);

/** The first cards of a draw, if the teacher chooses them. Chance gives the rest. */
const drawing = { ranks: v.optional(v.pipe(v.array(v.picklist(RANKS)), v.maxLength(6), v.readonly())) };

/** What the teacher can do. */
export const TeacherMoveSchema = v.variant('type', [
  kind('change-game', { game: HandFields.entries.game }),
  // The class's cards are drawn first, and then the Dealer's.
  kind('deal', drawing),
  kind('show-totals', {}),
  kind('next-pair', drawing),
  kind('all-sitting', {}),
  kind('all-over', {}),
  kind('score', { reading: ChosenSchema }),
  kind('hit', drawing),
  kind('stay', {}),
  kind('play-again', {}),
  kind('undo', {}),
]);
export type TeacherMove = v.InferOutput<typeof TeacherMoveSchema>;
/** A move with a button of its own. */
export type HandMove = Exclude<TeacherMove, { type: 'change-game' }>;
export type Draw = Extract<TeacherMove, { type: 'deal' | 'next-pair' | 'hit' }>;

export function isDraw(move: TeacherMove): move is Draw {
  return move.type === 'deal' || move.type === 'next-pair' || move.type === 'hit';
}

export function newHand({ dealerOver = 'survivors-win', ties = 'shared' }: HouseRules = {}, game?: GameId): ClassHand {
  const empty = { phase: 'ready', pairs: [], dealerPairs: [], dealerReadings: [] } as const;
  return { ...(game && game !== 'classic' && { game }), rules: { dealerOver, ties }, ...empty };
}

/** The Dealer's deals, less the cards that were not used. */
export function dealerCards({ dealerPairs, dealerReadings }: ClassHand): (readonly Card[])[] {
  return dealerPairs.map((cards, index) => keptCards({ cards, reading: dealerReadings[index] ?? null }));
}

/** Any of the class's cards may be in use by some child, so only the Dealer's unused ones go back into the deck. */
function cardsOut(hand: ClassHand): Card[] {
  return [...hand.pairs, ...dealerCards(hand)].flat();
}

export function cardsLeft(hand: ClassHand): Card[] {
  return deckWithout(cardsOut(hand), gameOf(hand).deck);
}

/** What the next draw comes from. A new hand has the whole deck. */
export function deckFor(hand: ClassHand): readonly Card[] {
  return hand.phase === 'ready' ? gameOf(hand).deck : cardsLeft(hand);
}

/** Whether the game and the deck allow the class, or the Dealer, one more deal. */
export function mayHit(hand: ClassHand, who: 'class' | 'dealer'): boolean {
  const { hits, deal } = gameOf(hand);
  return (who === 'class' ? hand.pairs : hand.dealerPairs).length <= hits && cardsLeft(hand).length >= deal;
}

export function dealerTotal(hand: ClassHand): number {
  return totalOf(hand.dealerReadings);
}

/** The deal that the Dealer has to score now. */
export function dealerPair({ phase, dealerPairs, dealerReadings }: ClassHand): Deal | undefined {
  return phase === 'dealer' ? dealerPairs[dealerReadings.length] : undefined;
}

/** Whether the Dealer's last reading left nothing to decide. */
function dealerIsDone(hand: ClassHand): boolean {
  return hand.dealerReadings.length > 0 && (isOver(gameOf(hand), dealerTotal(hand)) || !mayHit(hand, 'dealer'));
}

/** The class's deals whose totals the room may see. */
export function shownPairs({ phase, pairs }: ClassHand): readonly Deal[] {
  if (phase === 'ready') return [];
  return phase === 'reading' ? pairs.slice(0, -1) : pairs;
}

/** The highest reading that is not over, or else the lowest. */
export function steadyReading(game: Game, cards: Deal, total: number): Reading {
  return habitualReading('steady', game, ascending(game, cards), total);
}

/** The totals from which a child may take another deal. */
export function hittingTotals(hand: ClassHand): number[] {
  return mayHit(hand, 'class') ? standingTotals(gameOf(hand), hand.pairs) : [];
}

/** All that the teacher may do now, besides undoing and changing the game. */
export function movesIn(hand: ClassHand): HandMove[] {
  const game = gameOf(hand);
  switch (hand.phase) {
    case 'ready':
      return [{ type: 'deal' }];
    case 'reading':
      return [{ type: 'show-totals' }];
    case 'choosing':
      return hittingTotals(hand).length > 0
        ? [{ type: 'all-sitting' }, { type: 'next-pair' }]
        : [{ type: 'all-sitting' }];
    case 'dealer': {
      const pair = dealerPair(hand);
      if (!pair)
        return mayStay(game, 'dealer', dealerTotal(hand)) ? [{ type: 'hit' }, { type: 'stay' }] : [{ type: 'hit' }];
      const scores = choicesOf(game, pair).map((reading): HandMove => ({ type: 'score', reading }));
      // Only the room knows whether anybody sat down in time.
      return hand.dealerReadings.length === 0 && couldBeOver(game, hand.pairs)
        ? [{ type: 'all-over' }, ...scores]
        : scores;
    }
    case 'ended':
      return [{ type: 'play-again' }];
  }
}

function couldBeOver(game: Game, deals: readonly Deal[]): boolean {
  return isOver(
    game,
    deals.reduce((most, cards) => most + Math.max(...choicesOf(game, cards).map(({ value }) => value)), 0),
  );
}

/** The move that a clicker makes: what steady players and a steady Dealer would want. */
export function obviousMove(hand: ClassHand): HandMove {
  const game = gameOf(hand);
  const pair = dealerPair(hand);
  if (pair) return { type: 'score', reading: steadyReading(game, pair, dealerTotal(hand)) };
  if (hand.phase === 'choosing')
    return { type: hittingTotals(hand).some((total) => total < game.pier.line) ? 'next-pair' : 'all-sitting' };
  return movesIn(hand).at(-1) as HandMove;
}

/** The hand after a move, or `undefined` if it cannot be made now. */
export function playHand(hand: ClassHand, move: TeacherMove, chance: Chance): ClassHand | undefined {
  if (move.type === 'undo') return undoMove(hand);
  if (move.type === 'change-game') return hand.phase === 'ready' ? newHand(hand.rules, move.game) : undefined;
  if (!movesIn(hand).some(({ type }) => type === move.type)) return undefined;
  if (isDraw(move)) return draw(hand, move, chance);
  switch (move.type) {
    case 'show-totals':
      return { ...hand, phase: 'choosing' };
    case 'all-sitting':
      return { ...hand, phase: 'dealer' };
    case 'score': {
      const reading = findReading(gameOf(hand).readings(dealerPair(hand) as Deal), move.reading);
      if (!reading) return undefined;
      const scored = { ...hand, dealerReadings: [...hand.dealerReadings, reading] };
      return dealerIsDone(scored) ? { ...scored, phase: 'ended' } : scored;
    }
    case 'all-over':
    case 'stay':
      return { ...hand, phase: 'ended' };
    case 'play-again':
      return { ...hand, phase: 'ready' };
  }
}

function draw(hand: ClassHand, { type, ranks = [] }: Draw, chance: Chance) {
  const game = gameOf(hand);
  const from = type === 'deal' ? newHand(hand.rules, hand.game) : hand;
  const deck = cardsLeft(from);
  const chosen = cardsOfRanks(ranks, deck);
  if (!chosen || chosen.length > game.deal * (type === 'deal' ? 2 : 1)) return undefined;
  const stacked = stackedChance([], chosen, chance);
  const cards = drawCards(game, deck, stacked);
  if (type === 'hit') return { ...from, dealerPairs: [...from.dealerPairs, cards] };

  const dealerPairs = type === 'deal' ? [drawCards(game, deckWithout(cards, deck), stacked)] : from.dealerPairs;
  return { ...from, phase: 'reading', pairs: [...from.pairs, cards], dealerPairs } satisfies ClassHand;
}

/** The hand before its last move. Cards go back into the deck, so having seen them tells nobody what comes next. */
export function undoMove(hand: ClassHand): ClassHand | undefined {
  const { pairs, dealerPairs, dealerReadings } = hand;
  const unscored: ClassHand = { ...hand, phase: 'dealer', dealerReadings: dealerReadings.slice(0, -1) };
  switch (hand.phase) {
    case 'ready':
      return pairs.length > 0 ? { ...hand, phase: 'ended' } : undefined;
    case 'reading':
      return pairs.length > 1
        ? { ...hand, phase: 'choosing', pairs: pairs.slice(0, -1) }
        : newHand(hand.rules, hand.game);
    case 'choosing':
      return { ...hand, phase: 'reading' };
    case 'dealer':
      if (dealerReadings.length === 0) return { ...hand, phase: 'choosing' };
      return dealerPair(hand) ? { ...hand, dealerPairs: dealerPairs.slice(0, -1) } : unscored;
    case 'ended':
      return dealerIsDone(hand) ? unscored : { ...hand, phase: 'dealer' };
  }
}

/** Whether a child who finished on `total` has won an ended hand. Each is compared with the Dealer alone. */
export function wins(hand: ClassHand, total: number): boolean {
  const game = gameOf(hand);
  const dealer = dealerTotal(hand);
  if (hand.dealerReadings.length === 0) return false;
  if (isOver(game, dealer)) return !isOver(game, total) || hand.rules.dealerOver === 'both-win';
  return !isOver(game, total) && (hand.rules.ties === 'dealer' ? total > dealer : total >= dealer);
}

/** What a child who finished on `total` keeps from an ended hand, as a seat does from a round. */
export function planksKept(hand: ClassHand, total: number): Planks {
  const game = gameOf(hand);
  return { stood: isOver(game, total) ? 0 : total, bonus: wins(hand, total) ? game.pier.bonus : 0 };
}
