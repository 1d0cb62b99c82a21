import { gameOf, isOver } from './games.ts';
import { outcome } from './outcome.ts';
import type { Round, Seat } from './round.ts';

export const MATCH_LENGTHS = [1, 3] as const;

/** Seats for the next round: Player 2 becomes Player 1, the Dealer becomes Player 2, and Player 1 deals. */
export function rotateSeats<Who>([player1, player2, dealer]: readonly [Who, Who, Who]): [Who, Who, Who] {
  return [player2, dealer, player1];
}

/** What a seat takes from a round into the match. */
export interface Planks {
  /** Those that it stood on. Over the end there are none. */
  stood: number;
  /** For being among the winners. */
  bonus: number;
}

/** `undefined` while the round is still being played. */
export function planksOf(round: Round): Record<Seat, Planks> | undefined {
  const { winners, reason } = outcome(round) ?? {};
  if (!winners) return undefined;
  const game = gameOf(round);
  const of = (seat: Seat): Planks => {
    // A Dealer who wins without playing counts as standing on the line.
    const total = seat === 'dealer' && reason === 'both-players-over' ? game.pier.line : round.hands[seat].total;
    return { stood: isOver(game, total) ? 0 : total, bonus: winners.includes(seat) ? game.pier.bonus : 0 };
  };
  return { player1: of('player1'), player2: of('player2'), dealer: of('dealer') };
}

export function countPlanks(rounds: readonly Planks[]): number {
  return rounds.reduce((all, { stood, bonus }) => all + stood + bonus, 0);
}

/** The indices of those with the most planks. A tie is shared. */
export function matchWinners(planks: readonly number[]): number[] {
  const most = Math.max(...planks);
  return planks.flatMap((count, index) => (count === most ? [index] : []));
}
