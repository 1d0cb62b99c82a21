// Numbers as the page's language writes them. Only tenths differ.

import type { Sum } from '../../arithmetic/sum.ts';
import { writeEquation, writeExpression, writeSum } from '../../arithmetic/sum.ts';
import type { Game } from '../../rules/games.ts';
import type { Values } from './catalogue.ts';
import { language } from './catalogue.ts';

export const decimalMark = (): string => (1.1).toLocaleString(language.value).charAt(1);

const local = (written: string) => written.replaceAll('.', decimalMark());

export const showNumber = (number: number): string => local(`${number}`);
export const showSum = (sum: Sum): string => local(writeSum(sum));
export const showEquation = (sum: Sum): string => local(writeEquation(sum));
export const showExpression = (sums: readonly Sum[]): string => local(writeExpression(sums));

/** A total as a child reads it, for a message that counts. A game keeps tenths whole. */
export function asRead({ pier }: Game, total: number): number {
  return pier.tenths ? total / 10 : total;
}

export const showTotal = (game: Game, total: number): string => showNumber(asRead(game, total));

/** What messages about a pier need. */
export function pierWords(game: Game): Record<'end' | 'line' | 'bonus', number> {
  const { end, line, bonus } = game.pier;
  return { end: asRead(game, end), line: asRead(game, line), bonus: asRead(game, bonus) };
}

/** The same, with some totals of the game, ready for a message that only names them. */
export function inGame(game: Game, totals: Record<string, number> = {}): Values {
  const shown = Object.entries(totals).map(([name, total]) => [name, showTotal(game, total)]);
  return { ...pierWords(game), ...Object.fromEntries(shown) };
}
