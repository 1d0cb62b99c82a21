import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/look-back.json';

export const t = catalogue('look-back', english);
