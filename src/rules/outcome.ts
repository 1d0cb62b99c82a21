import { type Game, gameOf, isOver } from './games.ts';
import { type HouseRules, type Round, SEATS, type Seat } from './round.ts';

export interface Outcome {
  /** In seat order. */
  winners: Seat[];
  reason: 'both-players-over' | 'dealer-over' | 'closest';
}

/** Who won and why, or `undefined` while the round is still being played. */
export function outcome(round: Round): Outcome | undefined {
  if (round.turn !== null) return undefined;
  const { player1, player2, dealer } = round.hands;
  return judge(gameOf(round), { player1: player1.total, player2: player2.total, dealer: dealer.total }, round.rules);
}

export function judge(game: Game, totals: Record<Seat, number>, rules: HouseRules): Outcome {
  if (isOver(game, totals.player1) && isOver(game, totals.player2))
    return { winners: ['dealer'], reason: 'both-players-over' };

  const survivors = SEATS.filter((seat) => !isOver(game, totals[seat]));
  if (isOver(game, totals.dealer)) {
    return { winners: rules.dealerOver === 'both-win' ? ['player1', 'player2'] : survivors, reason: 'dealer-over' };
  }

  const best = Math.max(...survivors.map((seat) => totals[seat]));
  const closest = survivors.filter((seat) => totals[seat] === best);
  return { winners: rules.ties === 'dealer' && closest.includes('dealer') ? ['dealer'] : closest, reason: 'closest' };
}
