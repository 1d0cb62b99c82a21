import { checkOneOf, checkRound } from '../rules/arguments.ts';
import { gameOf } from '../rules/games.ts';
import { seatToAct } from '../rules/play.ts';
import type { Round } from '../rules/round.ts';
import { habitualChoice } from './habits.ts';
import { amongEquals, bestOf, weigh } from './odds.ts';
import { type Choice, choicesIn, LEVELS, type Level, type Position } from './position.ts';

/** What a computer of this level does in the seat to act. It depends on the round alone, so on no undealt card. */
export function botChoice(round: Round, level: Level): Choice {
  checkRound(round);
  checkOneOf(level, LEVELS, 'level');
  return computerChoice(amongEquals(round, level));
}

/** What the seat to act does, at its level. An expert knows the others' levels, and whether planks count. */
export function computerChoice(position: Position): Choice {
  const { round, levels } = position;
  const seat = seatToAct(round);
  if (levels[seat] !== 'expert') return habitualChoice(position);
  const [only, another] = choicesIn(round);
  return only && !another ? only : bestOf(gameOf(round), weigh(position)).choice;
}
