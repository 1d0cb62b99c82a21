import { checkScored, seatToAct } from '../rules/play.ts';
import { distinctReadings, type Reading } from '../rules/readings.ts';
import { checkRound, mayStay, type Round, type Seat, unscoredPair, unseenCards } from '../rules/round.ts';
import { estimate, type Forecast } from './estimate.ts';
import { countGroups, pairsAmong, pairsOver } from './kinds.ts';
import { search } from './search.ts';
import { exceeds, meritOf, turnOf } from './turns.ts';

export type Choice = { type: 'score'; reading: Reading } | { type: 'hit' } | { type: 'stay' };

/** A choice, with the chooser's chance of being among the winners after it. */
export interface Option {
  choice: Choice;
  chance: number;
}

/** An option, with the least and the most that its chance may be. */
export interface RangedOption extends Option {
  low: number;
  high: number;
}

/** Enough to tip a choice of Player 2's that is within the estimate's own error of a tie. */
const GOODWILL = 0.05;

/** With this few cards left, each draw changes the next enough to mislead the estimate. The Dealer looks less far. */
const THIN_DECK: Record<Seat, number> = { player1: 34, player2: 28, dealer: 24 };
/** How many hits a search may follow, for a deck that is just thin and for each pair fewer. Thinner is rarer. */
const SEARCH_BUDGETS = [6000, 12_000, 24_000, 48_000];

/** Of the unordered pairs that a hit could bring, how many are over 100 however they are read. Exact. */
export function overCount(round: Round): { over: number; of: number } {
  const seat = decidingSeat(round);
  const { total } = round.hands[seat];
  const unseen = unseenCards(round);
  return { over: pairsOver(countGroups(unseen), total), of: pairsAmong(unseen.length) };
}

/** Estimates, from 0 to 1, of being among the winners with best play by all. A Dealer below 80 has no `stay`. */
export function winChances(round: Round): { hit: number; stay?: number } {
  decidingSeat(round);
  const [hit, stay] = weigh(round) as [Option, Option?];
  return stay ? { hit: hit.chance, stay: stay.chance } : { hit: hit.chance };
}

/** All that the seat to act may do: its readings of different value, lowest first, or else hit and then stay. */
export function choicesIn(round: Round): Choice[] {
  const seat = seatToAct(round);
  const hand = round.hands[seat];
  const pair = unscoredPair(hand);
  if (!pair) return mayStay(seat, hand.total) ? [{ type: 'hit' }, { type: 'stay' }] : [{ type: 'hit' }];
  return distinctReadings(pair)
    .sort((a, b) => a.value - b.value)
    .map((reading) => ({ type: 'score', reading }));
}

/** Each of `choicesIn` the round, with its chance. */
export function weigh(round: Round): Option[] {
  const rough = estimate(round);
  let options = weighBy(rough, round);
  const thinness = (THIN_DECK[seatToAct(round)] - unseenCards(round).length) / 2;
  let budget = SEARCH_BUDGETS[Math.min(thinness, SEARCH_BUDGETS.length - 1)];
  if (!budget) return options;

  // Look one hit further each time, until that finds no more hits or the budget cannot finish the look.
  for (let depth = 2, followed = 0; ; depth++) {
    const closer = search(round, rough, depth, budget);
    const found = weighBy(closer, round);
    if (closer.hitsFollowed() >= budget || closer.hitsFollowed() === followed) return options;
    options = found;
    followed = closer.hitsFollowed();
    budget -= followed;
  }
}

/**
 * Two choices that are nearly a tie for Player 2 can be far apart for Player 1, and the estimate cannot tell which
 * will be made. So Player 1's options are weighed again with such ties settled each way.
 */
export function weighWithRanges(round: Round, options = weigh(round)): RangedOption[] {
  const goodwills = seatToAct(round) === 'player1' ? [0, -GOODWILL, GOODWILL] : [];
  const weighings = goodwills.map((goodwill) => weighBy(estimate(round, goodwill), round));
  return options.map(({ choice, chance }, index) => {
    const [even = 0, ...leaning] = weighings.map((weighing) => (weighing[index] as Option).chance);
    const shifts = leaning.map((leant) => leant - even);
    const [low, high] = [chance + Math.min(0, ...shifts), chance + Math.max(0, ...shifts)];
    return { choice, chance, low: Math.max(0, low), high: Math.min(1, high) };
  });
}

/** The best of what `weigh` gave. Among equals it stays, or takes the highest reading that is not over. */
export function bestOf<Weighed extends Option>(options: readonly Weighed[], total: number): Weighed {
  const merit = ({ choice, chance }: Option) =>
    meritOf(total + (choice.type === 'score' ? choice.reading.value : 0), chance);
  return options.reduce((best, next) => {
    const better = next.choice.type === 'stay' ? !exceeds(best.chance, next.chance) : merit(next) > merit(best);
    return better ? next : best;
  });
}

function weighBy(forecast: Forecast, round: Round): Option[] {
  const turn = turnOf(round, seatToAct(round));
  const { total } = round.hands[turn.seat];
  return choicesIn(round).map((choice) => {
    const { own } =
      choice.type === 'score'
        ? forecast.holding(turn, total + choice.reading.value)
        : forecast[choice.type](turn, total);
    return { choice, chance: own };
  });
}

function decidingSeat(round: Round): Seat {
  checkRound(round);
  const seat = seatToAct(round);
  checkScored(round, seat);
  return seat;
}
