export const MATCH_LENGTHS = [1, 3] as const;

/** Seats for the next round: Player 2 becomes Player 1, the Dealer becomes Player 2, and Player 1 deals. */
export function rotateSeats<Who>([player1, player2, dealer]: readonly [Who, Who, Who]): [Who, Who, Who] {
  return [player2, dealer, player1];
}

/** The indices of those with the most stars. A tie is shared. */
export function matchWinners(stars: readonly number[]): number[] {
  const most = Math.max(...stars);
  return stars.flatMap((count, index) => (count === most ? [index] : []));
}
