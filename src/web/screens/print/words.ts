import type { Game } from '../../../rules/games.ts';
import { catalogue } from '../../messages/catalogue.ts';
import { gameName } from '../../messages/common.ts';
import english from '../../messages/en/print.json';

export const t = catalogue('print', english);

/** The kit's words, with a game's name and numbers filled in. */
export function wordsFor(game: Game) {
  const values = { ...game.pier, game: gameName(game), kind: game.kind, table: game.table ?? 0, deal: game.deal };
  return (key: Parameters<typeof t>[0]) => t(key, values);
}
