import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/choosing.json';

export const t = catalogue('choosing', english);
