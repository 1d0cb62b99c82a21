import { riskOf } from '../../coach/kinds.ts';
import { ascending } from '../../coach/position.ts';
import { deckWithout } from '../../rules/cards.ts';
import { choicesOf, gameOf, isOver } from '../../rules/games.ts';
import type { Reading } from '../../rules/readings.ts';
import { mayStay } from '../../rules/round.ts';
import { type ClassHand, dealerTotal } from './hand.ts';
import { inTen, possibleTotals, standingTotals } from './totals.ts';

export type DiscussionQuestion =
  /** The class's cards could reach the very end of the pier. */
  | { type: 'hundred' }
  | { type: 'two-ways'; total: number }
  /** An ace as 1, where adding gives more than multiplying. */
  | { type: 'adding-wins'; number: number }
  /** From one total, one reading of a pair went over and another did not. */
  | { type: 'smaller-safer'; total: number; safe: Reading; over: Reading }
  /** The class's hardest choice: the total whose odds were nearest to even. */
  | { type: 'stand-or-sit'; total: number; inTen: number }
  | { type: 'dealer-forced'; total: number }
  | { type: 'gap'; total: number };

/** Questions that are true of an ended hand, the most particular to it first. There is always one. */
export function questionsAbout(hand: ClassHand): DiscussionQuestion[] {
  const game = gameOf(hand);
  const safe = possibleTotals(game, hand.pairs).filter(({ total }) => !isOver(game, total));
  const twice = safe.filter(({ ways }) => ways > 1).at(-1);
  const short = safe.filter(({ total }) => total < game.pier.end).at(-1);
  const hundred = safe.find(({ total }) => total === game.pier.end);
  const mayAddOrMultiply = game.kind === 'classic' || game.kind === 'pick-two';
  const timesOne = (mayAddOrMultiply ? hand.pairs : [])
    .flatMap((pair) => choicesOf(game, pair))
    .find(({ op, left, right }) => {
      return op === 'multiply' && Math.min(left, right) === 1;
    });
  const questions: (DiscussionQuestion | undefined)[] = [
    hundred && { type: 'hundred' },
    twice && { type: 'two-ways', total: twice.total },
    smallerSafer(hand),
    timesOne && { type: 'adding-wins', number: timesOne.value },
    standOrSit(hand),
    dealerForced(hand),
    short && { type: 'gap', total: short.total },
  ];
  return questions.filter((question) => question !== undefined);
}

function smallerSafer(hand: ClassHand): DiscussionQuestion | undefined {
  const { pairs } = hand;
  const game = gameOf(hand);
  for (const [index, pair] of pairs.entries()) {
    const readings = ascending(game, pair);
    for (const total of standingTotals(game, pairs.slice(0, index))) {
      const safe = readings.filter(({ value }) => !isOver(game, total + value)).at(-1);
      const over = readings.find(({ value }) => isOver(game, total + value));
      if (safe && over) return { type: 'smaller-safer', total, safe, over };
    }
  }
  return undefined;
}

function standOrSit(hand: ClassHand): DiscussionQuestion | undefined {
  const { pairs, dealerPairs } = hand;
  const game = gameOf(hand);
  const choices = pairs.slice(0, game.hits).flatMap((_, index) => {
    const held = pairs.slice(0, index + 1);
    const deck = deckWithout([...held, ...dealerPairs.slice(0, 1)].flat(), game.deck);
    if (deck.length < game.deal) return [];
    return standingTotals(game, held).map((total) => ({ total, inTen: inTen(riskOf(game, total, deck)) }));
  });
  const [hardest] = choices
    .filter((choice) => choice.inTen >= 1 && choice.inTen <= 9)
    .sort((a, b) => Math.abs(a.inTen - 5) - Math.abs(b.inTen - 5));
  return hardest && { type: 'stand-or-sit', ...hardest };
}

function dealerForced(hand: ClassHand): DiscussionQuestion | undefined {
  const total = dealerTotal(hand) - (hand.dealerReadings.at(-1)?.value ?? 0);
  return total > 0 && !mayStay(gameOf(hand), 'dealer', total) ? { type: 'dealer-forced', total } : undefined;
}
