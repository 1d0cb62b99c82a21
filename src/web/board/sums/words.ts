import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/sums.json';

export const t = catalogue('sums', english);
