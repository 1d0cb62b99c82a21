// Numbers as the page's language writes them. Only tenths differ.

import type { Sum } from '../../arithmetic/sum.ts';
import { writeEquation, writeExpression, writeSum } from '../../arithmetic/sum.ts';
import type { Game } from '../../rules/games.ts';
import { language } from './catalogue.ts';

export const decimalMark = (): string => (1.1).toLocaleString(language.value).charAt(1);

const local = (written: string) => written.replaceAll('.', decimalMark());

export const showNumber = (number: number): string => local(`${number}`);
export const showSum = (sum: Sum): string => local(writeSum(sum));
export const showEquation = (sum: Sum): string => local(writeEquation(sum));
export const showExpression = (sums: readonly Sum[]): string => local(writeExpression(sums));

/** A total as a child reads it, for a message that counts. A game keeps tenths whole. */
export function amountOf({ pier }: Game, total: number): number {
  return pier.tenths ? total / 10 : total;
}

export const showTotal = (game: Game, total: number): string => showNumber(amountOf(game, total));

/** What messages about a pier need. */
export function pierWords(game: Game): Record<'end' | 'line' | 'bonus', number> {
  const { end, line, bonus } = game.pier;
  return { end: amountOf(game, end), line: amountOf(game, line), bonus: amountOf(game, bonus) };
}
