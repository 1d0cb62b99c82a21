import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/island.json';

/** Tips and stars. They are apart from the map's words, because they are not needed before the first deal. */
export const t = catalogue('island', english);
