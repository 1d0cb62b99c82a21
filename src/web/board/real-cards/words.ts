import type { Rank } from '../../../rules/cards.ts';
import { catalogue } from '../../messages/catalogue.ts';
import { common } from '../../messages/common.ts';
import english from '../../messages/en/real-cards.json';

export const t = catalogue('real-cards', english);

export const rankName = (rank?: Rank | null): string => (rank ? common('rank', { rank }) : t('empty'));
