import { DAY_MS } from '../../arithmetic/fields.ts';
import type { Day } from '../../learning/knowledge.ts';
import type { Outline } from '../../learning/sources.ts';
import { catalogue, listOf, writeDate } from './catalogue.ts';
import english from './en/homework.json';

export const t = catalogue('homework', english);

const PARTS = ['rounds', 'facts', 'puzzle'] as const;
export type HomeworkPart = (typeof PARTS)[number];

/** How many of a part were set. */
export function amountOf(homework: Outline, part: HomeworkPart): number {
  return part === 'puzzle' ? Number(homework.puzzle !== 'none') : homework[part];
}

export const partsOf = (homework: Outline): HomeworkPart[] => PARTS.filter((part) => amountOf(homework, part) > 0);

export const writeDay = (day: Day): string =>
  writeDate(day * DAY_MS, { day: 'numeric', month: 'long', timeZone: 'UTC' });

export const titleOf = ({ title, setOn }: Outline): string => title || t('untitled', { date: writeDay(setOn) });

/** "3 rounds, 8 facts and a puzzle" */
export function writeParts(homework: Outline): string {
  return listOf(partsOf(homework).map((part) => t(`amount.${part}`, { count: amountOf(homework, part) })));
}

/** "Friday 9 October" */
export const writeDue = (day: Day): string =>
  writeDate(day * DAY_MS, { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' });
