import type { Clock } from './clock.ts';
/** What `--limit` can change. Each is far above what a large school behind one address brings. */
export const DEFAULT_LIMITS = {
  /** From one connection in ten seconds. */
  messages: 200,
  /** Moves and answers from one player in 24 hours. An hour of play makes about 1,000. */
  moves: 20_000,
  /** Codes that open nothing, from one address in ten minutes. */
  guesses: 1000,
  /** New tables and classes from one address in an hour. */
  openings: 5000,
  /** Tables and classes in the database. */
  rooms: 100_000,
  /** To one instance. */
  connections: 10_000,
  'address-connections': 5000,
};

export const MESSAGE_WINDOW_MS = 10_000;

export type Limits = typeof DEFAULT_LIMITS;

/** Gives a function that counts one use, and says whether it is within `most` in each `windowMs`. */
export function allowance(most: number, windowMs: number, clock: Clock): () => boolean {
  let since = Number.NEGATIVE_INFINITY;
  let used = 0;
  return () => {
    const now = clock.elapsed();
    if (now - since >= windowMs) [since, used] = [now, 0];
    return ++used <= most;
  };
}
