// How the two computers that do not look ahead play.

import { CLASSIC, type Game, type GameId, gameOf, isOver } from '../rules/games.ts';
import { OPERATION } from '../rules/operations.ts';
import { seatToAct } from '../rules/play.ts';
import type { Reading } from '../rules/readings.ts';
import { SEATS, type Seat } from '../rules/round.ts';
import { type Aim, type Choice, choicesIn, type Level, type Position } from './position.ts';

export type Habit = Exclude<Level, 'expert'>;

/** The highest reading that is not over, or else the lowest. `readings` are lowest first. */
export function habitualReading(habit: Habit, game: Game, readings: readonly Reading[], total: number): Reading {
  let highest = 0;
  let highestSum = -1;
  for (let index = 0; index < readings.length; index++) {
    const { op, value, bracket } = readings[index] as Reading;
    if (isOver(game, total + value)) break;
    highest = index;
    if (OPERATION[op].sign === '+' && !bracket) highestSum = index;
  }
  if (habit === 'steady') return readings[highest] as Reading;
  // A beginner takes the easier sum whenever it fits: an addition, or in the 11 and 12 tables the smaller product.
  const easiest = (game.table ?? 0) > 10 ? 0 : highestSum;
  return readings[easiest < 0 ? highest : easiest] as Reading;
}

/** Where a beginner stops. Each is set so that a steady player wins about two matches in three against two of them. */
const BEGINNERS_GOALS: Record<GameId, number> = {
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
  'table-11': 66,
  'table-12': 12,
  'pick-two': 63,
  brackets: 45,
  thousand: 300,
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
