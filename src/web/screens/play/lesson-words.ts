import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/learn.json';

export const t = catalogue('learn', english);
