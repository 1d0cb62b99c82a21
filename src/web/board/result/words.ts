import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/result.json';

export const t = catalogue('result', english);
