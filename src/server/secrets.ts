import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../coach/random.ts';

export const securePick: Random = (count) => randomInt(count);

/** Gives the generator for one room's cards, dice and groups. Only a test or a benchmark passes any but this one. */
export type RandomForRoom = () => Random;
export const secureRandom: RandomForRoom = () => securePick;

/** What is kept in place of a token or secret. Those are long and random, so a slow hash would add nothing. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function newId(): string {
  return randomBytes(6).toString('base64url');
}
