import type { Game } from '../../../rules/games.ts';
import { ruleWords } from '../../board/how-to-play/examples.ts';
import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/print.json';

export const t = catalogue('print', english);

/** The kit's words, with a game's name and numbers filled in. */
export function wordsFor(game: Game) {
  const values = ruleWords(game);
  return (key: Parameters<typeof t>[0]) => t(key, values);
}
