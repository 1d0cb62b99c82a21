import { factKey, factNamed, isInTables, PRODUCTS } from '../arithmetic/facts.ts';
import type { Sum } from '../arithmetic/sum.ts';
import { type Day, isBeingLearned, isDue, type Knowledge } from './knowledge.ts';

export const WARM_UP_LENGTH = 3;
export const PRACTICE_LENGTH = 8;
const ADDITIONS_PRACTISED = 2;
/** No new fact is brought in while this many are being learned. */
const FACTS_IN_LEARNING = 4;
/** The cards can bring more misses than that. The latest take turns, as many as two warm-ups can ask; the rest wait. */
const MISSES_IN_TURN = 2 * WARM_UP_LENGTH;

/** The tables in the order that they are commonly found easy. */
const EASIEST_FIRST = [1, 10, 2, 5, 11, 3, 4, 9, 6, 8, 7, 12];

/** A product is as easy as its easier table, and then as its other. Additions come after them all. */
function difficulty({ left, op, right }: Sum): number {
  if (op === 'add') return EASIEST_FIRST.length ** 2;
  const ranks = [EASIEST_FIRST.indexOf(left), EASIEST_FIRST.indexOf(right)];
  return Math.min(...ranks) * EASIEST_FIRST.length + Math.max(...ranks);
}

const BY_DIFFICULTY = [...PRODUCTS].sort((a, b) => difficulty(a) - difficulty(b));

/** The facts that a child has met, the longest ago first. Additions are there only if they were missed. */
function metFacts(knowledge: Knowledge, tables: readonly number[]) {
  return Object.entries(knowledge)
    .map(([key, standing]) => ({ fact: factNamed(key), ...standing }))
    .filter(({ fact, owed }) => isInTables(fact, tables) && (fact.op === 'multiply' || owed > 0))
    .sort((a, b) => a.at - b.at || difficulty(a.fact) - difficulty(b.fact));
}

/** Those of `met` that are due: first what was missed or is being learned, and apart from them the reviews. */
function dueAmong(met: ReturnType<typeof metFacts>, today: Day): { learning: Sum[]; reviews: Sum[] } {
  const missed = met.filter(({ owed }) => owed > 0);
  const inTurn = missed.slice(-MISSES_IN_TURN).sort((a, b) => b.owed - a.owed);
  const rested = met.filter((standing) => standing.owed === 0 && isDue(standing, today));
  const reviews = rested
    .filter((standing) => !isBeingLearned(standing))
    .sort((a, b) => a.day - b.day || difficulty(b.fact) - difficulty(a.fact));
  const learning = [...inTurn, ...rested.filter(isBeingLearned), ...missed.slice(0, -MISSES_IN_TURN)];
  return { learning: learning.map(({ fact }) => fact), reviews: reviews.map(({ fact }) => fact) };
}

/**
 * Every product that is worth asking today, the most useful first: misses, then facts in learning, then new facts and
 * reviews by turns. `tables` are those that the child is working on; with none, all of them.
 */
export function dueFacts(knowledge: Knowledge, today: Day, tables: readonly number[] = []): Sum[] {
  const unmet = BY_DIFFICULTY.filter((fact) => isInTables(fact, tables) && !knowledge[factKey(fact)]);
  const met = metFacts(knowledge, tables).filter(({ fact }) => fact.op === 'multiply');
  const learning = met.filter(isBeingLearned);
  const due = dueAmong(met, today);

  // A child who is getting things right is tried on the hardest facts, with an easy one between, and on times 1 last.
  // Any other works upwards.
  const isFluent = learning.length < FACTS_IN_LEARNING / 2;
  const easy = unmet.filter(({ left }) => left > 1);
  const order = isFluent ? [...new Set(byTurns([...unmet].reverse(), easy))] : unmet;
  const fresh = order.slice(0, Math.max(0, FACTS_IN_LEARNING - learning.length));

  return [...due.learning, ...byTurns(fresh, due.reviews)];
}

/** What to ask between two rounds, easiest first: only what was missed or is due, so often nothing. */
export function warmUpFacts(
  knowledge: Knowledge,
  today: Day,
  tables: readonly number[] = [],
  most = WARM_UP_LENGTH,
): Sum[] {
  const met = metFacts(knowledge, tables);
  const { learning, reviews } = dueAmong(met, today);
  // A miss must come back within two rounds, so misses get a whole warm-up however short it was to be.
  const misses = Math.min(WARM_UP_LENGTH, met.filter(({ owed }) => owed > 0).length);
  return [...learning, ...reviews]
    .slice(0, Math.max(most, misses))
    .sort((a, b) => difficulty(a) - difficulty(b))
    .map((fact) => (fact.op === 'multiply' ? eitherWayRound(fact, today) : fact));
}

/** A practice: what is due, with easier facts between, and then additions that were missed. */
export function practiceFacts(
  knowledge: Knowledge,
  today: Day,
  tables: readonly number[] = [],
  length = PRACTICE_LENGTH,
): Sum[] {
  const additions = metFacts(knowledge, tables)
    .flatMap(({ fact }) => (fact.op === 'add' ? fact : []))
    .slice(0, ADDITIONS_PRACTISED);
  const due = dueFacts(knowledge, today, tables);
  const isHard = (fact: Sum) => isBeingLearned(knowledge[factKey(fact)]);
  const hard = due.filter(isHard).slice(0, FACTS_IN_LEARNING);
  // When too little is due, the easiest new facts fill up, and then those not asked for longest.
  const lastAsked = (fact: Sum) => knowledge[factKey(fact)]?.at ?? -1;
  const spare = BY_DIFFICULTY.filter((fact) => isInTables(fact, tables)).sort((a, b) => lastAsked(a) - lastAsked(b));
  const rest = [...new Set([...due, ...spare])].filter((fact) => !hard.includes(fact));
  const easier = [...rest.filter((fact) => !isHard(fact)), ...rest.filter(isHard)]
    .slice(0, length - hard.length - additions.length)
    .sort((a, b) => difficulty(a) - difficulty(b));
  return [...byTurns(easier, hard).map((fact) => eitherWayRound(fact, today)), ...additions];
}

function eitherWayRound(fact: Sum, today: Day): Sum {
  return (today + fact.left) % 2 ? { ...fact, left: fact.right, right: fact.left } : fact;
}

function byTurns<Item>(first: readonly Item[], second: readonly Item[]): Item[] {
  const longer = first.length > second.length ? first : second;
  return longer.flatMap((_, index) => [...first.slice(index, index + 1), ...second.slice(index, index + 1)]);
}
