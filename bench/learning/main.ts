// Simulated children play ten minutes a day, with warm-ups and without. --pace scales how fast they learn.
import { parseArgs } from 'node:util';
import { factKey, HARD_FACTS, PRODUCTS } from '../../src/arithmetic/facts.ts';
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
const WAYS = {
  'Warm-ups': { warmUps: true, everyPair: true },
  'Cards, every pair': { warmUps: false, everyPair: true },
  'Cards, own pairs': { warmUps: false, everyPair: false },
};

const experiment = {
  seed: 'learning',
  bots: { player1: 'steady', player2: 'steady', dealer: 'steady' },
  rules: { dealerOver: 'survivors-win', ties: 'shared' },
};
/** For each round and seat, its sums: a product's key, or nothing for an addition. */
const ROUNDS = Array.from({ length: 20_000 }, (_, number) => {
  const { hands } = playRound(experiment, number);
  return SEATS.map((seat) =>
    hands[seat].pairs.flatMap(({ reading }, index) => {
      if (!reading) return [];
      const pair = reading.op === 'multiply' ? factKey(reading) : undefined;
      return index > 0 ? [pair, undefined] : [pair];
    }),
  );
});

function sumsOf({ everyPair }, number: number, random) {
  const seats = ROUNDS[random(ROUNDS.length)];
  return everyPair ? seats.flat() : seats[number % SEATS.length];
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

/** For a new child who answers rightly, three rounds a day. A warm-up counts as part of the round that it leads to. */
function roundsToMeetHardFacts(way, seed: string): number {
  const random = seededRandom(seed);
  let knowledge = {};
  for (let round = 1; ; round++) {
    const day = Math.ceil(round / 3);
    const warmUp = way.warmUps && round > 1 ? warmUpFacts(knowledge, day).map(factKey) : [];
    const facts = [...warmUp, ...sumsOf(way, round, random)].filter(Boolean);
    knowledge = learn(
      knowledge,
      facts.map((fact) => ({ fact, outcome: 'right', day, at: round })),
    );
    if (factsThatAre('new', knowledge, HARD_FACTS).length === 0) return round;
  }
}

const seeds = (count: number) => Array.from({ length: count }, (_, index) => `child ${index}`);
const median = (numbers: number[]) => numbers.sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
const days = (numbers: number[]) => (median(numbers) > LAST_DAY ? `over ${LAST_DAY}` : median(numbers));

console.log('Rounds to meet all ten facts from 6 × 6 to 9 × 9, of 1,001 children');
console.table(
  Object.entries(WAYS).map(([name, way]) => {
    const rounds = seeds(1001).map((seed) => roundsToMeetHardFacts(way, seed));
    return { way: name, median: median(rounds), most: Math.max(...rounds) };
  }),
);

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
