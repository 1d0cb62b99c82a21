import { catalogue } from '../messages/catalogue.ts';
import english from '../messages/en/board.json';

export const t = catalogue('board', english);
