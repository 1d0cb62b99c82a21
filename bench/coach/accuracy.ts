import { winChances } from '../../src/index.ts';
import { SEATS } from '../../src/rules/round.ts';
import { pointsOut, TooBig, trueChances } from '../../test/coach/brute-force.ts';
import { HOUSE_RULES, latePosition, written } from '../../test/coach/positions.ts';

const EACH = { player1: 5, player2: 25, dealer: 50 };
const MOST_HITS = 300_000;

/** Compares the coach with brute force on far more late positions than the tests have time for. */
export function measureAccuracy() {
  for (const seat of SEATS.toReversed()) {
    for (const thin of [false, true]) {
      const positions = HOUSE_RULES.flatMap((rules, set) =>
        Array.from({ length: EACH[seat] }, (_, index) => latePosition(`bench ${set} ${index}`, seat, rules, thin)),
      );
      const errors = positions.flatMap(errorAt);
      const mean = errors.reduce((sum, error) => sum + error, 0) / errors.length;
      console.log(
        `${seat}, ${thin ? 'small cards gone' : 'ordinary deck'}: ${errors.length} of ${positions.length} solved, ` +
          `mean ${mean.toFixed(2)} points out, worst ${Math.max(...errors).toFixed(2)}`,
      );
    }
  }
}

function errorAt(round) {
  try {
    const error = pointsOut(winChances(round), trueChances(round, MOST_HITS));
    if (error > 2) console.log(`  ${error.toFixed(1)} points out: ${written(round)}`);
    return [error];
  } catch (error) {
    if (error instanceof TooBig) return [];
    throw error;
  }
}
