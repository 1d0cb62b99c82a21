import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/coach.json';

export const t = catalogue('coach', english);
