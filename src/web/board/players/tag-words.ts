import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/player-tag.json';

/** They are apart from the players' other words, because Home needs only these. */
export const t = catalogue('player-tag', english);
