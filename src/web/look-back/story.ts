import { writeExpression, writeSum } from '../../arithmetic/sum.ts';
import type { Moment, ReviewedChoice } from '../../coach/review.ts';
import { outcome } from '../../rules/outcome.ts';
import { distinctReadings, type Reading } from '../../rules/readings.ts';
import { type Hand, isOver, type Round, TARGET } from '../../rules/round.ts';
import { nameOf } from '../messages/common.ts';
import type { Seated } from './Position.tsx';
import { t } from './words.ts';

export function readingsOf({ pairs }: Hand): Reading[] {
  return pairs.flatMap(({ reading }) => reading ?? []);
}

/** It wraps only between brackets. */
export function writeHand(readings: readonly Reading[]): string {
  return writeExpression(readings).replace(/(\d) (.) /g, '$1\u00a0$2\u00a0');
}

export function writeHundred(readings: readonly Reading[]): string {
  return `${writeHand(readings)} = ${TARGET}`;
}

export function whatHappened({ seat, before, move }: Moment, { players }: Seated): string {
  const sum = move.type === 'score' ? writeSum(move.reading) : '';
  return t(`did.${move.type}`, { name: nameOf(players[seat]), total: before.hands[seat].total, sum });
}

/** Where how a choice turned out would teach the wrong lesson. */
export function luckOf({ seat, before, move, mark }: ReviewedChoice, finished: Round) {
  if (move.type === 'stay') {
    const won = outcome(finished)?.winners.includes(seat);
    if (mark === 'costly') return won ? 'lucky-stay' : undefined;
    return won ? undefined : 'unlucky-stay';
  }
  if (move.type !== 'hit') return undefined;
  const over = distinctReadings(move.cards).every(({ value }) => isOver(before.hands[seat].total + value));
  if (mark === 'costly') return over ? undefined : 'lucky-hit';
  return over ? 'unlucky-hit' : undefined;
}
