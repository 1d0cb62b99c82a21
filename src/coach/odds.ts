import { checkRound } from '../rules/arguments.ts';
import { CLASSIC, type Game, gameOf } from '../rules/games.ts';
import { checkScored, seatToAct } from '../rules/play.ts';
import { type Round, type Seat, unseenCards } from '../rules/round.ts';
import { estimate } from './estimate.ts';
import { riskOf } from './kinds.ts';
import { type Aim, type Choice, choicesIn, type Level, type Position } from './position.ts';
import { search } from './search.ts';
import { exceeds, type Forecast, meritOf, playersOf, turnOf, worthOf } from './turns.ts';

/** A choice, with what `worthOf` makes of it if the chooser plays their best from there. */
export interface Option {
  choice: Choice;
  /** The chooser's total once it is made, before any new cards. */
  total: number;
  worth: number;
}

/** With this few cards left, each draw changes the next enough to mislead the estimate. The Dealer looks less far. */
const THIN_DECK: Record<Seat, number> = { player1: 34, player2: 28, dealer: 24 };

/** How many hits a search may follow, for a deck that is just thin and for each pair fewer. Thinner is rarer. */
const SEARCH_BUDGETS = [6000, 12_000, 24_000, 48_000];

/** Of the unordered pairs that a hit could bring, how many are over 100 however they are read. Exact. */
export function overCount(round: Round): { over: number; of: number } {
  const seat = decidingSeat(round);
  return riskOf(gameOf(round), round.hands[seat].total, unseenCards(round));
}

/** Estimates, from 0 to 1, of being among the winners with best play by all. A Dealer below 80 has no `stay`. */
export function winChances(round: Round): { hit: number; stay?: number } {
  decidingSeat(round);
  const [hit, stay] = weigh(amongEquals(round, 'expert')) as [Option, Option?];
  return stay ? { hit: hit.worth, stay: stay.worth } : { hit: hit.worth };
}

/** A single round, with one level in every seat. */
export function amongEquals(round: Round, level: Level): Position {
  return { round, aim: 'win', levels: { player1: level, player2: level, dealer: level } };
}

/** Each of `choicesIn` the round, with its worth against the seats that are still to play. */
export function weigh(position: Position): Option[] {
  const { round, aim } = position;
  const players = playersOf(position);
  const rough = estimate(round, players);
  let options = weighBy(rough, round, aim);

  const thinness = (THIN_DECK[seatToAct(round)] - unseenCards(round).length) / 2;
  let budget = players.game === CLASSIC && SEARCH_BUDGETS[Math.min(thinness, SEARCH_BUDGETS.length - 1)];
  if (!budget) return options;

  // Look one hit further each time, until that finds no more hits or the budget cannot finish the look.
  for (let depth = 2, followed = 0; ; depth++) {
    const closer = search(round, players, rough, depth, budget);
    const found = weighBy(closer, round, aim);
    if (closer.hitsFollowed() >= budget || closer.hitsFollowed() === followed) return options;
    options = found;
    followed = closer.hitsFollowed();
    budget -= followed;
  }
}

/** The best of some options. Among equals it stays, or takes the highest reading that is not over. */
export function bestOf(game: Game, options: readonly Option[]): Option {
  const merit = ({ total, worth }: Option) => meritOf(game, total, worth);
  return options.reduce((best, next) => {
    const better = next.choice.type === 'stay' ? !exceeds(best.worth, next.worth) : merit(next) > merit(best);
    return better ? next : best;
  });
}

export function totalAfter(choice: Choice, total: number): number {
  return total + (choice.type === 'score' ? choice.reading.value : 0);
}

function weighBy(forecast: Forecast, round: Round, aim: Aim): Option[] {
  const turn = turnOf(round, seatToAct(round));
  return choicesIn(round).map((choice) => {
    const total = totalAfter(choice, round.hands[turn.seat].total);
    const chances = forecast[choice.type === 'score' ? 'holding' : choice.type](turn, total);
    return { choice, total, worth: worthOf(gameOf(round), aim, chances) };
  });
}

function decidingSeat(round: Round): Seat {
  checkRound(round);
  const seat = seatToAct(round);
  checkScored(round, seat);
  return seat;
}
