import type { Random } from '../../coach/random.ts';

// `getRandomValues` works over plain HTTP, where `randomUUID` does not exist.

/** 128 random bits, as hex. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const secureRandom: Random = (count) => {
  const fairLimit = 2 ** 32 - (2 ** 32 % count);
  const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
  return drawn < fairLimit ? drawn % count : secureRandom(count);
};
