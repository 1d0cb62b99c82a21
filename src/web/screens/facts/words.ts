import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/facts.json';

export const t = catalogue('facts', english);
