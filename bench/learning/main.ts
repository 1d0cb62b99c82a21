// Simulated children play ten minutes a day, by pressing Play alone or at one game.
// --pace scales how fast they learn, and --only keeps the rows whose child and way contain its words.
import { parseArgs } from 'node:util';
import { factKey, factNamed, PRODUCTS } from '../../src/arithmetic/facts.ts';
import { computerChoice } from '../../src/coach/bots.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { playMatch } from '../../src/coach/simulation.ts';
import { levelAt } from '../../src/coach/voyage.ts';
import { factsThatAre, isNeeded, learn } from '../../src/learning/knowledge.ts';
import { warmUpFacts } from '../../src/learning/next-facts.ts';
import { gameAt, nextIsland } from '../../src/learning/next-island.ts';
import { NEW_TRIP, rivalAt, tripAfter } from '../../src/learning/open-sea.ts';
import { gameOf } from '../../src/rules/games.ts';
import { countPlanks, planksOf } from '../../src/rules/match.ts';
import { SEATS } from '../../src/rules/round.ts';
import { CHILDREN, isFact, learner } from './learner.ts';

const { values } = parseArgs({
  options: {
    pace: { type: 'string', default: '1' },
    children: { type: 'string', default: '51' },
    only: { type: 'string', default: '' },
  },
});
const LAST_DAY = 60;
const SECONDS = { day: 600, sum: 4, miss: 15, round: 15 };

/** The cards never ask 11 × 11 or 10 × 11 of anyone who is trying to stay in, so these make a fairer race. */
const CORE = PRODUCTS.filter(({ left, right }) => left >= 2 && right <= 10);
const MATCHES_KEPT = 400;

/** A reading's sums: a key for a fact of the tables, and nothing for a sum that only takes time. */
function sumsIn(hand) {
  return hand.pairs.flatMap(({ reading }, index) => {
    if (!reading) return [];
    const steps = reading.bracket ? [reading.bracket, reading] : [reading];
    const keys = steps.map((step) => (isFact(factKey(step)) ? factKey(step) : undefined));
    return index > 0 ? [...keys, undefined] : keys;
  });
}

const played = new Map();

/** Matches of a steady child against two computers. An expert is slow to weigh, so a steady computer stands in for it. */
function matchesOf(game, level) {
  const habit = level === 'beginner' ? level : 'steady';
  const experiment = { game, seed: 'learning', rules: { dealerOver: 'survivors-win', ties: 'shared' } } as const;
  const play = (_, number: number) => {
    const seatings = [];
    const { rounds, planks } = playMatch(experiment, number + 1, (seated) => {
      seatings.push([0, 1, 2].map((player) => SEATS.find((seat) => seated[seat] === player)));
      const levels = Object.fromEntries(SEATS.map((seat) => [seat, seated[seat] === 0 ? 'steady' : habit]));
      return (round) => computerChoice({ round, aim: 'planks', levels });
    });
    const seen = rounds.map((round, place) => {
      const [own, ...others] = seatings[place].map((seat) => sumsIn(round.hands[seat]));
      const kept = seatings[place].map((seat) => countPlanks([planksOf(round)[seat]]));
      return { own, others: others.flat().filter(Boolean), kept };
    });
    return { rounds: seen, won: planks[0] > planks[1] };
  };
  const key = `${game} ${habit}`;
  if (!played.has(key)) played.set(key, Array.from({ length: MATCHES_KEPT }, play));
  return played.get(key);
}

