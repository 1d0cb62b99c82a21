import { writeSum } from '../../../arithmetic/sum.ts';
import type { ChoicePoint } from '../../../coach/review.ts';
import type { Reading } from '../../../rules/readings.ts';
import type { Hand } from '../../../rules/round.ts';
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
