import { catalogue } from './catalogue.ts';
import english from './en/page.json';

/** Words about the page itself: its links, its tab and its offline copy. The first deal needs none of them. */
export const page = catalogue('page', english);
