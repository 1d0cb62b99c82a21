import { FACTS, factKey, isFactKey, isInTables } from '../arithmetic/facts.ts';
import type { Sum } from '../arithmetic/sum.ts';
import { OPERATION } from '../rules/operations.ts';
import { type Day, isBeingLearned, isDue, type Knowledge, statusOf } from './knowledge.ts';
import { sumsIn } from './progress.ts';

export const WARM_UP_LENGTH = 3;
export const PRACTICE_LENGTH = 8;
/** Of the additions and subtractions that were missed. */
const SUMS_PRACTISED = 2;
/** No new fact is brought in while this many are being learned. */
const FACTS_IN_LEARNING = 4;
/** The cards can bring more misses than that. The latest take turns, as many as two warm-ups can ask; the rest wait. */
const MISSES_IN_TURN = 2 * WARM_UP_LENGTH;

/** The tables in the order that they are commonly found easy. */
const EASIEST_FIRST = [1, 10, 2, 5, 11, 3, 4, 9, 6, 8, 7, 12];

const isFact = (sum: Sum) => isFactKey(factKey(sum));

/** The product that a fact rests on: 7 × 8 for 56 ÷ 7. */
export function productIn(fact: Sum): Sum {
  return fact.op === 'divide' ? { left: fact.right, op: 'multiply', right: fact.left / fact.right } : fact;
}

/** A product is as easy as its easier table, and then as its other. Divisions come after them, and then any other sum. */
function difficulty(sum: Sum): number {
  const all = EASIEST_FIRST.length ** 2;
  if (sum.op === 'divide') return all + difficulty(productIn(sum));
  if (sum.op !== 'multiply') return 2 * all;
  const ranks = [EASIEST_FIRST.indexOf(sum.left), EASIEST_FIRST.indexOf(sum.right)];
  return Math.min(...ranks) * EASIEST_FIRST.length + Math.max(...ranks);
}

const BY_DIFFICULTY = [...FACTS].sort((a, b) => difficulty(a) - difficulty(b));

/** The facts in a child's tables, easiest first. A division waits for its product to be known, unless it has been met. */
function factsOpenTo(knowledge: Knowledge, tables: readonly number[]): Sum[] {
  const isOpen = (fact: Sum) =>
    fact.op === 'multiply' || knowledge[factKey(fact)] || statusOf(knowledge, productIn(fact)) === 'known';
  return BY_DIFFICULTY.filter((fact) => isInTables(fact, tables) && isOpen(fact));
}

/** The facts that a child has met, the longest ago first. Other sums are there only if they were missed. */
function metFacts(knowledge: Knowledge, tables: readonly number[]) {
  return sumsIn(knowledge)
    .filter(({ fact, owed }) => isInTables(fact, tables) && (isFact(fact) || owed > 0))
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
 * Every fact that is worth asking today, the most useful first: misses, then facts in learning, then new facts and
 * reviews by turns. `tables` are those that the child is working on; with none, all of them.
 */
export function dueFacts(knowledge: Knowledge, today: Day, tables: readonly number[] = []): Sum[] {
  const unmet = factsOpenTo(knowledge, tables).filter((fact) => !knowledge[factKey(fact)]);
  const met = metFacts(knowledge, tables).filter(({ fact }) => isFact(fact));
  const learning = met.filter(isBeingLearned);
  const due = dueAmong(met, today);

  const room = Math.max(0, FACTS_IN_LEARNING - learning.length);
  // A child who is getting things right is tried on the hardest facts, with an easy one between. Any other works upwards.
  const isFluent = learning.length < FACTS_IN_LEARNING / 2;
  const [products, divisions] = [ofKind('multiply', unmet), ofKind('divide', unmet)];
  // The cards seldom bring a division, so practice must. One who is struggling meets all the products first.
  const fresh = isFluent ? withDivisions(hardAndEasy(products), hardAndEasy(divisions)) : unmet;
  const queueOf = (op: Sum['op']) => byTurns(ofKind(op, fresh.slice(0, room)), ofKind(op, due.reviews));

  return [...due.learning, ...withDivisions(queueOf('multiply'), queueOf('divide'))];
}

const ofKind = (op: Sum['op'], facts: readonly Sum[]) => facts.filter((fact) => fact.op === op);

/** Every fourth place goes to a division, so that they come early without holding the products up. */
function withDivisions(products: readonly Sum[], divisions: readonly Sum[]): Sum[] {
  const all = [...products];
  for (const [index, division] of divisions.entries()) all.splice(4 * index + 2, 0, division);
  return all;
}

/** From facts that are easiest first. The twelves wait for the other hard ones, and times 1 comes last. */
function hardAndEasy(facts: readonly Sum[]): Sum[] {
  const wait = (fact: Sum) => {
    const { left, right } = productIn(fact);
    return Math.min(left, right) === 1 ? 2 : Number(Math.max(left, right) === 12);
  };
  const hard = [...facts].reverse().sort((a, b) => wait(a) - wait(b));
  return [
    ...new Set(
      byTurns(
        hard,
        facts.filter((fact) => wait(fact) < 2),
      ),
    ),
  ];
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
    .map((fact) => eitherWayRound(fact, today));
}

/** A practice: what is due, with easier facts between, and then additions and subtractions that were missed. */
export function practiceFacts(
  knowledge: Knowledge,
  today: Day,
  tables: readonly number[] = [],
  length = PRACTICE_LENGTH,
): Sum[] {
  const sums = metFacts(knowledge, tables)
    .flatMap(({ fact }) => (isFact(fact) ? [] : fact))
    .slice(0, SUMS_PRACTISED);
  const due = dueFacts(knowledge, today, tables);
  const isHard = (fact: Sum) => isBeingLearned(knowledge[factKey(fact)]);
  const hard = due.filter(isHard).slice(0, FACTS_IN_LEARNING);
  // When too little is due, the easiest new facts fill up, and then those not asked for longest.
  const lastAsked = (fact: Sum) => knowledge[factKey(fact)]?.at ?? -1;
  const spare = factsOpenTo(knowledge, tables).sort((a, b) => lastAsked(a) - lastAsked(b));
  const rest = [...new Set([...due, ...spare])].filter((fact) => !hard.includes(fact));
  const easier = [...rest.filter((fact) => !isHard(fact)), ...rest.filter(isHard)]
    .slice(0, length - hard.length - sums.length)
    .sort((a, b) => difficulty(a) - difficulty(b));
  return [...byTurns(easier, hard).map((fact) => eitherWayRound(fact, today)), ...sums];
}

function eitherWayRound(fact: Sum, today: Day): Sum {
  return fact.op === 'multiply' && (today + fact.left) % 2 ? turnedRound(fact) : fact;
}

/** 8 × 7 for 7 × 8. A sum whose numbers cannot change places stays as it is. */
export function turnedRound(sum: Sum): Sum {
  return OPERATION[sum.op].commutes ? { ...sum, left: sum.right, right: sum.left } : sum;
}

function byTurns<Item>(first: readonly Item[], second: readonly Item[]): Item[] {
  const longer = first.length > second.length ? first : second;
  return longer.flatMap((_, index) => [...first.slice(index, index + 1), ...second.slice(index, index + 1)]);
}
