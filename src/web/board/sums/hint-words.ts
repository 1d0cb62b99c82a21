import { pictureOf, workingOf } from '../../../arithmetic/hints.ts';
import type { Rung } from '../../../arithmetic/ladder.ts';
import { recogniseSlip } from '../../../arithmetic/slips.ts';
import { type Sum, writeEquation, writeSum } from '../../../arithmetic/sum.ts';
import { catalogue, listOf } from '../../messages/catalogue.ts';
import english from '../../messages/en/hints.json';
import { t as sums } from './words.ts';

export const t = catalogue('hints', english);

/** What to say of a wrong answer that has brought a child to `rung`. */
export function replyToSlip(sum: Sum, answer: number, rung: Rung): string {
  if (rung === 'worked') return t('wrong.worked', { answer });
  const slip = recogniseSlip(sum, answer);
  if (!slip) return rung === 'picture' ? t('wrong.picture', { answer }) : sums('wrong.again', { answer });
  const neighbour = slip.kind === 'neighbouring-fact' ? writeSum(slip.neighbour) : '';
  return t(`slip.${slip.kind}`, { answer, op: sum.op, neighbour });
}

/** The hint's lines. Only the worked answer's last line is the finished equation. */
export function hintLines(sum: Sum, worked: boolean): string[] {
  if (worked) return [...workingOf(sum).map(writeEquation), t('so', { equation: writeEquation(sum) })];
  const picture = pictureOf(sum);
  if (picture.kind === 'jumps') {
    return [t('jumps.words', { start: picture.start, jumps: listOf(picture.jumps.map(({ right }) => `${right}`)) })];
  }
  const { rows, columns, parts } = picture;
  return [
    parts.length > 1 ? t('array.split', { parts: listOf(parts.map(writeSum)) }) : t('array.whole', { rows, columns }),
  ];
}
