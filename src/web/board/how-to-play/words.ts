import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/how-to-play.json';

export const t = catalogue('how-to-play', english);
