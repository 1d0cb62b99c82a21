import type pg from 'pg';
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Limits } from './limits.ts';

interface Quota {
  isSpent(address: string): Promise<boolean>;
  /** Gives how many the address has now spent. */
  spend(address: string): Promise<number>;
  /** The same, but does nothing if the address has lately spent one on the same thing. */
  spendOnce(address: string, on: string): Promise<number | undefined>;
}

export interface Quotas {
  guesses: Quota;
  openings: Quota;
  /** Counts moves or answers of one player's, and says whether they are within the day's limit. */
  mayStore(code: string, player: string, count?: number): Promise<boolean>;
}

/** The limits on an address, and on a player. With PostgreSQL, every instance counts an address in the same table. */
export function createQuotas(limits: Limits, pool?: pg.Pool): Quotas {
  function quota(keyPrefix: 'guesses' | 'openings', duration: number): Quota {
    const options = { keyPrefix, points: limits[keyPrefix], duration };
    const limiter: RateLimiterAbstract = pool
      ? new RateLimiterPostgres({
          ...options,
          storeClient: pool,
          storeType: 'pool',
          tableName: 'limits',
          tableCreated: true,
        })
      : new RateLimiterMemory(options);
    const spend = async (key: string) => (await limiter.penalty(key)).consumedPoints;
    return {
      isSpent: async (address) => ((await limiter.get(address))?.consumedPoints ?? 0) >= options.points,
      spend,
      spendOnce: async (address, on) => ((await spend(`${address} ${on}`)) === 1 ? spend(address) : undefined),
    };
  }
  // In memory even with PostgreSQL, or every move would be two writes.
  const moves = new RateLimiterMemory({ points: limits.moves, duration: 24 * 3600 });

  return {
    guesses: quota('guesses', 600),
    openings: quota('openings', 3600),
    mayStore: async (code, player, count = 1) =>
      (await moves.penalty(`${code} ${player}`, count)).consumedPoints <= limits.moves,
  };
}
