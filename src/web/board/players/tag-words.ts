import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/player-tag.json';

/** They are apart from the players' other words, because only these are needed before the first deal. */
export const t = catalogue('player-tag', english);
