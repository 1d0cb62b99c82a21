import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/hand-ins.json';

export const t = catalogue('hand-ins', english);
