import { checkOneOf } from '../rules/errors.ts';
import { gameOf } from '../rules/games.ts';
import { seatToAct } from '../rules/play.ts';
import { checkRound, type Round } from '../rules/round.ts';
import { goalOf, habitualReading, LEVELS, type Level } from './habits.ts';
import { amongEquals, bestOf, type Choice, choicesIn, type Position, weigh } from './odds.ts';
import { turnOf } from './turns.ts';

/** What a computer of this level does in the seat to act. It depends on the round alone, so on no undealt card. */
export function botChoice(round: Round, level: Level): Choice {
  checkRound(round);
  checkOneOf(level, LEVELS, 'level');
  return computerChoice(amongEquals(round, level));
}

/** What the seat to act does, at its level. An expert knows the others' levels, and whether planks count. */
export function computerChoice(position: Position): Choice {
  const { round, aim, levels } = position;
  const game = gameOf(round);
  const seat = seatToAct(round);
  const level = levels[seat];
  const { total } = round.hands[seat];

  const choices = choicesIn(round);
  if (choices.length === 1) return choices[0] as Choice;
  if (level === 'expert') return bestOf(game, weigh(position), total).choice;

  const readings = choices.flatMap((choice) => (choice.type === 'score' ? choice.reading : []));
  if (readings.length > 0) return { type: 'score', reading: habitualReading(level, game, readings, total) };
  return { type: total < goalOf(level, game, aim, turnOf(round, seat)) ? 'hit' : 'stay' };
}
