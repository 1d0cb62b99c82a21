import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/report.json';

export const t = catalogue('report', english);
