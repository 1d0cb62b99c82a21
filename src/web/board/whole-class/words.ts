import type { Game } from '../../../rules/games.ts';
import { catalogue, type Values } from '../../messages/catalogue.ts';
import english from '../../messages/en/whole-class.json';
import { inGame } from '../../messages/numbers.ts';

export const t = catalogue('whole-class', english);

/** A message that depends on the game. `totals` are written as the game writes them, and `values` as they are. */
export function say(game: Game, key: keyof typeof english, totals?: Record<string, number>, values?: Values): string {
  return t(key, { ...inGame(game, totals), deal: game.deal, ...values });
}
