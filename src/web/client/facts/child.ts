import * as v from 'valibot';
import type { Attempt } from '../../../arithmetic/attempt.ts';
import { readFact } from '../../../arithmetic/fact-links.ts';
import { factKey, PRODUCTS } from '../../../arithmetic/facts.ts';
import { IdSchema, TimeSchema, text, wholeNumber } from '../../../arithmetic/fields.ts';
import {
  type Day,
  earliestFirst,
  isAddition,
  learn,
  OUTCOMES,
  OWED_AFTER_A_MISS,
  recallOf,
  TOP_LEVEL,
} from '../../../learning/knowledge.ts';
import { type ChildSettings, ChildSettingsSchema, SettingsChangeSchema } from '../../../learning/settings.ts';
import { ANIMALS, cleanName, MAX_NAME_LENGTH } from '../../../table/players.ts';

/** There are thousands of additions, so they share one tally. */
export const ADDING = 'add';

const PRODUCT_KEYS = new Set(PRODUCTS.map(factKey));

const CounterSchema = v.pipe(v.string(), v.regex(/^[\da-f]{8,32}$/));
const DaySchema = v.pipe(v.number(), v.integer());
export const StarsSchema = v.array(text(40));
/** The most planks from one trip on the open sea. */
export const BestSchema = v.optional(wholeNumber(1e9));
export const bestOfAll = (trips: readonly { best?: number | undefined }[]) =>
  trips.reduce((most, { best = 0 }) => Math.max(most, best), 0) || undefined;
export const FactSchema = v.pipe(
  v.string(),
  v.check((key) => {
    if (PRODUCT_KEYS.has(key)) return true;
    const fact = readFact(key);
    return fact !== undefined && factKey(fact) === key;
  }),
);

const TallySchema = v.pipe(
  v.strictTuple([wholeNumber(1e9), wholeNumber(1e9)]),
  v.check(([rightFirstTime, tried]) => rightFirstTime <= tried),
);
export type Tally = v.InferOutput<typeof TallySchema>;

export const IDENTITY = {
  id: IdSchema,
  animal: v.picklist(ANIMALS),
  name: v.optional(v.pipe(v.string(), v.transform(cleanName), text(MAX_NAME_LENGTH))),
};

export const PROGRESS = {
  /**
   * By counter, then by fact. A counter is one device's copy of a child, and only that copy adds to its
   * tallies. So of two tallies from one counter the larger holds the smaller, and merging is exact.
   */
  tallies: v.record(CounterSchema, v.record(v.picklist([ADDING, ...PRODUCT_KEYS]), TallySchema)),
  knowledge: v.record(
    FactSchema,
    v.object({ level: wholeNumber(TOP_LEVEL), day: DaySchema, owed: wholeNumber(OWED_AFTER_A_MISS), at: TimeSchema }),
  ),
  stars: StarsSchema,
  best: BestSchema,
};

export const ON_THIS_DEVICE = {
  number: v.optional(wholeNumber(1e6)),
  /** Where this device counts for them. No other device counts there. */
  counter: CounterSchema,
};

/** Only the settings that a child has chosen are kept, so that a file's can fill in the rest. */
export const withSettings = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object({ ...entries, ...SettingsChangeSchema.entries });

export const settingsOf = (child: Partial<ChildSettings> = {}): ChildSettings => v.parse(ChildSettingsSchema, child);

/** A player and their progress, as a file carries them. Its size does not depend on how much they have played. */
export const ChildSchema = withSettings({ ...IDENTITY, ...PROGRESS });

export type Child = v.InferOutput<typeof ChildSchema>;

export type DevicePlayer = Child & { number?: number; counter: string };

export const NO_PROGRESS: Pick<Child, 'tallies' | 'knowledge' | 'stars' | 'best'> = {
  tallies: {},
  knowledge: {},
  stars: [],
};

/** From every counter: for a product's key, for `ADDING`, or with no key for everything. */
export function tallyOf({ tallies }: Pick<Child, 'tallies'>, key?: string): Tally {
  return Object.values(tallies)
    .flatMap((counts) => Object.entries(counts))
    .filter(([counted]) => key === undefined || counted === key)
    .reduce<Tally>(([right, tried], [, tally]) => [right + tally[0], tried + tally[1]], [0, 0]);
}

/** All that a device keeps of the first attempt at a question. */
export const FirstTrySchema = v.object({
  question: v.string(),
  fact: FactSchema,
  outcome: v.picklist(OUTCOMES),
  day: DaySchema,
  at: TimeSchema,
});

type FirstTry = v.InferOutput<typeof FirstTrySchema>;

/** Nothing is kept of a sum that cannot be practised. */
export function firstTryOf(attempt: Attempt, day: Day): FirstTry | undefined {
  const recall = recallOf(attempt, day);
  return readFact(recall.fact) && { ...recall, question: attempt.question };
}

export function withTries(player: DevicePlayer, tries: readonly FirstTry[]): DevicePlayer {
  if (tries.length === 0) return player;
  const counts = { ...player.tallies[player.counter] };
  for (const { fact, outcome } of tries) {
    const key = isAddition(fact) ? ADDING : fact;
    const [right, tried] = counts[key] ?? [0, 0];
    counts[key] = [right + Number(outcome !== 'missed'), tried + 1];
  }
  const inOrder = [...tries].sort(earliestFirst(Date.now()));
  return {
    ...player,
    tallies: { ...player.tallies, [player.counter]: counts },
    knowledge: learn(player.knowledge, inOrder),
  };
}
