import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/privacy.json';

export const t = catalogue('privacy', english);
