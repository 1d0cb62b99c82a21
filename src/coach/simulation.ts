import { DECK } from '../rules/cards.ts';
import { type Outcome, outcome } from '../rules/outcome.ts';
import { play, startRound } from '../rules/play.ts';
import { type HouseRules, type Round, SEATS, type Seat } from '../rules/round.ts';
import { botChoice, type Level } from './bots.ts';
import { seededRandom, takePair } from './seeds.ts';

export interface Experiment {
  seed: string;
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

/** Each round has its own shuffle, so round `number` has the same deck whichever bots play it. */
export function playRound({ seed, bots, rules }: Experiment, number: number): Round {
  const random = seededRandom(`${number} ${seed}`);
  const deck = [...DECK];
  const deal = () => takePair(deck, random);
  let round = startRound([deal(), deal(), deal()], rules);
  while (round.turn) {
    const seat = round.turn;
    const choice = botChoice(round, bots[seat]);
    round = play(round, choice.type === 'hit' ? { type: 'hit', seat, cards: deal() } : { ...choice, seat });
  }
  return round;
}

export function simulate(experiment: Experiment, rounds: number, onRound?: (played: number) => void): Results {
  const results: Results = {
    rounds,
    wins: { player1: 0, player2: 0, dealer: 0 },
    endings: { closest: 0, 'dealer-over': 0, 'both-players-over': 0 },
    totals: { player1: {}, player2: {}, dealer: {} },
  };
  for (let number = 1; number <= rounds; number++) {
    const round = playRound(experiment, number);
    const { winners, reason } = outcome(round) as Outcome;
    results.endings[reason]++;
    for (const seat of winners) results.wins[seat]++;
    for (const seat of SEATS) {
      const { total } = round.hands[seat];
      if (total > 0) results.totals[seat][total] = (results.totals[seat][total] ?? 0) + 1;
    }
    onRound?.(number);
  }
  return results;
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
