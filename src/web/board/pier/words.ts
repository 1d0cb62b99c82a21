import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/pier.json';

export const t = catalogue('pier', english);
