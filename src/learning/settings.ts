import * as v from 'valibot';
import { isInTables, TABLES } from '../arithmetic/facts.ts';
import type { Sum } from '../arithmetic/sum.ts';
import { GAME_IDS } from '../rules/games.ts';
import type { Settings } from '../table/settings.ts';

/** Do it all, do it with the picture already open, or let the game do it. */
export const HELP_LEVELS = ['self', 'picture', 'game'] as const;
export type HelpLevel = (typeof HELP_LEVELS)[number];

/**
 * All that can be set for one child, on a device or in a class. A field added here is stored, sent and changed with no
 * other code. Give it a default, which the children who are already stored take too.
 */
export const ChildSettingsSchema = v.object({
  help: v.optional(v.picklist(HELP_LEVELS), 'self'),
  /** The times tables that they are working on. With none, all of them. */
  tables: v.optional(v.pipe(v.array(v.picklist(TABLES)), v.maxLength(TABLES.length), v.readonly()), []),
  /** What they play in class and for homework. */
  game: v.optional(v.picklist(GAME_IDS), 'classic'),
  /** Whether their device says each question. */
  readAloud: v.optional(v.boolean(), false),
});
export type ChildSettings = v.InferOutput<typeof ChildSettingsSchema>;

export const DEFAULT_CHILD_SETTINGS: ChildSettings = v.getDefaults(ChildSettingsSchema);

/** Some of the settings. Those that are left out stay as they are. */
export const SettingsChangeSchema = v.object(
  Object.fromEntries<v.GenericSchema>(
    Object.entries(ChildSettingsSchema.entries).map(([name, { wrapped }]) => [name, v.exactOptional(wrapped)]),
  ) as {
    [Name in keyof ChildSettings]: v.ExactOptionalSchema<v.GenericSchema<unknown, ChildSettings[Name]>, undefined>;
  },
);

/** The help that a child gets. A game that does the arithmetic does it for all who have no level of their own. */
export function helpFor({ help }: ChildSettings, game?: Pick<Settings, 'arithmetic'>): HelpLevel {
  return help === 'self' && game?.arithmetic === 'game' ? 'game' : help;
}

/** Whether a sum is asked with its picture already open: by the child's setting, or as it is outside their tables. */
export function startsWithPicture(sum: Sum, { help, tables }: ChildSettings): boolean {
  return help !== 'self' || !isInTables(sum, tables);
}
