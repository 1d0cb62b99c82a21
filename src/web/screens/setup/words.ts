import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/setup.json';

export const t = catalogue('setup', english);
