import * as v from 'valibot';
import { list } from '../arithmetic/fields.ts';
import { NO_TOTALS, TotalsSchema } from '../classroom/totals.ts';
import { PlayerSchema } from '../table/players.ts';
import { SettingsSchema } from '../table/settings.ts';
import {
  ClaimSchema,
  ClassDetailsSchema,
  HelpLevelSchema,
  LessonSchema,
  PhaseSchema,
  PupilDetailsSchema,
} from './views.ts';
import { StoredWholeClassSchema } from './whole-class.ts';

// What the server keeps of a room, besides its games' logs and attempts. A `key` is the hash of a token.

const member = {
  player: PlayerSchema,
  /** Empty when no device has their place. */
  key: v.string(),
  typedName: v.string(),
  /** The index of the table where they play or watch. */
  table: v.nullable(v.number()),
  gone: v.optional(v.picklist(['removed', 'left', 'merged'])),
};

/** A revision of the room from before a game or lesson began, where reading its entries can start. */
const after = v.number();

const shared = {
  settings: SettingsSchema,
  phase: PhaseSchema,
  tables: list(v.object({ game: v.string(), after })),
  /** The latest actions and orders, so that a repeat does nothing. */
  done: list(v.string()),
  claims: v.optional(list(v.object({ ...ClaimSchema.entries, key: v.string() })), []),
};

/** A stretch of time, from `since` up to but not including `until`. */
const period = { since: v.number(), until: v.number() };

const PupilSchema = v.object({
  ...member,
  ...PupilDetailsSchema.entries,
  /** From the teacher. It is shown even when pupils may not type names. */
  givenName: v.optional(v.string()),
  /** When the device that has their place came in. */
  since: v.optional(v.number(), 0),
  /** The device that had it before, which may yet say that it tapped the wrong name. */
  former: v.optional(v.object({ key: v.string(), ...period })),
  beside: v.optional(v.string()),
  /** `key` is that of the device that went along with the row, if one did. */
  merged: v.optional(v.object({ into: v.string(), at: v.number(), key: v.string() })),
});

const FriendsRosterSchema = v.object({
  kind: v.literal('table'),
  ...shared,
  members: list(v.object({ ...member, wantsSeat: v.boolean() })),
});

const ClassRosterSchema = v.object({
  kind: v.literal('class'),
  ...shared,
  ...ClassDetailsSchema.entries,
  members: list(PupilSchema),
  /** What was done under the id `from` in each period was the work of `to`. */
  corrections: v.optional(list(v.object({ from: v.string(), to: v.string(), ...period })), []),
  /** How many pupils have been erased. */
  erased: v.optional(v.number(), 0),
  lessons: list(v.object({ ...LessonSchema.entries, after })),
  /** Played in place of tables. */
  wholeClass: v.optional(StoredWholeClassSchema),
  paused: v.boolean(),
  resumedAt: v.number(),
  locked: v.boolean(),
  namesAllowed: v.boolean(),
  /** The level that a new pupil gets. */
  help: HelpLevelSchema,
  projectorKey: v.string(),
  /** Gives every table the same first deal. */
  seed: v.nullable(v.string()),
});

/** What `rooms.roster` holds. A class's totals are as they stood at its revision. */
export const StoredRosterSchema = v.intersect([
  v.variant('kind', [FriendsRosterSchema, ClassRosterSchema]),
  v.object({ totals: v.optional(TotalsSchema, NO_TOTALS) }),
]);

export type FriendsRoster = v.InferOutput<typeof FriendsRosterSchema>;
export type ClassRoster = v.InferOutput<typeof ClassRosterSchema>;
/** All of a room but its games. It is stored whole whenever it changes. */
export type Roster = FriendsRoster | ClassRoster;
export type StoredRoster = v.InferOutput<typeof StoredRosterSchema>;
