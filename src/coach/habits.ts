// How the two computers that do not look ahead play.

import type { GameId } from '../rules/games.ts';
import { CLASSIC, type Game, gameOf, isOver } from '../rules/games.ts';
import { seatToAct } from '../rules/play.ts';
import type { Reading } from '../rules/readings.ts';
import type { Seat } from '../rules/round.ts';
import { SEATS } from '../rules/round.ts';
import type { Aim, Choice, Level, Position } from './position.ts';
import { choicesIn } from './position.ts';

export type Habit = Exclude<Level, 'expert'>;

/** The highest reading that is not over, or else the lowest. `readings` are lowest first. */
export function habitualReading(habit: Habit, game: Game, readings: readonly Reading[], total: number): Reading {
  const fitting = readings.filter(({ value }) => !isOver(game, total + value));
  // A beginner takes the easier sum whenever it fits, and so walks past many a 90 and 100.
  const isEasier = ({ op, left }: Reading, place: number) =>
    op === 'add' || (left === game.table && left > 10 && place === 0);
  const easy = habit === 'beginner' ? fitting.filter(isEasier) : [];
  return easy.at(-1) ?? fitting.at(-1) ?? (readings[0] as Reading);
}

/** Where a beginner stops. Each is set so that a steady player wins about two matches in three against two of them. */
export const BEGINNERS_GOALS: Record<GameId, number> = {
  classic: 22,
  'table-2': 78,
  'table-3': 66,
  'table-4': 52,
  'table-5': 45,
  'table-6': 132,
  'table-7': 119,
  'table-8': 104,
  'table-9': 90,
  'table-10': 90,
  'table-11': 22,
  'table-12': 24,
  'pick-two': 63,
  brackets: 50,
  thousand: 500,
  tenths: 63,
};

/** The total from which a seat stays. `ahead` is the total to beat. */
export function goalOf(habit: Habit, game: Game, aim: Aim, { seat, ahead }: { seat: Seat; ahead: number }): number {
  const { line } = game.pier;
  // The library promises how its beginner plays a round of the sheet's game.
  if (habit === 'steady' || (game === CLASSIC && aim === 'win')) return Math.max(line, isOver(game, ahead) ? 0 : ahead);
  return Math.max(BEGINNERS_GOALS[game.id], seat === 'dealer' ? line : 0);
}

/** What the seat to act does, if it is a beginner's or a steady computer's. */
export function habitualChoice({ round, aim, levels }: Position): Choice {
  const game = gameOf(round);
  const seat = seatToAct(round);
  const habit = levels[seat];
  if (habit === 'expert') throw new Error('An expert has no habits, and needs computerChoice');
  const { total } = round.hands[seat];

  const choices = choicesIn(round);
  const readings = choices.flatMap((choice) => (choice.type === 'score' ? choice.reading : []));
  if (readings.length > 0) return { type: 'score', reading: habitualReading(habit, game, readings, total) };
  if (choices.length === 1) return choices[0] as Choice;

  const earlier = SEATS.slice(0, SEATS.indexOf(seat)).map((other) => round.hands[other].total);
  const ahead = Math.max(0, ...earlier.filter((theirs) => !isOver(game, theirs)));
  return { type: total < goalOf(habit, game, aim, { seat, ahead }) ? 'hit' : 'stay' };
}
