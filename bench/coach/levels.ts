import { LEVELS } from '../../src/coach/position.ts';
import { marginOf, simulate } from '../../src/coach/simulation.ts';
import { SEATS } from '../../src/rules/round.ts';

const ROUNDS = 10_000;
const STEADY = { player1: 'steady', player2: 'steady', dealer: 'steady' };

/** Each level in each seat, on the same deals, against steady play in the other two. */
export function measureLevels() {
  const rules = { dealerOver: 'survivors-win', ties: 'shared' };
  console.log(`Wins in ${ROUNDS} rounds, each ± ${(100 * marginOf(ROUNDS / 2, ROUNDS)).toFixed(1)} points at most`);
  for (const seat of SEATS) {
    const rates = LEVELS.map((level) => {
      const { wins } = simulate({ game: 'classic', seed: '1', bots: { ...STEADY, [seat]: level }, rules }, ROUNDS);
      return `${level} ${((100 * wins[seat]) / ROUNDS).toFixed(1)}%`;
    });
    console.log(`${seat}: ${rates.join(', ')}`);
  }
}
