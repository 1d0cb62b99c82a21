import type { Game } from '../../../rules/games.ts';
import type { Planks } from '../../../rules/match.ts';
import type { Outcome } from '../../../rules/outcome.ts';
import { isForPlanks } from '../../../table/settings.ts';
import type { HandView, View } from '../../../table/view.ts';
import { isMatchOver, isWinner } from '../../../table/view.ts';
import { listOf } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { asRead, pierWords, showTotal } from '../../messages/numbers.ts';
import { t } from './words.ts';

function namesOf(hands: readonly HandView[]) {
  return { count: hands.length, names: listOf(hands.map(({ player }) => nameOf(player))) };
}

/** Who won the round, which rule decided it, and at the end of a match who won that. */
export function verdictOf(view: View, outcome: Outcome): { who: string; why: string; match: string } {
  const winners = view.hands.filter((hand) => isWinner(view, hand));
  const champions = view.hands.filter(({ chair }) => view.champions.includes(chair));
  const [most = 0, next = 0] = view.hands.map(({ planks }) => planks).sort((a, b) => b - a);
  const lead = { lead: asRead(view.game, most - next), most: showTotal(view.game, most) };
  return {
    who: t(isForPlanks(view.settings) ? 'winsRound' : 'wins', namesOf(winners)),
    why: decidingRule(view, outcome, winners),
    match: isMatchOver(view) ? t('winsMatch', { ...namesOf(champions), ...lead }) : '',
  };
}

function decidingRule({ hands, game }: View, { reason }: Outcome, winners: HandView[]): string {
  const { end } = pierWords(game);
  if (reason === 'both-players-over') return t('why.both-players-over', { end });
  if (reason === 'dealer-over') {
    const over = hands.find(({ seat, status }) => seat !== 'dealer' && status === 'over');
    if (!over) return t('why.dealer-over', { end });
    const names = { end, over: nameOf(over.player), winner: namesOf(winners).names };
    return t(winners.includes(over) ? 'why.both-win' : 'why.survivor', names);
  }
  const best = winners[0]?.total ?? 0;
  const total = showTotal(game, best);
  if (winners.length > 1) return t('why.tie', { total });
  if (hands.filter((hand) => hand.total === best).length > 1) return t('why.dealer-tie', { total });
  return t(best === game.pier.end ? 'why.exactly' : 'why.closest', { total, end });
}

export function resultLines(view: View): string[] {
  return view.outcome ? Object.values(verdictOf(view, view.outcome)).filter(Boolean) : [];
}

/** What a round brought: "97 + 20 planks". */
export function keptInWords(game: Game, { stood, bonus }: Planks = { stood: 0, bonus: 0 }): string {
  return t(bonus > 0 ? 'keeps.bonus' : 'keeps', { ...pierWords(game), stood: asRead(game, stood) });
}
