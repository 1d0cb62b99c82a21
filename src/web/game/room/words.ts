import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/online.json';

export const t = catalogue('online', english);
