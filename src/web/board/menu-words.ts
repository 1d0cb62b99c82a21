import { catalogue } from '../messages/catalogue.ts';
import english from '../messages/en/board-menu.json';

export const t = catalogue('board-menu', english);
