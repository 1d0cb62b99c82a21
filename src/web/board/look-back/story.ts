import type { ChoicePoint } from '../../../coach/review.ts';
import type { Game } from '../../../rules/games.ts';
import { gameOf } from '../../../rules/games.ts';
import type { Reading } from '../../../rules/readings.ts';
import type { Hand } from '../../../rules/round.ts';
import { nameOf } from '../../messages/common.ts';
import { showSum, showTotal } from '../../messages/numbers.ts';
import { unbroken } from '../sums/Maths.tsx';
import type { Seated } from './Piers.tsx';
import { t } from './words.ts';

export function readingsOf({ pairs }: Hand): Reading[] {
  return pairs.flatMap(({ reading }) => reading ?? []);
}

export function writeHand(game: Game, readings: readonly Reading[]): string {
  const total = readings.reduce((all, { value }) => all + value, 0);
  return `${unbroken(readings)} = ${showTotal(game, total)}`;
}

export function whatHappened({ seat, before, move }: ChoicePoint, { players }: Seated): string {
  const sum = move.type === 'score' ? showSum(move.reading) : '';
  return t(`did.${move.type}`, {
    name: nameOf(players[seat]),
    total: showTotal(gameOf(before.round), before.round.hands[seat].total),
    sum,
  });
}
