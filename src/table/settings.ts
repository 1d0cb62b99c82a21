import * as v from 'valibot';
import { text, wholeNumber } from '../arithmetic/fields.ts';
import { LEVELS } from '../coach/position.ts';
import { GAME_IDS } from '../rules/games.ts';
import { MATCH_LENGTHS } from '../rules/match.ts';
import { DEALER_OVER_RULES, TIE_RULES } from '../rules/round.ts';

export const ARITHMETIC_BY = ['players', 'game'] as const;
export const MAX_SEED_LENGTH = 40;

/** A trip on the open sea, as it stands before a round. */
const SeaTripSchema = v.object({ round: wholeNumber(1e6), planks: wholeNumber(1e9), lifebuoys: wholeNumber(3) });
export type SeaTrip = v.InferOutput<typeof SeaTripSchema>;

export const SettingsSchema = v.object({
  /** Left out for the sheet's game. */
  game: v.optional(v.picklist(GAME_IDS)),
  rounds: v.picklist(MATCH_LENGTHS),
  dealerOver: v.picklist(DEALER_OVER_RULES),
  ties: v.picklist(TIE_RULES),
  arithmetic: v.picklist(ARITHMETIC_BY),
  computers: v.picklist(LEVELS),
  /** Whether those who are waiting work out the other seats' pairs too. They do unless it is `false`. */
  everyPair: v.optional(v.boolean()),
  /** Fixes the first deal by seat. */
  seed: v.optional(v.pipe(text(MAX_SEED_LENGTH), v.nonEmpty())),
  /** People roll real dice, deal a real deck, and tell the table what came up. */
  realCards: v.optional(v.boolean()),
  /** Each round of the open sea is a game of its own, which carries the trip so far. */
  sea: v.optional(SeaTripSchema),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  rounds: 3,
  dealerOver: 'survivors-win',
  ties: 'shared',
  arithmetic: 'players',
  computers: 'steady',
};

/** A lone round is played only to win it. */
export function isForPlanks({ rounds, sea }: Settings): boolean {
  return rounds > 1 || sea !== undefined;
}

/** Settings for playing again: a seed's deal is only worth meeting once. */
export function withoutSeed({ seed: _seed, ...settings }: Settings): Settings {
  return settings;
}
