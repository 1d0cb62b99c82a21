import { estimate } from '../../src/coach/estimate.ts';
import { amongEquals } from '../../src/coach/odds.ts';
import { LEVELS } from '../../src/coach/position.ts';
import { choicePointsOf } from '../../src/coach/review.ts';
import { search } from '../../src/coach/search.ts';
import { playersOf, turnOf } from '../../src/coach/turns.ts';
import { winChances } from '../../src/index.ts';
import { SEATS } from '../../src/rules/round.ts';
import { pointsOut, TooBig, trueChances } from '../../test/coach/brute-force.ts';
import { toldAndFound } from '../../test/coach/play-outs.ts';
import { HOUSE_RULES, latePosition, playedBy, written } from '../../test/coach/positions.ts';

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

/** Brute force cannot finish Player 1's everyday positions, so they are set against a search three hits deep. */
function compareWithDeeperLook() {
  const gaps = HOUSE_RULES.flatMap((rules, set) =>
    Array.from({ length: 80 }, (_, number) => playedBy('steady', { seed: `bench ${set}`, rules }, number)),
  )
    .flatMap(choicePointsOf)
    .filter(({ seat, move }) => seat === 'player1' && move.type === 'stay')
    .map(({ before: { round } }) => {
      const players = playersOf(amongEquals(round, 'expert'));
      const deeper = search(round, players, estimate(round, players), 3, Number.POSITIVE_INFINITY);
      const { own } = deeper.stay(turnOf(round, 'player1'), round.hands.player1.total);
      return 100 * Math.abs(winChances(round).stay - own);
    });
  console.log(
    `player1 staying in ordinary play, against a deeper search: ${gaps.filter((gap) => gap > 2).length} of ` +
      `${gaps.length} more than 2 points out, worst ${Math.max(...gaps).toFixed(2)}`,
  );
}

/** Sets what the coach tells against what then happens, with computers of every level in the other seats. */
export function measureTruth(rounds) {
  for (const game of ['classic', 'table-3', 'table-7', 'pick-two']) {
    for (const aim of ['win', 'planks']) {
      const thirds = toldAndFound(game, aim, LEVELS, rounds).map(
        ({ told, found, error }) => `${told.toFixed(1)} and ${found.toFixed(1)} ± ${(1.96 * error).toFixed(1)}`,
      );
      console.log(`${game}, ${aim}, told and found, from the lowest third to the highest: ${thirds.join(', ')}`);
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
