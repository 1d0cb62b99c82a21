import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/whole-class.json';

export const t = catalogue('whole-class', english);
