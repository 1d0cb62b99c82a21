import { numbered } from '../../../learning/names.ts';
import { writeCode } from '../../../protocol/codes.ts';
import type { Reason } from '../../../protocol/refusals.ts';
import type { ClassEntry } from '../../client/open-class.ts';
import { catalogue, writeDate } from '../../messages/catalogue.ts';
import english from '../../messages/en/class.json';
import { wordRefusal } from '../../messages/refusals.ts';

export const t = catalogue('class', english);

export function classTitle({ keeper, id, name, number }: ClassEntry): string {
  return name || (keeper === 'server' ? t('unnamed.server', { code: writeCode(id) }) : numbered(t('unnamed'), number));
}

/** Why a change to a class was not made. */
export function wordClassRefusal(reason: Reason): string {
  const isOurs = reason === 'full' || reason === 'no-such-person' || reason === 'not-found';
  return isOurs ? t(`refusal.${reason}`) : wordRefusal(reason);
}

/** "Tuesday 6 October" */
export const writeWhen = (at: number): string => writeDate(at, { weekday: 'long', day: 'numeric', month: 'long' });
