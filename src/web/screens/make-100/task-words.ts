import { writeSum } from '../../../arithmetic/sum.ts';
import type { Pair } from '../../../rules/cards.ts';
import { cardRule, type Reading } from '../../../rules/readings.ts';
import { TARGET } from '../../../rules/round.ts';
import { cardName } from '../../messages/common.ts';
import { t } from './words.ts';
import type { Task, Working } from './working.ts';

/** What to say when a task begins. */
export function taskWords(task: Task, working: Working): string {
  switch (task.type) {
    case 'choose':
      return `${t('choose', pairNames(task.slot.cards))} ${task.clue ? clueWords(task.clue) : ''}`;
    case 'pair':
      return t(
        task.slot.choices.length > 1 ? 'work' : cardRule(task.slot.cards) === 'faces' ? 'work.faces' : 'work.numbers',
      );
    case 'step':
      return t('step');
    case 'total':
      return totalNote(task, working);
    case 'missed':
      return t(task.total > TARGET ? 'over' : 'short', { total: task.total, gap: Math.abs(task.total - TARGET) });
    case 'made':
      return t('made');
  }
}

export function totalNote({ way, total }: { way: Reading[]; total: number }, { help }: Working): string {
  const values = way.map(({ value }) => value).join(' + ');
  if (!help) return t('total');
  if (help.rung === 'steps') return t('total.worked', { values, total });
  return t(help.wrong === TARGET ? 'total.hopeful' : 'total.again', { answer: help.wrong ?? '', values });
}

export function clueWords({ reading, named }: { reading: Reading; named: boolean }): string {
  return named ? t('clue.reading', { sum: writeSum(reading) }) : t('clue.value', { value: reading.value });
}

export function pairNames([a, b]: Pair): { a: string; b: string } {
  return { a: cardName(a, true), b: cardName(b, true) };
}
