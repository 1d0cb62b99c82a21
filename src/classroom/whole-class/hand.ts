import * as v from 'valibot';
import { kind, list, wholeNumber } from '../../arithmetic/fields.ts';
import { SumSchema } from '../../arithmetic/sum.ts';
import { type Card, deckWithout, type Pair } from '../../rules/cards.ts';
import { CLASSIC, choicesOf, isOver } from '../../rules/games.ts';
import { findReading, type Reading } from '../../rules/readings.ts';
import { DEALER_OVER_RULES, type HouseRules, mayStay, TIE_RULES } from '../../rules/round.ts';
import { type Chance, drawCards } from '../../table/chance.ts';
import { PairSchema } from '../../table/events.ts';
import { standingTotals, totalOf } from './totals.ts';

export const ReadingSchema = v.object({ ...SumSchema.entries, value: wholeNumber(999) });

/** One hand of the whole-class game, as the room sees it. What each child made of it is not here. */
export const ClassHandSchema = v.pipe(
  v.object({
    rules: v.object({ dealerOver: v.picklist(DEALER_OVER_RULES), ties: v.picklist(TIE_RULES) }),
    /** `reading` lasts until the totals are shown. A `ready` hand still holds the last one's cards, for Undo. */
    phase: v.picklist(['ready', 'reading', 'choosing', 'dealer', 'ended']),
    /** The pairs that every child holds. */
    pairs: list(PairSchema),
    dealerPairs: list(PairSchema),
    /** One for each of the Dealer's pairs that has been scored. None, in an ended hand, means that all were over. */
    dealerReadings: list(ReadingSchema),
  }),
  v.check(({ pairs, dealerPairs }) => {
    const cards = [...pairs, ...dealerPairs].flat();
    return new Set(cards).size === cards.length;
  }),
);
export type ClassHand = v.InferOutput<typeof ClassHandSchema>;

/** What the teacher can do. */
export const TeacherMoveSchema = v.variant('type', [
  kind('deal', {}),
  kind('show-totals', {}),
  kind('next-pair', {}),
  kind('all-sitting', {}),
  kind('all-over', {}),
  kind('score', { reading: SumSchema }),
  kind('hit', {}),
  kind('stay', {}),
  kind('play-again', {}),
  kind('undo', {}),
]);
export type TeacherMove = v.InferOutput<typeof TeacherMoveSchema>;

export function newHand({ dealerOver = 'survivors-win', ties = 'shared' }: HouseRules = {}): ClassHand {
  return { rules: { dealerOver, ties }, phase: 'ready', pairs: [], dealerPairs: [], dealerReadings: [] };
}

export function cardsLeft({ pairs, dealerPairs }: ClassHand): Card[] {
  return deckWithout([...pairs, ...dealerPairs].flat());
}

export function dealerTotal(hand: ClassHand): number {
  return totalOf(hand.dealerReadings);
}

/** The pair that the Dealer has to score now. */
export function dealerPair({ phase, dealerPairs, dealerReadings }: ClassHand): Pair | undefined {
  return phase === 'dealer' ? dealerPairs[dealerReadings.length] : undefined;
}

/** The class's pairs whose totals the room may see. */
export function shownPairs({ phase, pairs }: ClassHand): readonly Pair[] {
  if (phase === 'ready') return [];
  return phase === 'reading' ? pairs.slice(0, -1) : pairs;
}

/** The highest reading that is not over, or else the lowest. */
export function steadyReading(pair: Pair, total: number): Reading {
  return choicesOf(CLASSIC, pair).reduce((best, next) => {
    const higher = next.value > best.value;
    return isOver(CLASSIC, total + Math.max(best.value, next.value)) === higher ? best : next;
  });
}

/** All that the teacher may do now, besides undoing. */
export function movesIn(hand: ClassHand): TeacherMove[] {
  switch (hand.phase) {
    case 'ready':
      return [{ type: 'deal' }];
    case 'reading':
      return [{ type: 'show-totals' }];
    case 'choosing':
      return standingTotals(hand.pairs).length > 0
        ? [{ type: 'all-sitting' }, { type: 'next-pair' }]
        : [{ type: 'all-sitting' }];
    case 'dealer': {
      const pair = dealerPair(hand);
      if (!pair)
        return mayStay(CLASSIC, 'dealer', dealerTotal(hand)) ? [{ type: 'hit' }, { type: 'stay' }] : [{ type: 'hit' }];
      const scores = choicesOf(CLASSIC, pair).map((reading): TeacherMove => ({ type: 'score', reading }));
      // Only the room knows whether anybody sat down in time.
      return hand.dealerReadings.length === 0 && couldBeOver(hand.pairs) ? [{ type: 'all-over' }, ...scores] : scores;
    }
    case 'ended':
      return [{ type: 'play-again' }];
  }
}

