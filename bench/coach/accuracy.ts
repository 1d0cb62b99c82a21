import { estimate } from '../../src/coach/estimate.ts';
import { figureOf } from '../../src/coach/figures.ts';
import { weighWithRanges } from '../../src/coach/odds.ts';
import { choicePointsOf } from '../../src/coach/review.ts';
import { search } from '../../src/coach/search.ts';
import { playRound } from '../../src/coach/simulation.ts';
import { turnOf } from '../../src/coach/turns.ts';
import { winChances } from '../../src/index.ts';
import { SEATS } from '../../src/rules/round.ts';
import { pointsOut, TooBig, trueChances } from '../../test/coach/brute-force.ts';
import { HOUSE_RULES, latePosition, written } from '../../test/coach/positions.ts';

const EACH = { player1: 5, player2: 15, dealer: 50 };
const MOST_HITS = 200_000;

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
  compareWithDeeperLook();
}

/** Brute force cannot finish Player 1's everyday positions, so what the coach tells is set against a search three hits deep. */
function compareWithDeeperLook() {
  const bots = { player1: 'steady', player2: 'steady', dealer: 'steady' };
  const gaps = HOUSE_RULES.flatMap((rules, set) =>
    Array.from({ length: 80 }, (_, number) => playRound({ seed: `bench ${set}`, bots, rules }, number)),
  )
    .flatMap(choicePointsOf)
    .filter(({ seat, move }) => seat === 'player1' && move.type === 'stay')
    .map(({ before }) => {
      const deeper = search(before, estimate(before), 3, Number.POSITIVE_INFINITY);
      const { own } = deeper.stay(turnOf(before, 'player1'), before.hands.player1.total);
      const { low, high } = figureOf(weighWithRanges(before)[1]);
      return Math.max(0, low - 100 * own, 100 * own - high);
    });
  console.log(
    `player1 staying in ordinary play, against a deeper search: ${gaps.filter((gap) => gap > 2).length} of ` +
      `${gaps.length} more than 2 points from what the coach tells, worst ${Math.max(...gaps).toFixed(2)}`,
  );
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
