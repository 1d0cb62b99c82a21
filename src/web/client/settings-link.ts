import * as v from 'valibot';
import { CLASSIC } from '../../rules/games.ts';
import { DEFAULT_SETTINGS, type Settings, SettingsSchema } from '../../table/settings.ts';

const CARRIED = ['game', 'rounds', 'dealerOver', 'ties', 'arithmetic', 'computers', 'everyPair', 'seed'] as const;

interface LinkedSettings {
  settings: Settings;
  /** The parameters that made no sense. If there are any, `settings` is the defaults. */
  bad: string[];
}

/** Reads `?rounds=1&seed=apple`. Other parameters are ignored: mail and classroom apps add their own. */
export function settingsFromQuery(query: string): LinkedSettings {
  const given: Record<string, unknown> = {};
  for (const [key, value] of new URLSearchParams(query)) {
    // A link copied from a whiteboard comes in any case.
    const name = CARRIED.find((known) => known.toLowerCase() === key.toLowerCase());
    const word = value.trim().toLowerCase();
    if (name === 'seed') given.seed = cleanSeed(value);
    else if (name === 'game') given.game = word === CLASSIC.id ? undefined : word;
    else if (name === 'rounds') given.rounds = Number(value);
    else if (name === 'everyPair') given.everyPair = word === 'false' ? false : word === 'true' ? undefined : word;
    else if (name) given[name] = word;
  }
  const parsed = v.safeParse(SettingsSchema, { ...DEFAULT_SETTINGS, ...given });
  if (parsed.success) return { settings: parsed.output, bad: [] };
  return { settings: DEFAULT_SETTINGS, bad: parsed.issues.map((issue) => String(issue.path?.[0].key)) };
}

/** `?rounds=1`, or nothing for the defaults. */
export function queryFor(settings: Settings): string {
  const changed = CARRIED.filter((name) => settings[name] !== DEFAULT_SETTINGS[name]);
  const query = new URLSearchParams(changed.map((name) => [name, String(settings[name])])).toString();
  return query && `?${query}`;
}

/** "Apple " and "apple" are the same deal. */
export function cleanSeed(typed: string): string | undefined {
  return typed.trim().toLowerCase().normalize('NFC') || undefined;
}
