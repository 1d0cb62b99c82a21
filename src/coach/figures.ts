import { type Game, gameOf, isOver } from '../rules/games.ts';
import { seatToAct } from '../rules/play.ts';
import { mayStay } from '../rules/round.ts';
import type { Risk } from './kinds.ts';
import { type Option, overCount } from './odds.ts';
import type { Position } from './position.ts';

/** Options that are fewer than this many hundredths apart, of a chance or of the pier, are a close call. */
const CLOSE_CALL = 3;

/**
 * An option as it is told: its planks on average, or its chance in hundredths. A chance is 0 or 100 only where the
 * rules make it so. Otherwise it stops at 0.5, which is "under 1", and at 99.5.
 */
export function figureOf(position: Position, option: Option): number {
  const figure = Math.round(option.worth * scaleOf(position));
  if (position.aim === 'planks') return figure;
  const certain = certainty(position, option);
  return certain ? 100 * Number(certain === 'always') : Math.min(Math.max(figure, 0.5), 99.5);
}

function scaleOf({ round, aim }: Position): number {
  return aim === 'win' ? 100 : gameOf(round).pier.end;
}

/** Whether a choice wins or loses the round, whatever cards come and however the others play. */
export function certainty({ round }: Position, { choice, total, worth }: Option): 'always' | 'never' | undefined {
  const game = gameOf(round);
  const seat = seatToAct(round);

  if (choice.type !== 'hit' && !isOver(game, total) && mayStay(game, seat, total)) {
    const { player1, player2 } = round.hands;
    const isShared = round.rules.ties === 'shared';
    if (seat !== 'dealer') return total === game.pier.end && isShared ? 'always' : undefined;
    if (total >= highestOf(game, [player1.total, player2.total])) return 'always';
    if (choice.type === 'stay') return 'never';
  }
  if (seat === 'dealer') {
    // Nobody plays after the Dealer, so the estimate counts every card that could come, but for one about to go back.
    const isCounted = choice.type !== 'score' || !choice.reading.spare || isOver(game, total);
    return worth === 0 && isCounted ? 'never' : undefined;
  }

  const isDoomed = choice.type === 'hit' ? riskInTenths(overCount(round)).size === 'all' : isOver(game, total);
  const isForgiven =
    round.rules.dealerOver === 'both-win' && !(seat === 'player2' && isOver(game, round.hands.player1.total));
  return isDoomed && !isForgiven ? 'never' : undefined;
}

function highestOf(game: Game, totals: readonly number[]): number {
  return Math.max(0, ...totals.filter((total) => !isOver(game, total)));
}

export type Lead = 'none' | 'slight' | 'clear';

/** How far `better` is ahead. It reads only the figures that a child is shown, so words and figures cannot disagree. */
export function compare(position: Position, better: Option, other: Option): Lead {
  const gap = figureOf(position, better) - figureOf(position, other);
  if (gap >= (CLOSE_CALL * scaleOf(position)) / 100) return 'clear';
  return gap > 0 ? 'slight' : 'none';
}

/** The risk of a hit as a child would say it. Rounding never turns a small risk into none, or a great one into all. */
export function riskInTenths({ over, of }: Risk) {
  const tenths = Math.round((10 * over) / of);
  if (over === 0 || over === of) return { size: over === 0 ? 'none' : 'all', tenths } as const;
  return { size: tenths === 0 ? 'few' : tenths === 10 ? 'most' : 'some', tenths } as const;
}
