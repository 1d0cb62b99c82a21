import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/settings.json';

export const t = catalogue('settings', english);
