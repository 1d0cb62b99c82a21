// Simulated children play ten minutes a day, at the sheet's game or at the times tables. --pace scales how fast they learn.
import { parseArgs } from 'node:util';
import { factKey, PRODUCTS } from '../../src/arithmetic/facts.ts';
import { botChoice } from '../../src/coach/bots.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { playRound } from '../../src/coach/simulation.ts';
import { factsThatAre, learn } from '../../src/learning/knowledge.ts';
import { warmUpFacts } from '../../src/learning/next-facts.ts';
import { SEATS } from '../../src/rules/round.ts';
import { CHILDREN, learner } from './learner.ts';

const { values } = parseArgs({
  options: { pace: { type: 'string', default: '1' }, children: { type: 'string', default: '51' } },
});
const LAST_DAY = 365;
const SECONDS = { day: 600, sum: 4, miss: 15, round: 15 };

/** The cards never ask 11 × 11 or 10 × 11 of anyone who is trying to stay in, so these make a fairer race. */
const CORE = PRODUCTS.filter(({ left, right }) => left >= 2 && right <= 10);
const TABLES = [3, 4, 6, 7, 8, 9].map((table) => `table-${table}`);

/** A match of each of `games` in turn. */
const WAYS = {
  'Times tables': { games: TABLES, warmUps: true },
  'The sheet’s game': { games: ['classic'], warmUps: true },
  'The same, with no warm-ups': { games: ['classic'], warmUps: false },
};

/** For each round and seat, its sums: a product's key, or nothing for an addition. */
function roundsOf(game) {
  const experiment = { game, seed: 'learning', rules: { dealerOver: 'survivors-win', ties: 'shared' } } as const;
  return Array.from({ length: 3000 }, (_, number) => {
    const { hands } = playRound(experiment, number, (round) => botChoice(round, 'steady'));
    return SEATS.map((seat) =>
      hands[seat].pairs.flatMap(({ reading }, index) => {
        if (!reading) return [];
        const pair = reading.op === 'multiply' ? factKey(reading) : undefined;
        return index > 0 ? [pair, undefined] : [pair];
      }),
    );
  });
}

const ROUNDS = Object.fromEntries(['classic', ...TABLES].map((game) => [game, roundsOf(game)]));

/** The child's own sums in round `number`. */
function sumsOf({ games }, number: number, random) {
  const rounds = ROUNDS[games[Math.floor(number / SEATS.length) % games.length]];
  return rounds[random(rounds.length)][number % SEATS.length];
}

/** The first day at whose end each goal is met. */
function daysNeeded(halfLifeOf, way, seed: string) {
  const random = seededRandom(seed);
  const child = learner(halfLifeOf, Number(values.pace), () => random(1e9) / 1e9);
  const met = { all: Infinity, core: Infinity, stars: Infinity };
  let knowledge = {};
  let at = 0;
  let rounds = 0;
  for (let day = 1; day <= LAST_DAY && Object.values(met).includes(Infinity); day++) {
    let spent = 0;
    const ask = (facts) => {
      const recalls = [];
      for (const fact of facts) {
        const right = !fact || child.answer(fact, day + spent / 86_400);
        spent += right ? SECONDS.sum : SECONDS.miss;
        if (fact) recalls.push({ fact, outcome: right ? 'right' : 'missed', day, at: ++at });
      }
      knowledge = learn(knowledge, recalls);
    };
    while (spent < SECONDS.day) {
      ask(sumsOf(way, rounds++, random));
      spent += SECONDS.round;
      if (way.warmUps) ask(warmUpFacts(knowledge, day).map(factKey));
    }
    if (PRODUCTS.every(child.hasLearned)) met.all = Math.min(met.all, day);
    if (CORE.every(child.hasLearned)) met.core = Math.min(met.core, day);
    if (factsThatAre('known', knowledge).length === PRODUCTS.length) met.stars = Math.min(met.stars, day);
  }
  return met;
}

const seeds = (count: number) => Array.from({ length: count }, (_, index) => `child ${index}`);
const median = (numbers: number[]) => numbers.sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
const days = (numbers: number[]) => (median(numbers) > LAST_DAY ? `over ${LAST_DAY}` : median(numbers));

console.log(`Median days, of ${values.children} simulated children of each kind, at pace ${values.pace}`);
console.table(
  Object.entries(CHILDREN).flatMap(([kind, halfLifeOf]) =>
    Object.entries(WAYS).map(([name, way]) => {
      const results = seeds(Number(values.children)).map((seed) => daysNeeded(halfLifeOf, way, seed));
      return {
        child: kind,
        way: name,
        'learned all 66': days(results.map(({ all }) => all)),
        'learned 2 × 2 to 10 × 10': days(results.map(({ core }) => core)),
        'shown as 66 known': days(results.map(({ stars }) => stars)),
      };
    }),
  ),
);
