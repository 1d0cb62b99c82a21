import { catalogue } from './catalogue.ts';
import english from './en/online.json';

export const t = catalogue('online', english);
