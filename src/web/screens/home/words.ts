import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/home.json';

export const t = catalogue('home', english);
