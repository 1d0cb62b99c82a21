import type { Knows, Picture } from '../../../arithmetic/hints.ts';
import { isEarlyFact, pictureOf, workingOf } from '../../../arithmetic/hints.ts';
import type { Rung } from '../../../arithmetic/ladder.ts';
import { recogniseSlip } from '../../../arithmetic/slips.ts';
import { type Sum, stepIn } from '../../../arithmetic/sum.ts';
import type { Knowledge } from '../../../learning/knowledge.ts';
import { statusOf } from '../../../learning/knowledge.ts';
import { OPERATION, operate } from '../../../rules/operations.ts';
import { catalogue, listOf } from '../../messages/catalogue.ts';
import english from '../../messages/en/hints.json';
import { showEquation, showNumber, showSum } from '../../messages/numbers.ts';
import { t as sums } from './words.ts';

export const t = catalogue('hints', english);

/** What to say of a wrong answer that has brought a child to `rung`. */
export function replyToSlip(sum: Sum, typed: number, rung: Rung): string {
  const answer = showNumber(typed);
  if (rung === 'worked') return t('wrong.worked', { answer });
  const slip = recogniseSlip(sum, typed);
  if (!slip) return rung === 'picture' ? t('wrong.picture', { answer }) : sums('wrong.again', { answer });
  const neighbour = slip.kind === 'neighbouring-fact' ? showSum(slip.neighbour) : '';
  const { sign, tenths } = OPERATION[sum.op];
  const op = { '+': 'add', '−': 'subtract', '×': 'multiply', '÷': 'divide' }[sign];
  return t(`slip.${slip.kind}`, { answer, op, neighbour, tenths });
}

/** A fact that a child has not met here is taken to be known if it is in one of the first tables. */
export function knownTo(knowledge: Knowledge): Knows {
  return (fact) => {
    const status = statusOf(knowledge, fact);
    return status === 'new' ? isEarlyFact(fact) : status !== 'learning';
  };
}

/** The hint's lines. Only the worked answer's last line is the finished equation. */
export function hintLines(asked: Sum, worked: boolean, knowledge: Knowledge = {}): string[] {
  const sum = stepIn(asked);
  const picture = pictureOf(sum, knownTo(knowledge));
  if (!worked) return [wordsFor(picture)];
  const steps = workingOf(sum, knownTo(knowledge)).map(showEquation);
  const counted = picture.kind === 'tenths' ? [t('tenths.makes', { tenths: operate(sum) })] : [];
  return [...steps, ...counted, t('so', { equation: showEquation(sum) })];
}

function wordsFor(picture: Picture): string {
  switch (picture.kind) {
    case 'jumps': {
      const { start, jumps } = picture;
      return t('jumps.words', {
        start,
        op: jumps[0]?.op ?? 'add',
        jumps: listOf(jumps.map(({ right }) => `${right}`)),
      });
    }
    case 'side-missing':
      return t('side.words', { ...picture });
    case 'tenths':
      return t('tenths.words', { sum: showSum(picture.whole) });
    case 'area':
      return picture.parts.length > 1
        ? t('array.split', { parts: listOf(picture.parts.map(showSum)) })
        : t('area.tens', { tens: (picture.widths[0] ?? 0) / 10, height: picture.height });
    case 'array': {
      const { rows, columns, parts, takeAway } = picture;
      const [first = '', second] = parts.map(showSum);
      if (!second) return t('array.whole', { rows, columns });
      return takeAway ? t('array.takeAway', { first, second }) : t('array.split', { parts: listOf([first, second]) });
    }
  }
}
