// A child who learns and forgets. It knows nothing of the game's measure, and the measure sees only its answers.
// Each fact has a half-life in days: the chance of recalling it halves in that time. The numbers are assumptions.
import { factKey, PRODUCTS } from '../../src/arithmetic/facts.ts';
import type { Sum } from '../../src/arithmetic/sum.ts';

const SECURE = 365;
const SHAKY = 1;
/** A fact is learned once it would more likely than not outlast a fortnight with no practice. */
const LEARNED = 14;
/** What any working-through adds, in days. */
const STUDY = 0.3;
/** A recall multiplies the half-life by up to this much more, in proportion to how much had been forgotten. */
const GROWTH = 6;
/** Right answers that are mistyped. */
const SLIPS = 0.02;

const TWELVES: Sum[] = Array.from({ length: 12 }, (_, index) => ({ left: index + 1, op: 'multiply', right: 12 }));

const FACTS = new Set([...PRODUCTS, ...TWELVES].map(factKey));
/** Whether the model remembers this sum. Any other is worked out, and only takes time. */
export const isFact = (key: string) => FACTS.has(key);

/** 6 × 6 to 9 × 9: the ten that are learned last, and that the cards seldom bring. */
export const HARD_FACTS = PRODUCTS.filter(({ left, right }) => left >= 6 && right <= 9);

const inTables = ({ left, right }: Sum, tables: number[]) => tables.includes(left) || tables.includes(right);

/** Each kind of child's half-lives on the first day. */
export const CHILDREN: Record<string, (fact: Sum) => number> = {
  Fluent: () => SECURE,
  'Only 2, 5 and 10': (fact) => (inTables(fact, [2, 5, 10]) ? SECURE : 0),
  'Shaky on hard facts': (fact) => (HARD_FACTS.includes(fact) ? SHAKY : SECURE),
};

/** `pace` scales how much each sum teaches. `chance` gives 0 to 1. Times are in days. */
export function learner(halfLifeOf: (fact: Sum) => number, pace: number, chance: () => number) {
  const memory = new Map(
    [...PRODUCTS, ...TWELVES].map((fact) => [factKey(fact), { halfLife: halfLifeOf(fact), seen: -1 }]),
  );
  return {
    /** Whether the first attempt is right. After a miss the child works it out with the hints. */
    answer(fact: string, now: number): boolean {
      const { halfLife, seen } = memory.get(fact);
      const recall = halfLife > 0 ? 2 ** ((seen - now) / halfLife) : 0;
      const recalled = chance() < recall;
      const kept = halfLife * (recalled ? 1 + pace * GROWTH * (1 - recall) : 0.5);
      memory.set(fact, { halfLife: kept + pace * STUDY, seen: now });
      return recalled && chance() >= SLIPS;
    },
    hasLearned: (fact: Sum) => memory.get(factKey(fact)).halfLife >= LEARNED,
  };
}
