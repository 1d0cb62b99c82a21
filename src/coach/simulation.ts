import { type GameId, gameOf } from '../rules/games.ts';
import { countPlanks, matchWinners, type Planks, planksOf, rotateSeats } from '../rules/match.ts';
import { type Outcome, outcome } from '../rules/outcome.ts';
import { play, seatToAct, startRound } from '../rules/play.ts';
import { type HouseRules, hasScored, type Round, SEATS, type Seat } from '../rules/round.ts';
import { botChoice, computerChoice } from './bots.ts';
import type { Choice, Level } from './position.ts';
import { takeDeal } from './random.ts';
import { seededRandom } from './seeds.ts';

export interface Experiment {
  game: GameId;
  seed: string;
  /** In a match, by their seats in its first round. */
  bots: Record<Seat, Level>;
  rules: Required<HouseRules>;
}

export interface Results {
  rounds: number;
  /** Several seats can win one round. */
  wins: Record<Seat, number>;
  endings: Record<Outcome['reason'], number>;
  /** How often each seat finished on each total. A Dealer who did not play is left out. */
  totals: Record<Seat, Record<number, number>>;
}

/** Both lists are in the order of the bots. */
export interface MatchResults extends Results {
  matches: number;
  /** A shared match counts for each of its winners. */
  matchWins: number[];
  planks: number[];
}

export type Chooser = (round: Round) => Choice;

/** Each round has its own shuffle, so round `number` opens with the same cards whoever plays it. */
export function playRound(experiment: Omit<Experiment, 'bots'>, number: number, choose: Chooser): Round {
  const game = gameOf(experiment);
  const random = seededRandom(`${number} ${experiment.seed}`);
  const deck = [...game.deck];
  const deal = () => takeDeal(game, deck, random);

  let round = startRound([deal(), deal(), deal()], experiment.rules, game);
  while (round.turn) {
    const seat = round.turn;
    const choice = choose(round);
    round = play(round, choice.type === 'hit' ? { type: 'hit', seat, cards: deal() } : { ...choice, seat });
    if (choice.type === 'score' && choice.reading.spare) deck.push(choice.reading.spare);
  }
  return round;
}

/** Plays match `number`. `chooserFor` is given the players' indices by seat. It gives the rounds, and each player's planks. */
export function playMatch(
  experiment: Omit<Experiment, 'bots'>,
  number: number,
  chooserFor: (seated: Record<Seat, number>) => Chooser,
): { rounds: Round[]; planks: number[] } {
  const kept: Planks[][] = [[], [], []];
  let order: readonly [number, number, number] = [0, 1, 2];
  const rounds = SEATS.map((_, played) => {
    const seated = { player1: order[0], player2: order[1], dealer: order[2] };
    const round = playRound(experiment, (number - 1) * SEATS.length + played + 1, chooserFor(seated));
    const planks = planksOf(round) as Record<Seat, Planks>;
    for (const seat of SEATS) kept[seated[seat]]?.push(planks[seat]);
    order = rotateSeats(order);
    return round;
  });
  return { rounds, planks: kept.map(countPlanks) };
}

export function simulate(experiment: Experiment, rounds: number, onRound?: (played: number) => void): Results {
  const results = noResults();
  for (let number = 1; number <= rounds; number++) {
    count(
      results,
      playRound(experiment, number, (round) => botChoice(round, experiment.bots[seatToAct(round)])),
    );
    onRound?.(number);
  }
  return results;
}

export function simulateMatches(
  experiment: Experiment,
  matches: number,
  onMatch?: (played: number) => void,
): MatchResults {
  const results = { ...noResults(), matches, matchWins: [0, 0, 0], planks: [0, 0, 0] };
  const levelOf = (bot: number) => experiment.bots[SEATS[bot] as Seat];
  for (let number = 1; number <= matches; number++) {
    const { rounds, planks } = playMatch(experiment, number, ({ player1, player2, dealer }) => {
      const levels = { player1: levelOf(player1), player2: levelOf(player2), dealer: levelOf(dealer) };
      return (round) => computerChoice({ round, aim: 'planks', levels });
    });
    for (const round of rounds) count(results, round);
    const winners = matchWinners(planks);
    results.matchWins = results.matchWins.map((won, bot) => won + Number(winners.includes(bot)));
    results.planks = results.planks.map((kept, bot) => kept + (planks[bot] ?? 0));
    onMatch?.(number);
  }
  return results;
}

function noResults(): Results {
  return {
    rounds: 0,
    wins: { player1: 0, player2: 0, dealer: 0 },
    endings: { closest: 0, 'dealer-over': 0, 'both-players-over': 0 },
    totals: { player1: {}, player2: {}, dealer: {} },
  };
}

function count(results: Results, round: Round): void {
  const { winners, reason } = outcome(round) as Outcome;
  results.rounds++;
  results.endings[reason]++;
  for (const seat of winners) results.wins[seat]++;
  for (const seat of SEATS) {
    const { total } = round.hands[seat];
    if (hasScored(round.hands[seat])) results.totals[seat][total] = (results.totals[seat][total] ?? 0) + 1;
  }
}

/**
 * How far the true rate may be from `count / rounds`, with 95% confidence. It is the longer side of Wilson's interval,
 * which unlike the usual formula does not claim certainty after a few rounds that all went one way.
 */
export function marginOf(count: number, rounds: number): number {
  const z = 1.96;
  const rate = count / rounds;
  const centre = (count + z ** 2 / 2) / (rounds + z ** 2);
  const halfWidth = (z * Math.sqrt(count * (1 - rate) + z ** 2 / 4)) / (rounds + z ** 2);
  return halfWidth + Math.abs(centre - rate);
}
