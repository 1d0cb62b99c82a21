import type { Sum } from '../arithmetic/sum.ts';
import type { Pair } from '../rules/cards.ts';
import type { Roll } from '../rules/dice.ts';
import type { Reading } from '../rules/readings.ts';
import type { Chair, Player, Three } from './players.ts';
import type { Settings } from './settings.ts';

/** How long a computer plays for a person. */
export const STAND_IN_SPANS = ['turn', 'until-back'] as const;
export type StandInSpan = (typeof STAND_IN_SPANS)[number];

/** `by` for what follows from the rules or was arranged by a host or teacher. */
export const BY_TABLE = 'table';
/** `by` for a move that a computer made in a person's chair. */
export const BY_STAND_IN = 'stand-in';

export type EventBody =
  | { type: 'opened'; game: string; settings: Settings; players: Three<Player> }
  | { type: 'rolled'; chair: Chair; dice: Roll }
  | { type: 'tied' }
  | { type: 'seated'; order: Three<Chair> }
  | { type: 'dealt'; pairs: Three<Pair> }
  | { type: 'chose'; reading: Reading }
  | { type: 'reconsidered' }
  | { type: 'solved'; sum: Sum }
  // Each of the next three fixes the draft reading.
  | { type: 'hit' }
  | { type: 'stayed' }
  | { type: 'went-over' }
  | { type: 'drew'; cards: Pair }
  | { type: 'next-round' }
  | { type: 'replaced'; chair: Chair; player: Player }
  | { type: 'stood-in'; chair: Chair; span: StandInSpan }
  | { type: 'returned'; chair: Chair };

/**
 * One line of a game's log. The log is public: everyone at the table may see all of it,
 * so wrong answers, hints and levels of help are never in it.
 */
export type TableEvent = EventBody & {
  /** Milliseconds since 1970. */
  at: number;
  /** A player's id, `BY_TABLE` or `BY_STAND_IN`. */
  by: string;
};

export type Log = readonly TableEvent[];