function couldBeOver(pairs: readonly Pair[]): boolean {
  return isOver(
    CLASSIC,
    pairs.reduce((most, pair) => most + Math.max(...choicesOf(CLASSIC, pair).map(({ value }) => value)), 0),
  );
}

/** The move that a clicker makes: what steady players and a steady Dealer would want. */
export function obviousMove(hand: ClassHand): TeacherMove {
  const pair = dealerPair(hand);
  if (pair) return { type: 'score', reading: steadyReading(pair, dealerTotal(hand)) };
  if (hand.phase === 'choosing') {
    return {
      type: standingTotals(hand.pairs).some((total) => total < CLASSIC.pier.line) ? 'next-pair' : 'all-sitting',
    };
  }
  return movesIn(hand).at(-1) as TeacherMove;
}

/** The hand after a move, or `undefined` if it cannot be made now. */
export function playHand(hand: ClassHand, move: TeacherMove, chance: Chance): ClassHand | undefined {
  if (move.type === 'undo') return undoMove(hand);
  if (!movesIn(hand).some(({ type }) => type === move.type)) return undefined;
  const draw = (from: ClassHand) => drawCards(CLASSIC, cardsLeft(from), chance) as Pair;
  switch (move.type) {
    case 'deal': {
      const fresh = newHand(hand.rules);
      const pairs = [draw(fresh)];
      return { ...fresh, phase: 'reading', pairs, dealerPairs: [draw({ ...fresh, pairs })] };
    }
    case 'show-totals':
      return { ...hand, phase: 'choosing' };
    case 'next-pair':
      return { ...hand, phase: 'reading', pairs: [...hand.pairs, draw(hand)] };
    case 'all-sitting':
      return { ...hand, phase: 'dealer' };
    case 'score': {
      const reading = findReading(CLASSIC.readings(dealerPair(hand) as Pair), move.reading);
      if (!reading) return undefined;
      const dealerReadings = [...hand.dealerReadings, reading];
      return { ...hand, dealerReadings, phase: isOver(CLASSIC, totalOf(dealerReadings)) ? 'ended' : 'dealer' };
    }
    case 'hit':
      return { ...hand, dealerPairs: [...hand.dealerPairs, draw(hand)] };
    case 'all-over':
    case 'stay':
      return { ...hand, phase: 'ended' };
    case 'play-again':
      return { ...hand, phase: 'ready' };
  }
}

/** The hand before its last move. Cards go back into the deck, so having seen them tells nobody what comes next. */
export function undoMove(hand: ClassHand): ClassHand | undefined {
  const { pairs, dealerPairs, dealerReadings } = hand;
  const unscored: ClassHand = { ...hand, phase: 'dealer', dealerReadings: dealerReadings.slice(0, -1) };
  switch (hand.phase) {
    case 'ready':
      return pairs.length > 0 ? { ...hand, phase: 'ended' } : undefined;
    case 'reading':
      return pairs.length > 1 ? { ...hand, phase: 'choosing', pairs: pairs.slice(0, -1) } : newHand(hand.rules);
    case 'choosing':
      return { ...hand, phase: 'reading' };
    case 'dealer':
      if (dealerReadings.length === 0) return { ...hand, phase: 'choosing' };
      return dealerPair(hand) ? { ...hand, dealerPairs: dealerPairs.slice(0, -1) } : unscored;
    case 'ended':
      return isOver(CLASSIC, dealerTotal(hand)) ? unscored : { ...hand, phase: 'dealer' };
  }
}

/** Whether a child who finished on `total` has won an ended hand. Each is compared with the Dealer alone. */
export function wins(hand: ClassHand, total: number): boolean {
  const dealer = dealerTotal(hand);
  if (hand.dealerReadings.length === 0) return false;
  if (isOver(CLASSIC, dealer)) return !isOver(CLASSIC, total) || hand.rules.dealerOver === 'both-win';
  return !isOver(CLASSIC, total) && (hand.rules.ties === 'dealer' ? total > dealer : total >= dealer);
}
