import type { Sum } from '../arithmetic/sum.ts';
import type { Position } from '../coach/position.ts';
import type { Roll } from '../rules/dice.ts';
import type { Reading } from '../rules/readings.ts';
import { type Round, SEATS, type Seat } from '../rules/round.ts';
import type { StandInSpan } from './events.ts';
import { CHAIRS, type Chair, type Player, type Three } from './players.ts';
import { isForPlanks, type Settings } from './settings.ts';

/** The work on a pair whose reading is not yet fixed. */
interface Draft {
  reading: Reading | null;
  /** Kept across a change of reading, so that nobody is asked the same sum twice. */
  solved: readonly Sum[];
  changed: boolean;
}

/** A sum that the table has put to a chair. */
interface Asked {
  question: string;
  sum: Sum;
  chair: Chair;
  /** The game's, when it was first put. */
  revision: number;
}

export interface PlayedRound {
  order: Three<Chair>;
  round: Round;
}

export interface TableState {
  game: string;
  /** How many events have been applied. */
  revision: number;
  /** The revision of the last event that changed the question being asked. */
  askedAt: number;
  settings: Settings;
  players: Three<Player>;
  standIns: Three<StandInSpan | null>;
  rolls: Three<Roll | null>;
  /** The rolls that last had to be made again. */
  tiedRolls: Three<Roll | null> | null;
  /** The chairs of Player 1, Player 2 and the Dealer. */
  order: Three<Chair> | null;
  /** `null` until the deal. */
  round: Round | null;
  draft: Draft;
  /** The rounds before this one. */
  earlier: readonly PlayedRound[];
  /** The sums that the table has moved on from, which a bystander may still be finishing. */
  asked: readonly Asked[];
}

export const BLANK_DRAFT: Draft = { reading: null, solved: [], changed: false };

export function chairIn(order: Three<Chair>, seat: Seat): Chair {
  return order[SEATS.indexOf(seat) as Chair];
}

export function chairOf(state: TableState, playerId: string): Chair | undefined {
  return CHAIRS.find((chair) => state.players[chair].id === playerId);
}

export function isComputerIn(state: TableState, chair: Chair): boolean {
  return state.players[chair].computer !== undefined || state.standIns[chair] !== null;
}

export function roundNumber(state: TableState): number {
  return state.earlier.length + 1;
}

/** Every round so far, the one in play last. */
export function roundsOf({ earlier, order, round }: TableState): readonly PlayedRound[] {
  return order && round ? [...earlier, { order, round }] : earlier;
}

/** A round as the coach and the computers weigh it. They take a person to play steadily. */
export function positionIn(state: TableState, round: Round, order = state.order ?? CHAIRS): Position {
  const levelIn = (seat: Seat) => state.players[chairIn(order, seat)].computer ?? 'steady';
  return {
    round,
    aim: isForPlanks(state.settings) ? 'planks' : 'win',
    levels: { player1: levelIn('player1'), player2: levelIn('player2'), dealer: levelIn('dealer') },
  };
}
