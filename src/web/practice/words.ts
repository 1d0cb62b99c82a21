import { catalogue } from '../messages/catalogue.ts';
import english from '../messages/en/skills.json';

export const t = catalogue('skills', english);
