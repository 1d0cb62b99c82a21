import * as v from 'valibot';
import { list } from '../arithmetic/fields.ts';
import { NO_TOTALS, TotalsSchema } from '../classroom/totals.ts';
import { ChildSchema } from '../learning/roster.ts';
import { PlayerSchema } from '../table/players.ts';
import { SettingsSchema } from '../table/settings.ts';
import { StoredHomeworkSchema } from './homework.ts';
import { ClaimSchema, ClassDetailsSchema, LessonSchema, PhaseSchema, PupilDetailsSchema } from './views.ts';
import { StoredWholeClassSchema } from './whole-class.ts';

// What the server keeps of a room, besides its games' logs, its sources and its attempts. A `key` is the hash of a token.

const seat = {
  /** Empty when no device has their place. */
  key: v.string(),
  /** The index of the table where they play or watch. */
  table: v.nullable(v.number()),
};

const StoredClaimSchema = v.object({
  ...ClaimSchema.entries,
  key: v.string(),
  /** What a class will know the device by. */
  device: v.optional(v.string()),
});

/** A revision of the room from before a game or lesson began, where reading its entries can start. */
const after = v.number();

const shared = {
  settings: SettingsSchema,
  phase: PhaseSchema,
  tables: list(v.object({ game: v.string(), after })),
  /** The latest actions and orders, so that a repeat does nothing. */
  done: list(v.string()),
  claims: list(StoredClaimSchema),
};

export const PupilSeatSchema = v.object({ ...seat, ...PupilDetailsSchema.entries });

const FriendsRosterSchema = v.object({
  kind: v.literal('table'),
  ...shared,
  members: list(
    v.object({
      player: PlayerSchema,
      ...seat,
      wantsSeat: v.boolean(),
      removed: v.optional(v.boolean()),
      /** They are `removed` by their own wish, and may join again. */
      left: v.optional(v.boolean()),
    }),
  ),
});

const ClassRosterSchema = v.object({
  kind: v.literal('class'),
  ...shared,
  ...ClassDetailsSchema.entries,
  members: list(v.object({ ...ChildSchema.entries, ...PupilSeatSchema.entries })),
  /** Rows that were merged into others. */
  merged: list(ChildSchema),
  lessons: list(v.object({ ...LessonSchema.entries, after })),
  /** The latest first. */
  homework: v.optional(list(StoredHomeworkSchema), []),
  /** Played in place of tables. */
  wholeClass: v.optional(StoredWholeClassSchema),
  paused: v.boolean(),
  resumedAt: v.number(),
  locked: v.boolean(),
  projectorKey: v.string(),
  /** Gives every table the same first deal. */
  seed: v.nullable(v.string()),
});

/** What `rooms.roster` holds. The totals are as they stood at its revision. */
export const StoredRosterSchema = v.intersect([
  v.variant('kind', [FriendsRosterSchema, ClassRosterSchema]),
  v.object({ totals: v.optional(TotalsSchema, NO_TOTALS) }),
]);

export type FriendsRoster = v.InferOutput<typeof FriendsRosterSchema>;
export type ClassRoster = v.InferOutput<typeof ClassRosterSchema>;
/** All of a room but its games. It is stored whole whenever it changes. */
export type Roster = FriendsRoster | ClassRoster;
