import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../coach/random.ts';
import { chanceFrom } from '../table/chance.ts';
import { seededChance } from '../table/seeded-chance.ts';

export const securePick: Random = (count) => randomInt(count);
export const secureChance = { ...chanceFrom(securePick), seeded: seededChance };

/** What is kept in place of a token or secret. Those are long and random, so a slow hash would add nothing. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function newId(): string {
  return randomBytes(6).toString('base64url');
}
