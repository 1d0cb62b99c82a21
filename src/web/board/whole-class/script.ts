import type { DiscussionQuestion } from '../../../classroom/whole-class/discussion.ts';
import { type ClassHand, dealerPair, dealerTotal, type HandMove, mayHit } from '../../../classroom/whole-class/hand.ts';
import { standingTotals } from '../../../classroom/whole-class/totals.ts';
import type { Deal } from '../../../rules/cards.ts';
import { choicesOf, type Game, gameOf, isOver } from '../../../rules/games.ts';
import { mayStay } from '../../../rules/round.ts';
import { language } from '../../messages/catalogue.ts';
import { common } from '../../messages/common.ts';
import { showSum, showTotal } from '../../messages/numbers.ts';
import { say, t } from './words.ts';

/** What the room is told now: a heading, and then a line or two. */
export function scriptFor(hand: ClassHand, onDevices: boolean): [string, ...string[]] {
  const game = gameOf(hand);
  const total = dealerTotal(hand);
  switch (hand.phase) {
    case 'ready':
      return [t('ready'), say(game, 'ready.same'), t(onDevices ? 'ready.devices' : 'ready.paper')];
    case 'reading': {
      const first = hand.pairs.length === 1;
      const task = taskFor(game, hand.pairs.at(-1) as Deal);
      const heading = say(game, first ? 'reading.first' : 'reading.later');
      return onDevices ? [heading, task] : [heading, task, t(first ? 'reading.write' : 'reading.writeNew')];
    }
    case 'choosing':
      if (standingTotals(game, hand.pairs).length === 0) return [t('choosing.allOver'), say(game, 'choosing.allSit')];
      if (!mayHit(hand, 'class')) return [t('choosing.noHits'), t('choosing.keep')];
      return [
        t(hand.pairs.length === game.hits ? 'choosing.last' : 'choosing'),
        t('choosing.stand'),
        t('choosing.sit'),
        say(game, 'choosing.over'),
      ];
    case 'dealer': {
      const heading = hand.dealerReadings.length > 0 ? say(game, 'dealer.on', { total }) : t('dealer.turn');
      if (dealerPair(hand)) return [heading, t('dealer.work')];
      return [heading, say(game, mayStay(game, 'dealer', total) ? 'dealer.may' : 'dealer.must')];
    }
    case 'ended':
      return ending(hand);
  }
}

/** Two cards have few enough readings to list. With three, finding them is the child's work. */
function taskFor(game: Game, cards: Deal): string {
  if (game.kind !== 'classic' && game.kind !== 'table') return t(`reading.${game.kind}`);
  const sums = choicesOf(game, cards).map(showSum);
  const either = new Intl.ListFormat(language.value, { type: 'disjunction' }).format(sums);
  return t(sums.length > 1 ? 'reading.choose' : 'reading.only', { sums: either });
}

function ending(hand: ClassHand): [string, string] {
  const game = gameOf(hand);
  const total = dealerTotal(hand);
  const { ties, dealerOver } = hand.rules;
  if (hand.dealerReadings.length === 0) return [t('ended.dealerWins'), say(game, 'ended.allOver')];
  if (isOver(game, total))
    return [say(game, 'ended.over', { total }), say(game, dealerOver === 'both-win' ? 'ended.all' : 'ended.safe')];
  const heading = say(game, mayStay(game, 'dealer', total) ? 'ended.stays' : 'ended.noHits', { total });
  const least = ties === 'dealer' ? total + 1 : total;
  if (isOver(game, least)) return [heading, t('ended.dealerWins')];
  return [heading, say(game, least === game.pier.end ? 'ended.only' : 'ended.from', { least })];
}

export function wordMove(game: Game, move: HandMove): string {
  if (move.type === 'score') return showSum(move.reading);
  return move.type === 'hit' || move.type === 'stay' ? common(move.type) : say(game, `move.${move.type}`);
}

export function wordQuestion(game: Game, { type, ...values }: DiscussionQuestion): string {
  const worded = Object.entries(values).map(([name, value]) => {
    if (typeof value !== 'number') return [name, showSum(value)];
    return [name, name === 'total' ? showTotal(game, value) : value];
  });
  return say(game, `ask.${type}`, {}, Object.fromEntries(worded));
}
