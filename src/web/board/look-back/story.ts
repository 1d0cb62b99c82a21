import { writeSum } from '../../../arithmetic/sum.ts';
import type { ChoicePoint } from '../../../coach/review.ts';
import type { Reading } from '../../../rules/readings.ts';
import type { Hand } from '../../../rules/round.ts';
import { nameOf } from '../../messages/common.ts';
import { unbroken } from '../sums/Maths.tsx';
import type { Seated } from './Piers.tsx';
import { t } from './words.ts';

export function readingsOf({ pairs }: Hand): Reading[] {
  return pairs.flatMap(({ reading }) => reading ?? []);
}

export function writeHand(readings: readonly Reading[]): string {
  return `${unbroken(readings)} = ${readings.reduce((total, { value }) => total + value, 0)}`;
}

export function whatHappened({ seat, before, move }: ChoicePoint, { players }: Seated): string {
  const sum = move.type === 'score' ? writeSum(move.reading) : '';
  return t(`did.${move.type}`, { name: nameOf(players[seat]), total: before.round.hands[seat].total, sum });
}
