import type { Outcome } from '../../rules/outcome.ts';
import type { HandView, View } from '../../table/view.ts';
import { listOf } from '../messages/catalogue.ts';
import { nameOf } from '../messages/common.ts';
import { t } from './words.ts';

function namesOf(hands: readonly HandView[]) {
  return { count: hands.length, names: listOf(hands.map(({ player }) => nameOf(player))) };
}

export function isWinner({ outcome }: View, { seat }: HandView): boolean {
  return outcome?.winners.some((winner) => winner === seat) ?? false;
}

/** Who won the round, which rule decided it, and at the end of a match who won that. */
export function verdictOf(view: View, outcome: Outcome): { who: string; why: string; match: string } {
  const winners = view.hands.filter((hand) => isWinner(view, hand));
  const champions = view.hands.filter(({ chair }) => view.champions.includes(chair));
  const match = view.settings.rounds > 1;
  return {
    who: t(match ? 'winsRound' : 'wins', namesOf(winners)),
    why: decidingRule(view, outcome, winners),
    match: match && champions.length > 0 ? t('winsMatch', namesOf(champions)) : '',
  };
}

function decidingRule({ hands }: View, { reason }: Outcome, winners: HandView[]): string {
  if (reason === 'both-players-over') return t('why.both-players-over');
  if (reason === 'dealer-over') {
    const over = hands.find(({ seat, status }) => seat !== 'dealer' && status === 'over');
    if (!over) return t('why.dealer-over');
    const names = { over: nameOf(over.player), winner: namesOf(winners).names };
    return t(winners.includes(over) ? 'why.both-win' : 'why.survivor', names);
  }
  const total = winners[0]?.total ?? 0;
  if (winners.length > 1) return t('why.tie', { total });
  return t(hands.filter((hand) => hand.total === total).length > 1 ? 'why.dealer-tie' : 'why.closest', { total });
}
