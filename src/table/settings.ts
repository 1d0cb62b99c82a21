import type { Level } from '../coach/bots.ts';
import type { MATCH_LENGTHS } from '../rules/match.ts';
import type { HouseRules } from '../rules/round.ts';

export const ARITHMETIC_BY = ['players', 'game'] as const;
export const MAX_SEED_LENGTH = 40;

export interface Settings extends Required<HouseRules> {
  rounds: (typeof MATCH_LENGTHS)[number];
  arithmetic: (typeof ARITHMETIC_BY)[number];
  computers: Level;
  /** Fixes the first six cards by seat. */
  seed?: string;
  /** People roll real dice, deal a real deck, and tell the table what came up. */
  realCards?: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  rounds: 3,
  dealerOver: 'survivors-win',
  ties: 'shared',
  arithmetic: 'players',
  computers: 'steady',
};

/** Settings for playing again: a seed's deal is only worth meeting once. */
export function withoutSeed({ seed: _seed, ...settings }: Settings): Settings {
  return settings;
}
