import type pg from 'pg';
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Limits } from './limits.ts';

interface Quota {
  isSpent(address: string): Promise<boolean>;
  spend(address: string): Promise<unknown>;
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
    return {
      isSpent: async (address) => ((await limiter.get(address))?.consumedPoints ?? 0) >= options.points,
      spend: (address) => limiter.penalty(address),
    };
  }
  return { guesses: quota('guesses', 600), openings: quota('openings', 3600) };
}
