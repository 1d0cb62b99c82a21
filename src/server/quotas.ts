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

export type Quotas = Record<'guesses' | 'openings', Quota>;

/** The limits on an address. With PostgreSQL, every instance counts in the same table. */
export function createQuotas(limits: Limits, pool?: pg.Pool): Quotas {
  function quota(keyPrefix: keyof Quotas, duration: number): Quota {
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
  return { guesses: quota('guesses', 600), openings: quota('openings', 3600) };
}
