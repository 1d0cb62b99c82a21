import type { Attempt } from '../arithmetic/attempt.ts';
import type { Rank } from '../rules/cards.ts';
import type { Request } from './commands.ts';
import type { CardPlace } from './corrections.ts';
import type { Log } from './events.ts';

/** All that one device knows of a game. */
export interface Snapshot {
  /** It only grows, until "Play again" begins a new one or real dice or cards are corrected. */
  log: Log;
  /** The ids of the people who play on this device. Empty for someone who is watching. */
  mine: readonly string[];
  /** Their attempts in this game, and nobody else's. */
  attempts: readonly Attempt[];
  /** The ids of people who have lost touch with the table. */
  away: readonly string[];
}

/**
 * `reason` is the table's `Refusal`, or one from whatever carries the table, such as a server that cannot save.
 * One of the second kind comes with a `message` in the player's language.
 * A wrong answer is not refused: it is accepted as an attempt, and the game stays where it was.
 */
type SendResult = { ok: true } | { ok: false; reason: string; message?: string };

/** How a screen reaches a table, whether it runs in the page or on a server. */
export interface Connection {
  /** Never rejects. Subscribers have been told of an accepted command by the time it resolves. */
  send(request: Request): Promise<SendResult>;
  /** Calls the listener now, and again at every change. Returns a function that stops it. */
  subscribe(listener: (snapshot: Snapshot) => void): () => void;
  /** Takes back the real dice last tapped in. Only a table in the page has it. */
  undoRoll?(): void;
  /** Changes one real card of this round, unless the deck has no more of that rank. Only a table in the page has it. */
  correctCard?(place: CardPlace, rank: Rank): Promise<boolean>;
}
