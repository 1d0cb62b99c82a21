import { marginOf } from '../../src/coach/simulation.ts';
import { GAME_IDS } from '../../src/rules/games.ts';
import { matchesOf } from '../../test/coach/children.ts';

const GAMES = ['classic', 'table-3', 'table-7', 'pick-two', 'brackets', 'thousand'];
const CHILDREN = ['never hits', 'guesses', 'steady', 'plans', 'expert'];

/** Each way of playing, on the same shuffles, against two steady computers and against two beginners. */
export function measureMatches(matches) {
  const margin = (100 * marginOf(matches / 2, matches)).toFixed(1);
  console.log(`Matches won of ${matches}, each ± ${margin} points at most, and planks a round`);
  const result = (game, child, against) => {
    const { won, planks } = matchesOf(game, child, against, matches);
    return `${child} ${won.toFixed(1)}% (${planks.toFixed(1)})`;
  };
  for (const game of GAME_IDS.filter((id) => !GAMES.includes(id))) {
    console.log(`${game}, against beginner: ${result(game, 'steady', 'beginner')}`);
  }
  for (const against of ['steady', 'beginner']) {
    for (const game of GAMES) {
      console.log(`${game}, against ${against}: ${CHILDREN.map((child) => result(game, child, against)).join(', ')}`);
    }
  }
}
