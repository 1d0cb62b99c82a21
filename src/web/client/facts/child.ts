import * as v from 'valibot';
import { factKey, PRODUCTS, readFact, TABLES } from '../../../arithmetic/facts.ts';
import { IdSchema, TimeSchema, text, wholeNumber } from '../../../arithmetic/fields.ts';
import { dayOf, NEARLY_LEVEL, OWED_AFTER_A_MISS, type Standing, TOP_LEVEL } from '../../../learning/knowledge.ts';
import { HELP_LEVELS } from '../../../learning/settings.ts';
import { ANIMALS, cleanName, MAX_NAME_LENGTH } from '../../../table/players.ts';

/** There are thousands of additions, so they share one tally. */
export const ADDING = 'add';

const PRODUCT_KEYS = new Set(PRODUCTS.map(factKey));

export const SourceSchema = v.pipe(v.string(), v.regex(/^[\da-f]{8,32}$/));
export const DaySchema = v.pipe(v.number(), v.integer());
export const StarsSchema = v.array(text(40));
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

const IN_EVERY_VERSION = {
  id: IdSchema,
  animal: v.picklist(ANIMALS),
  name: v.optional(v.pipe(v.string(), v.transform(cleanName), text(MAX_NAME_LENGTH))),
  /**
   * By source, then by fact. A source is one device's copy of a child, and only that copy adds to its
   * tallies. So of two tallies from one source the larger holds the smaller, and merging is exact.
   */
  tallies: v.record(SourceSchema, v.record(v.picklist([ADDING, ...PRODUCT_KEYS]), TallySchema)),
};

/** A player and their progress, as a file carries them. Its size does not depend on how much they have played. */
export const ChildSchema = v.object({
  ...IN_EVERY_VERSION,
  knowledge: v.record(
    FactSchema,
    v.object({ level: wholeNumber(TOP_LEVEL), day: DaySchema, owed: wholeNumber(OWED_AFTER_A_MISS), at: TimeSchema }),
  ),
  stars: StarsSchema,
  help: v.optional(v.picklist(HELP_LEVELS)),
  /** The tables that they are working on. With none, all of them. */
  tables: v.optional(v.array(v.picklist(TABLES))),
});
export type Child = v.InferOutput<typeof ChildSchema>;

export const NO_PROGRESS: Pick<Child, 'tallies' | 'knowledge' | 'stars'> = { tallies: {}, knowledge: {}, stars: [] };

/** From every source: for a product's key, for `ADDING`, or with no key for everything. */
export function tallyOf({ tallies }: Pick<Child, 'tallies'>, key?: string): Tally {
  return Object.values(tallies)
    .flatMap((source) => Object.entries(source))
    .filter(([counted]) => key === undefined || counted === key)
    .reduce<Tally>(([right, tried], [, tally]) => [right + tally[0], tried + tally[1]], [0, 0]);
}

export const ChildSchemaV1 = v.object({
  ...IN_EVERY_VERSION,
  standings: v.record(FactSchema, v.strictTuple([wholeNumber(OWED_AFTER_A_MISS), TimeSchema])),
});

/** Version 1 kept no days, so none of its facts is known yet. One that had a star needs one more right answer. */
export function childFromV1<Old extends v.InferOutput<typeof ChildSchemaV1>>({ standings, ...child }: Old) {
  const knowledge = Object.entries(standings).map(([fact, [owed, at]]): [string, Standing] => [
    fact,
    { level: owed > 0 ? 0 : NEARLY_LEVEL, day: dayOf(at), owed, at },
  ]);
  return { ...child, knowledge: Object.fromEntries(knowledge), stars: [] };
}