/** Round after round, as Play alone offers them. `now` gives what the child knows, and the day. */
function* voyage(now, pick) {
  const stars = [];
  let matches = 0;
  const sailor = () => ({ ...now(), stars, matches });
  for (let island = nextIsland(sailor()); island; island = nextIsland(sailor())) {
    const level = levelAt(stars, island);
    const { rounds, won } = pick(matchesOf(gameAt(island, sailor()), level));
    yield* rounds;
    stars.push(`${island.animal}/finished`, ...(won ? [`${island.animal}/${level}`] : []));
    matches++;
  }
  for (let trip = NEW_TRIP; ; trip = trip.lifebuoys > 0 ? trip : NEW_TRIP) {
    const { island, level } = rivalAt(trip, sailor());
    const game = gameAt(island, sailor());
    const round = pick(pick(matchesOf(game, level)).rounds);
    yield round;
    trip = tripAfter(trip, gameOf({ game }), round.kept[0], round.kept[1]);
  }
}

/** A match of each of `games` in turn. */
const inTurn = (games) =>
  function* (_now, pick) {
    for (;;) for (const game of games) yield* pick(matchesOf(game, 'steady')).rounds;
  };

const WAYS = {
  'Play alone': voyage,
  'Tables 3, 4 and 6 to 9 in turn': inTurn([3, 4, 6, 7, 8, 9].map((table) => `table-${table}`)),
  'The sheet’s game': inTurn(['classic']),
};

/** The board asks a child at most this many of the computers' products in a round. */
const ASKED_ALONG = 2;

/** The first day at whose end each goal is met. */
function daysNeeded(halfLifeOf, way, seed: string) {
  const random = seededRandom(seed);
  const child = learner(halfLifeOf, Number(values.pace), () => random(1e9) / 1e9);
  const met = { all: Infinity, core: Infinity, shown: Infinity };
  let knowledge = {};
  const missed = new Set();
  let at = 0;
  let day = 1;
  const rounds = way(
    () => ({ knowledge, hasMissed: (fact) => missed.has(fact), today: day }),
    (items) => items[random(items.length)],
  );
  for (; day <= LAST_DAY && Object.values(met).includes(Infinity); day++) {
    let spent = 0;
    const ask = (facts) => {
      const recalls = [];
      for (const fact of facts) {
        const right = !fact || child.answer(fact, day + spent / 86_400);
        spent += right ? SECONDS.sum : SECONDS.miss;
        if (!right) missed.add(fact);
        if (fact) recalls.push({ fact, outcome: right ? 'right' : 'missed', day, at: ++at });
      }
      knowledge = learn(knowledge, recalls);
    };
    while (spent < SECONDS.day) {
      const { own, others } = rounds.next().value;
      ask(own);
      ask(others.filter((fact) => isNeeded(knowledge, factNamed(fact), day)).slice(0, ASKED_ALONG));
      spent += SECONDS.round;
      ask(warmUpFacts(knowledge, day).map(factKey));
    }
    if (PRODUCTS.every(child.hasLearned)) met.all = Math.min(met.all, day);
    if (CORE.every(child.hasLearned)) met.core = Math.min(met.core, day);
    if (factsThatAre('known', knowledge, CORE).length === CORE.length) met.shown = Math.min(met.shown, day);
  }
  return met;
}

const seeds = (count: number) => Array.from({ length: count }, (_, index) => `child ${index}`);
const median = (numbers: number[]) => numbers.sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
const days = (numbers: number[]) => (median(numbers) > LAST_DAY ? `over ${LAST_DAY}` : median(numbers));

console.log(`Median days, of ${values.children} simulated children of each kind, at pace ${values.pace}`);
console.table(
  Object.entries(CHILDREN).flatMap(([kind, halfLifeOf]) =>
    Object.entries(WAYS)
      .filter(([name]) => `${kind}: ${name}`.includes(values.only))
      .map(([name, way]) => {
        const results = seeds(Number(values.children)).map((seed) => daysNeeded(halfLifeOf, way, seed));
        return {
          child: kind,
          way: name,
          'learned 2 × 2 to 10 × 10': days(results.map(({ core }) => core)),
          'those shown as known': days(results.map(({ shown }) => shown)),
          [`learned all ${PRODUCTS.length}`]: days(results.map(({ all }) => all)),
        };
      }),
  ),
);
