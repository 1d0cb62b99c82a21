// Three ways in which a child might play. They share nothing with the coach, so they can be held against it.
import { computerChoice } from '../../src/coach/bots.ts';
import { choicesIn } from '../../src/coach/position.ts';
import { pickFrom } from '../../src/coach/random.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { playMatch } from '../../src/coach/simulation.ts';
import { gameOf } from '../../src/rules/games.ts';
import { matchWinners } from '../../src/rules/match.ts';
import { hitsLeft, SEATS } from '../../src/rules/round.ts';

/** Every unordered deal from a full deck. */
export function allDeals({ deck, deal }, from = 0) {
  if (deal === 0) return [[]];
  return deck
    .slice(from)
    .flatMap((card, step) => allDeals({ deck, deal: deal - 1 }, from + step + 1).map((rest) => [card, ...rest]));
}

export const valuesOf = (game, cards) => [...new Set(game.readings(cards).map(({ value }) => value))];

/** A child is given the choices and their own total, and picks one. Readings come lowest first, and Hit before Stay. */
const CHILDREN = {
  'never hits':
    ({ pier }) =>
    (choices, total) =>
      choices.findLast(({ reading }) => total + (reading?.value ?? 0) <= pier.end) ?? choices[0],

  guesses({ pier }) {
    const random = seededRandom('guesses');
    return (choices, total) =>
      choices[0].type === 'score' ? pickFrom(choices, random) : choices.at(total < pier.line ? 0 : -1);
  },

  /** Makes the most of its own total on average, and ignores the other seats. */
  plans(game) {
    const { end, line } = game.pier;
    const deals = allDeals(game);
    const kinds = new Map();
    for (const values of deals.map((cards) => valuesOf(game, cards).sort())) {
      kinds.set(`${values}`, { values, ways: (kinds.get(`${values}`)?.ways ?? 0) + 1 });
    }
    // What each total is worth, with no hit left, one, two and so on. Without a limit, there is one row.
    const [asPlayer, asDealer] = [0, line].map((least) => {
      const isLimited = Number.isFinite(game.hits);
      const rows = isLimited ? [Array.from({ length: end + 1 }, (_, total) => total)] : [];
      do {
        const worth = [];
        const next = rows.at(-1) ?? worth;
        for (let total = end; total >= 0; total--) {
          let sum = 0;
          for (const { values, ways } of kinds.values())
            sum += ways * Math.max(...values.map((value) => next[total + value] ?? 0));
          worth[total] = Math.max(total < least ? 0 : total, sum / deals.length);
        }
        rows.push(worth);
      } while (isLimited && rows.length <= game.hits);
      return rows;
    });
    return (choices, total, round) => {
      const rows = round.turn === 'dealer' ? asDealer : asPlayer;
      const worth = rows[hitsLeft(round, round.turn)] ?? rows.at(-1);
      if (choices[0].type !== 'score') return choices.at(worth[total] > total ? 0 : -1);
      const after = ({ reading }) => worth[total + reading.value] ?? 0;
      return choices.reduce((best, next) => (after(next) > after(best) ? next : best));
    };
  },
};

/**
 * The percentage of matches that a child wins against two computers of one level, their planks a round, and the
 * percentage of their deals that offer a choice of values that fit.
 * `child` is one of the three above, or a computer's level. They start in each seat in turn.
 */
export function matchesOf(id, child, against, matches) {
  const game = gameOf({ game: id });
  const pick = CHILDREN[child]?.(game);
  let [won, kept, deals, withChoice] = [0, 0, 0, 0];
  for (let number = 1; number <= matches; number++) {
    const own = number % 3;
    const { planks } = playMatch({ game: id, seed: 'children', rules: {} }, number, (seated) => {
      const levels = Object.fromEntries(SEATS.map((seat) => [seat, seated[seat] === own ? child : against]));
      return (round) => {
        if (seated[round.turn] !== own) return computerChoice({ round, aim: 'planks', levels });
        const choices = choicesIn(round);
        const { total } = round.hands[round.turn];
        if (choices[0].type === 'score') deals++;
        if (total + choices[1]?.reading?.value <= game.pier.end) withChoice++;
        return pick ? pick(choices, total, round) : computerChoice({ round, aim: 'planks', levels });
      };
    });
    won += Number(matchWinners(planks).includes(own));
    kept += planks[own];
  }
  return { won: (100 * won) / matches, planks: kept / matches / 3, withChoice: (100 * withChoice) / deals };
}
