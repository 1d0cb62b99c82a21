import type { Game } from '../../../rules/games.ts';
import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/island.json';
import { pierWords } from '../../messages/numbers.ts';

/** What the animals say, and the stars. They are apart from the map's words, because they are not needed before the first deal. */
export const t = catalogue('island', english);

/** What an animal says its game is. */
export function gameInWords(game: Game): string {
  return t(`game.${game.kind}`, { ...pierWords(game), table: game.table ?? 0 });
}
