import type { Try } from '../arithmetic/attempt.ts';
import type { Sum } from '../arithmetic/sum.ts';
import type { Rank } from '../rules/cards.ts';
import type { Roll } from '../rules/dice.ts';
import type { StandInSpan } from './events.ts';
import type { Chair, Player } from './players.ts';

/** What a player can ask for. */
export type Command =
  | { type: 'roll' }
  | { type: 'deal' }
  | { type: 'choose'; reading: Sum }
  | { type: 'reconsider' }
  | ({ type: 'answer' } & Try)
  // Has the game do the sum. It leaves the same event as a right answer, so nobody can tell which it was.
  | { type: 'work-out' }
  | { type: 'keep' }
  | { type: 'hit' }
  | { type: 'stay' }
  | { type: 'next-round' }
  | { type: 'supply-dice'; chair: Chair; dice: Roll }
  | { type: 'supply-cards'; ranks: readonly Rank[] };

/** A change of who holds a chair. The table does not know who may ask for one; whoever runs it does. */
export type Arrangement =
  | { type: 'replace'; chair: Chair; player: Player }
  | { type: 'stand-in'; chair: Chair; span: StandInSpan }
  | { type: 'return'; chair: Chair };

export interface Request {
  /** Whoever keeps the log remembers these, so that a repeat does nothing. */
  id: string;
  player: string;
  /** How many events the sender had seen, so that a late tap is never taken as an answer to a newer question. */
  revision: number;
  command: Command;
}

export const REFUSALS = [
  'not-at-table',
  'not-your-turn',
  'not-now',
  'out-of-date',
  'illegal-reading',
  'not-a-number',
  'dealer-must-hit',
  'fifth-card',
  'wrong-card-count',
] as const;
export type Refusal = (typeof REFUSALS)[number];
