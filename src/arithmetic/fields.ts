import * as v from 'valibot';

// What every record's schema is built from. It is here because a sum is the lowest record that is stored or sent.

export const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
export const wholeNumber = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
export const list = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());
export const two = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.strictTuple([item, item]), v.readonly());
export const three = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.strictTuple([item, item, item]), v.readonly());
/** One member of a union that is told apart by its `type`. */
export const kind = <const Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.object({ type: v.literal(type), ...entries });

export const IdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
/** Milliseconds since 1970, up to the last that a `Date` can hold. */
export const TimeSchema = wholeNumber(8.64e15);

export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;
