import { writeSum } from '../../../arithmetic/sum.ts';
import type { ChoicePoint, ReviewedChoice } from '../../../coach/review.ts';
import { outcome } from '../../../rules/outcome.ts';
import { distinctReadings, type Reading } from '../../../rules/readings.ts';
import { type Hand, isOver, type Round, TARGET } from '../../../rules/round.ts';
import { nameOf } from '../../messages/common.ts';
import { unbroken } from '../sums/Maths.tsx';
import type { Seated } from './Position.tsx';
import { t } from './words.ts';

export function readingsOf({ pairs }: Hand): Reading[] {
  return pairs.flatMap(({ reading }) => reading ?? []);
}

export function writeHundred(readings: readonly Reading[]): string {
  return `${unbroken(readings)} = ${TARGET}`;
}

export function whatHappened({ seat, before, move }: ChoicePoint, { players }: Seated): string {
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
