import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/voyage.json';

export const t = catalogue('voyage', english);
