import * as v from 'valibot';
import { IdSchema, TimeSchema, text } from '../arithmetic/fields.ts';
import { MAX_NAME_LENGTH, PlayerSchema } from '../table/players.ts';
import { isSpelledAlike, type Likeness, labelOf, likeness } from './names.ts';
import { ChildSettingsSchema } from './settings.ts';

/** On a server, where they all play at once. */
export const MAX_CLASS_SIZE = 120;
/** In a browser, where a class may be a whole year group's homework. */
export const MAX_BROWSER_CLASS_SIZE = 500;

/** One row of a class's roster. */
export const ChildSchema = v.object({
  player: PlayerSchema,
  settings: ChildSettingsSchema,
  /** When the teacher gave them their game. */
  gameSince: v.optional(TimeSchema),
  /** On the class list: the name that the register gave, which outlasts a renaming. */
  listedAs: v.optional(text(MAX_NAME_LENGTH + 8)),
  /** No longer in the class, but still in its report. */
  removed: v.optional(v.boolean()),
  /**
   * The row has no sources and is shown nowhere. It stays so that the merge can be undone, and so that an older file
   * does not bring it back. It is `null` for a row that was made and then taken back.
   */
  mergedInto: v.optional(v.nullable(IdSchema)),
  /** Of two copies of a row, the later wins. */
  changedAt: TimeSchema,
});
export type Child = v.InferOutput<typeof ChildSchema>;

export const isListed = ({ listedAs }: Child): boolean => listedAs !== undefined;

/** Those who have a row in the report. */
export function reported<Row extends Child>(children: readonly Row[]): Row[] {
  return children.filter(({ mergedInto }) => mergedInto === undefined);
}

/** Those who are in the class now. */
export function enrolled<Row extends Child>(children: readonly Row[]): Row[] {
  return reported(children).filter(({ removed }) => !removed);
}

const CLOSEST_FIRST = ['same', 'unaccented', 'longer', 'shorter'] as const;

/** The children whom a name might mean, by what they go by or what the register called them. */
export function childrenLike<Row extends Child>(
  name: string,
  children: readonly Row[],
): { child: Row; likeness: Likeness }[] {
  return children.flatMap((child) => {
    const { player, listedAs = '' } = child;
    const found = [player.name ?? '', player.name ? labelOf(player) : '', listedAs].map((its) => likeness(name, its));
    const closest = CLOSEST_FIRST.find((each) => found.includes(each));
    return closest ? { child, likeness: closest } : [];
  });
}

/** The child who has a name, unless it could as well mean another: beside Sam B, "Sam" is nobody for certain. */
export function onlyChildCalled<Row extends Child>(name: string, children: readonly Row[]): Row | undefined {
  const like = childrenLike(name, children).filter(({ likeness }) => likeness !== 'longer');
  const [only] = like;
  return like.length === 1 && isSpelledAlike(only?.likeness) ? only?.child : undefined;
}

/** A name in a register, beside the roster. With `maybe`, only the teacher can say whether it is one of those. */
export interface ListMatch {
  name: string;
  known?: Child;
  maybe: Child[];
}

/**
 * Says which of a register's names are children whom the class has already. A child is `known` only if no other name
 * could be theirs.
 */
export function matchList(names: readonly string[], children: readonly Child[]): ListMatch[] {
  const candidates = names.map((name) => childrenLike(name, reported(children)));
  const spelled = candidates.map((like) => {
    const same = like.filter(({ likeness }) => likeness === 'same');
    return (same.length > 0 ? same : like.filter(({ likeness }) => isSpelledAlike(likeness))).map(({ child }) => child);
  });
  const known = spelled.map(([child, another], index) => {
    if (!child || another) return undefined;
    // A listed Sam is still Sam beside a Sam B, but a child who typed "Sam" may be either.
    const rivals = isListed(child) ? spelled : candidates.map((like) => like.map((each) => each.child));
    return rivals.some((theirs, other) => other !== index && theirs.includes(child)) ? undefined : child;
  });
  return names.map((name, index) => ({
    name,
    known: known[index],
    maybe: known[index] ? [] : (candidates[index] ?? []).map(({ child }) => child).filter((it) => !known.includes(it)),
  }));
}
