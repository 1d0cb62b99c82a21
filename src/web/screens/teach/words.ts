import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/teach-hub.json';

export const t = catalogue('teach-hub', english);
