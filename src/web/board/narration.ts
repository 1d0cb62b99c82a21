import type { Deal } from '../../rules/cards.ts';
import { isDoubles } from '../../rules/dice.ts';
import { gameOf } from '../../rules/games.ts';
import type { TableEvent } from '../../table/events.ts';
import type { Chair } from '../../table/players.ts';
import type { TableState } from '../../table/state.ts';
import { awaitedChairs, stepOf } from '../../table/step.ts';
import { listOf } from '../messages/catalogue.ts';
import { cardName, nameOf } from '../messages/common.ts';
import { inGame, pierWords, showEquation, showSum } from '../messages/numbers.ts';
import { t } from './words.ts';

/** An event in words, for those who cannot see it happen. */
export function narrate(event: TableEvent, before: TableState, after: TableState): string[] {
  const step = stepOf(before);
  const named = (chair: Chair) => nameOf(after.players[chair]);
  const name = named('chair' in event ? event.chair : (awaitedChairs(step)[0] ?? 0));
  const game = gameOf(after.settings);
  const gets = (name: string, cards: Deal) =>
    t('said.gets', { name, cards: listOf(cards.map((card) => cardName(card, after.settings.realCards))) });

  switch (event.type) {
    case 'rolled':
      return [t('said.rolled', { name, a: event.dice[0], b: event.dice[1] })];
    case 'tied':
      return [t('roll.tie')];
    case 'seated':
    case 'next-round':
      return explainSeats(after);
    case 'dealt':
      return event.pairs.map((pair, place) => gets(named(after.order?.[place] ?? 0), pair));
    case 'drew':
      return [gets(name, event.cards)];
    case 'chose':
      return [t('said.chose', { name, sum: showSum(event.reading) })];
    case 'solved':
      return [
        t('said.solved', { name, equation: showEquation(event.sum) }),
        ...(isOnTheEnd(after) ? [t('exactly', { name, total: pierWords(game).end })] : []),
      ];
    case 'hit':
      return [t('said.hit', { name })];
    case 'stayed':
    case 'went-over':
      return [t(`said.${event.type}`, { name, ...inGame(game, { total: 'total' in step ? step.total : 0 }) })];
    case 'replaced':
    case 'stood-in':
    case 'returned':
      return [t(`said.${event.type}`, { name })];
    default:
      return [];
  }
}

export function isOnTheEnd(state: TableState): boolean {
  const step = stepOf(state);
  return step.type === 'decide' && step.total === step.game.pier.end;
}

/** Who sits where, and why. */
export function explainSeats({ order, players, rolls, earlier }: TableState): string[] {
  if (!order) return [];
  const [first = '', second = '', name = ''] = order.map((chair) => nameOf(players[chair]));
  if (earlier.length > 0) return [t('seats.moved', { first, dealer: name })];
  const doubles = rolls.filter((roll) => roll && isDoubles(roll)).length;
  const why = doubles === 0 ? 'lowest' : doubles === 1 ? 'doubles' : 'lowest-doubles';
  return [t(`seats.${why}`, { name }), t('seats.first', { first, second })];
}
