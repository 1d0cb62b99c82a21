import * as v from 'valibot';
import type { Attempt } from '../../../arithmetic/attempt.ts';
import { canBePractised, FACTS, factKey, factNamed, isFactKey } from '../../../arithmetic/facts.ts';
import { IdSchema, TimeSchema, text, wholeNumber } from '../../../arithmetic/fields.ts';
import type { Recall } from '../../../learning/knowledge.ts';
import {
  type Day,
  earliestFirst,
  learn,
  OUTCOMES,
  OWED_AFTER_A_MISS,
  RECENT_OUTCOMES,
  recallOf,
  SKILLS,
  skillIn,
  TOP_LEVEL,
} from '../../../learning/knowledge.ts';
import { type ChildSettings, ChildSettingsSchema, SettingsChangeSchema } from '../../../learning/settings.ts';
import { ANIMALS, cleanName, MAX_NAME_LENGTH } from '../../../table/players.ts';

const CounterSchema = v.pipe(v.string(), v.regex(/^[\da-f]{8,32}$/));
const DaySchema = v.pipe(v.number(), v.integer());
export const StarsSchema = v.array(text(40));
/** The most planks from one trip on the open sea. */
export const BestSchema = v.optional(wholeNumber(1e9));
export const bestOfAll = (trips: readonly { best?: number | undefined }[]) =>
  trips.reduce((most, { best = 0 }) => Math.max(most, best), 0) || undefined;
export const FactSchema = v.pipe(
  v.string(),
  v.check((key) => canBePractised(factNamed(key)) && factKey(factNamed(key)) === key),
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
   * By counter, then by fact or skill. A counter is one device's copy of a child, and only that copy adds to its
   * tallies. So of two tallies from one counter the larger holds the smaller, and merging is exact.
   */
  tallies: v.record(CounterSchema, v.record(v.picklist([...SKILLS, ...FACTS.map(factKey)]), TallySchema)),
  knowledge: v.record(
    v.union([v.picklist(SKILLS), FactSchema]),
    v.object({
      level: wholeNumber(TOP_LEVEL),
      day: DaySchema,
      owed: wholeNumber(OWED_AFTER_A_MISS),
      at: TimeSchema,
      recent: v.optional(text(RECENT_OUTCOMES)),
    }),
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

/** From every counter: for a fact's key, for a skill, or with no key for everything. */
export function tallyOf({ tallies }: Pick<Child, 'tallies'>, key?: string): Tally {
  return Object.values(tallies)
    .flatMap((counts) => Object.entries(counts))
    .filter(([counted]) => key === undefined || counted === key)
    .reduce<Tally>(([right, tried], [, tally]) => [right + tally[0], tried + tally[1]], [0, 0]);
}

/** All that a device keeps of the first attempt at a question. */
export const FirstTrySchema = v.object({
  question: v.string(),
  fact: v.string(),
  bracket: v.optional(v.boolean()),
  outcome: v.picklist(OUTCOMES),
  day: DaySchema,
  at: TimeSchema,
});

type FirstTry = v.InferOutput<typeof FirstTrySchema>;

/** A sum that is no fact shares the tally of its skill. */
const tallyFor = (recall: Recall) => (isFactKey(recall.fact) ? recall.fact : skillIn(recall));

/** Nothing is kept of a sum that is no fact and shows no skill. */
export function firstTryOf(attempt: Attempt, day: Day): FirstTry | undefined {
  const recall = recallOf(attempt, day);
  return tallyFor(recall) ? { ...recall, question: attempt.question } : undefined;
}

export function withTries(player: DevicePlayer, tries: readonly FirstTry[]): DevicePlayer {
  if (tries.length === 0) return player;
  const counts = { ...player.tallies[player.counter] };
  for (const first of tries) {
    const key = tallyFor(first);
    if (!key) continue;
    const [right, tried] = counts[key] ?? [0, 0];
    counts[key] = [right + Number(first.outcome !== 'missed'), tried + 1];
  }
  const inOrder = [...tries].sort(earliestFirst(Date.now()));
  return {
    ...player,
    tallies: { ...player.tallies, [player.counter]: counts },
    knowledge: learn(player.knowledge, inOrder),
  };
}
