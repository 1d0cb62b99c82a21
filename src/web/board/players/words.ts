import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/players.json';

export const t = catalogue('players', english);
