import { catalogue } from '../../../messages/catalogue.ts';
import english from '../../../messages/en/teach.json';

export const t = catalogue('teach', english);
