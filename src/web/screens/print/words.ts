import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/print.json';

export const t = catalogue('print', english);
