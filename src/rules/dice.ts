/** Two dice, each 1 to 6. */
export type Roll = readonly [number, number];
export type Rolls = readonly [Roll, Roll, Roll];

export const DIE_FACES = [1, 2, 3, 4, 5, 6] as const;

export function isDoubles([a, b]: Roll): boolean {
  return a === b;
}

function rollTotal([a, b]: Roll): number {
  return a + b;
}

/** Which of the three rolls are Player 1, Player 2 and the Dealer, or `undefined` if all must roll again. */
export function seatOrder(rolls: Rolls): [number, number, number] | undefined {
  const everyone = rolls
    .map((roll, index) => ({ index, total: rollTotal(roll), doubles: isDoubles(roll) }))
    .sort((a, b) => a.total - b.total);
  const doubles = everyone.filter((roller) => roller.doubles);

  const [dealer, nextLowest] = doubles.length > 0 ? doubles : everyone;
  const [second, first] = everyone.filter((roller) => roller !== dealer);
  if (!dealer || !first || !second) return undefined;
  const tied = dealer.total === nextLowest?.total || first.total === second.total;
  return tied ? undefined : [first.index, second.index, dealer.index];
}
