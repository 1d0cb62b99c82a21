import { computerChoice } from '../../src/coach/bots.ts';
import { figureOf } from '../../src/coach/figures.ts';
import { weigh } from '../../src/coach/odds.ts';
import { choicesIn } from '../../src/coach/position.ts';
import { pickFrom, takeDeal } from '../../src/coach/random.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { playRound } from '../../src/coach/simulation.ts';
import { gameOf } from '../../src/rules/games.ts';
import { countPlanks, planksOf } from '../../src/rules/match.ts';
import { outcome } from '../../src/rules/outcome.ts';
import { play } from '../../src/rules/play.ts';
import { SEATS, unseenCards } from '../../src/rules/round.ts';
import { HOUSE_RULES } from './positions.ts';

/** The finished round, when the seat to act makes the `first` choices and `choose` makes every later one. */
export function playOut(start, first, choose, random) {
  const waiting = [...first];
  let round = start;
  while (round.turn) {
    const choice = waiting.shift() ?? choose(round);
    const cards = choice.type === 'hit' ? takeDeal(gameOf(round), unseenCards(round), random) : undefined;
    round = play(round, { ...choice, seat: round.turn, cards });
  }
  return round;
}

/** What a seat got, in the units of the coach's figures. */
export function resultOf(finished, seat, aim) {
  return aim === 'win'
    ? 100 * Number(outcome(finished).winners.includes(seat))
    : countPlanks([planksOf(finished)[seat]]);
}

/** The mean, and its standard error. */
export function meanOf(numbers) {
  const mean = numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
  const spread = numbers.reduce((sum, each) => sum + (each - mean) ** 2, 0);
  return { mean, error: Math.sqrt(spread) / numbers.length };
}

/**
 * In each round one seat makes one choice at random, and otherwise follows the coach, against computers drawn from
 * `opponents`. It gives the figure told for that choice and the result found, on average, in thirds by the figure.
 */
export function toldAndFound(game, aim, opponents, rounds) {
  const random = seededRandom(`${game} ${aim}`);
  const tries = [];
  for (let number = 0; number < rounds; number++) {
    const own = pickFrom(SEATS, random);
    const levels = Object.fromEntries(
      SEATS.map((seat) => [seat, seat === own ? 'expert' : pickFrom(opponents, random)]),
    );
    let choicesToGo = random(3);
    let told: number | undefined;
    const finished = playRound({ game, seed: aim, rules: pickFrom(HOUSE_RULES, random) }, number, (round) => {
      const position = { round, aim, levels };
      if (round.turn !== own || choicesIn(round).length === 1 || choicesToGo-- !== 0) return computerChoice(position);
      const option = pickFrom(weigh(position), random);
      told = figureOf(position, option);
      return option.choice;
    });
    if (told !== undefined) tries.push({ told, found: resultOf(finished, own, aim) });
  }
  tries.sort((a, b) => a.told - b.told);
  return [0, 1, 2].map((third) => {
    const some = tries.slice((third * tries.length) / 3, ((third + 1) * tries.length) / 3);
    return {
      told: meanOf(some.map(({ told }) => told)).mean,
      found: meanOf(some.map(({ found }) => found)).mean,
      error: meanOf(some.map(({ told, found }) => found - told)).error,
    };
  });
}
