import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/set-homework.json';

export const t = catalogue('set-homework', english);
