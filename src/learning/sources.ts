import * as v from 'valibot';
import { MOST_LINKED_FACTS } from '../arithmetic/fact-links.ts';
import { IdSchema, TimeSchema, text, wholeNumber } from '../arithmetic/fields.ts';
import { PUZZLE_LEVELS } from '../coach/puzzles.ts';
import { MATCH_LENGTHS } from '../rules/match.ts';
import { cleanName, MAX_NAME_LENGTH } from '../table/players.ts';
import { type Child, childrenLike, enrolled, isListed, onlyChildCalled, reported } from './roster.ts';
import type { ChildSettings } from './settings.ts';

export const MAX_TITLE_LENGTH = 40;
export const ROUNDS = [0, ...MATCH_LENGTHS] as const;
export const PUZZLES = ['none', ...PUZZLE_LEVELS] as const;

/** What a hand-in repeats of its homework, so that the teacher needs no record of what they set. */
export const OutlineSchema = v.object({
  title: v.pipe(
    text(MAX_TITLE_LENGTH),
    v.transform((title) => cleanName(title, MAX_TITLE_LENGTH)),
  ),
  setOn: wholeNumber(100_000),
  rounds: v.picklist(ROUNDS),
  facts: wholeNumber(MOST_LINKED_FACTS),
  puzzle: v.picklist(PUZZLES),
  /** The id of the class that it was set for. The first homework links named none. */
  class: v.optional(IdSchema),
});
export type Outline = v.InferOutput<typeof OutlineSchema>;

export const DoneSchema = v.object({
  rounds: wholeNumber(9),
  facts: wholeNumber(MOST_LINKED_FACTS),
  puzzle: v.boolean(),
});
export type Done = v.InferOutput<typeof DoneSchema>;

/** Every attempt in a class belongs to one source, and every source to at most one child. */
export const SourceSchema = v.object({
  id: IdSchema,
  /** `earlier` is what a child did in another class, or in this one before sign-ins were kept apart. */
  kind: v.picklist(['sign-in', 'hand-in', 'earlier']),
  /** `null` while a hand-in waits for the teacher to say whose it is. */
  child: v.nullable(IdSchema),
  /** The same for all that came from one device. It is empty if that is not known. */
  device: text(64),
  at: TimeSchema,
  /** The name on a hand-in, or of the row that earlier work was done in. */
  name: v.optional(text(MAX_NAME_LENGTH)),
  /** How many attempts came in it from another class. */
  carried: v.optional(v.number()),
  /** A deleted source counts for nobody, and can be brought back until it is erased. */
  deletedAt: v.optional(TimeSchema),
  /** When it last changed hands. Of two copies, the later says whose it is. */
  changedAt: TimeSchema,
  handIn: v.optional(
    v.object({
      /** Neither was kept by servers before they kept sources. */
      homework: v.optional(OutlineSchema),
      done: v.optional(DoneSchema),
      sums: v.number(),
      /** All that the child made. `leftOut` of them did not fit in the link. */
      tries: v.number(),
      leftOut: v.number(),
      /** The device of an earlier hand-in of the same work, which was then passed to another player. */
      formerDevice: v.optional(text(64)),
    }),
  ),
});
export type Source = v.InferOutput<typeof SourceSchema>;

/** The ids of the sources whose attempts are a child's. */
export function countedFor(child: string, sources: Iterable<Source>): string[] {
  return [...sources].filter((source) => source.child === child && !source.deletedAt).map(({ id }) => id);
}

/** The hand-ins that wait for the teacher, with those from one device together, the oldest first. */
export function waitingHandIns(sources: Iterable<Source>): Source[][] {
  const groups = new Map<string, Source[]>();
  for (const source of [...sources].sort((a, b) => a.at - b.at)) {
    const sender = `${source.device} ${source.name}`;
    if (source.child === null && !source.deletedAt) groups.set(sender, [...(groups.get(sender) ?? []), source]);
  }
  return [...groups.values()];
}

/** What a class has seen of hand-ins: each device's, and the devices that each child has used. */
export interface Senders {
  from(device: string): readonly Source[];
  devicesOf(child: string): readonly string[];
}

/** Whose a hand-in is: a child's, a newcomer's, or `undefined` if only the teacher can say. */
export function whoseHandIn(
  { name = '', device }: Pick<Source, 'name' | 'device'>,
  children: readonly Child[],
  senders: Senders,
): Child | 'newcomer' | undefined {
  const earlier = senders.from(device);
  const owners = reported(children).filter(({ player }) => earlier.some(({ child }) => child === player.id));
  const like = childrenLike(name, reported(children)).map(({ child }) => child);
  if (owners.length > 0) {
    // A player on a device can be renamed, and then passed to a brother or sister.
    const fits = owners.filter(
      (owner) => like.includes(owner) || earlier.some((each) => each.child === owner.player.id && each.name === name),
    );
    const [owner, another] = fits.length > 0 || like.length > 0 ? fits : owners;
    return another ? undefined : owner;
  }
  // The teacher has been asked about this device already.
  if (earlier.length > 0) return undefined;
  // A merged row may have been a nickname.
  if (childrenLike(name, children).every(({ child }) => child.mergedInto === null)) return 'newcomer';
  const named = onlyChildCalled(name, enrolled(children));
  return named && isListed(named) && senders.devicesOf(named.player.id).length === 0 ? named : undefined;
}

/** A class, whether a server or the teacher's browser keeps it. Its keeper files each attempt under a source's id. */
export interface Class {
  name: string;
  /** What a new child gets. */
  settings: ChildSettings;
  children: readonly Child[];
  sources: ReadonlyMap<string, Source>;
}
