import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/real-cards.json';

export const t = catalogue('real-cards', english);
