import { writeSum } from '../../../arithmetic/sum.ts';
import type { DiscussionQuestion } from '../../../classroom/whole-class/discussion.ts';
import { type ClassHand, dealerPair, dealerTotal, type TeacherMove } from '../../../classroom/whole-class/hand.ts';
import { standingTotals } from '../../../classroom/whole-class/totals.ts';
import { CLASSIC, choicesOf, isOver } from '../../../rules/games.ts';
import { mayStay } from '../../../rules/round.ts';
import { language } from '../../messages/catalogue.ts';
import { common } from '../../messages/common.ts';
import { t } from './words.ts';

/** What the room is told now: a heading, and then a line or two. */
export function scriptFor(hand: ClassHand, onDevices: boolean): [string, ...string[]] {
  const total = dealerTotal(hand);
  switch (hand.phase) {
    case 'ready':
      return [t('ready'), t('ready.same'), t(onDevices ? 'ready.devices' : 'ready.paper')];
    case 'reading': {
      const first = hand.pairs.length === 1;
      const sums = hand.pairs
        .slice(-1)
        .flatMap((pair) => choicesOf(CLASSIC, pair))
        .map(writeSum);
      const either = new Intl.ListFormat(language.value, { type: 'disjunction' }).format(sums);
      const task = t(sums.length > 1 ? 'reading.choose' : 'reading.only', { sums: either });
      const heading = t(first ? 'reading.first' : 'reading.later');
      return onDevices ? [heading, task] : [heading, task, t(first ? 'reading.write' : 'reading.writeNew')];
    }
    case 'choosing':
      if (standingTotals(hand.pairs).length === 0) return [t('choosing.allOver'), t('choosing.allSit')];
      return [t('choosing'), t('choosing.sit'), t('choosing.stand')];
    case 'dealer':
      if (dealerPair(hand)) return [total > 0 ? t('dealer.on', { total }) : t('dealer.turn'), t('dealer.work')];
      return [
        t('dealer.on', { total }),
        mayStay(CLASSIC, 'dealer', total) ? t('dealer.may') : t('dealer.must', { least: CLASSIC.pier.line }),
      ];
    case 'ended':
      return ending(hand);
  }
}

function ending(hand: ClassHand): [string, string] {
  const total = dealerTotal(hand);
  const { ties, dealerOver } = hand.rules;
  if (total === 0) return [t('ended.dealerWins'), t('ended.allOver')];
  if (isOver(CLASSIC, total))
    return [t('ended.over', { total }), t(dealerOver === 'both-win' ? 'ended.all' : 'ended.safe')];
  const least = ties === 'dealer' ? total + 1 : total;
  if (least > CLASSIC.pier.end) return [t('ended.stays', { total }), t('ended.dealerWins')];
  return [t('ended.stays', { total }), least === CLASSIC.pier.end ? t('ended.only') : t('ended.from', { least })];
}

export function wordMove(move: TeacherMove): string {
  if (move.type === 'score') return writeSum(move.reading);
  return move.type === 'hit' || move.type === 'stay' ? common(move.type) : t(`move.${move.type}`);
}

export function wordQuestion({ type, ...values }: DiscussionQuestion): string {
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : writeSum(value),
  ]);
  return t(`ask.${type}`, Object.fromEntries(worded));
}
