import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/make-100.json';

export const t = catalogue('make-100', english);
