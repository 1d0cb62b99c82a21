import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './random.ts';

/** The same picks for the same seed, on every device and in every release: teachers' links rely on it. */
export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plus(fnv1a(seed));
  // The generator's first outputs echo its seed, so seeds that are alike would begin alike.
  generator.jump();
  return (count) => uniformInt(generator, 0, count - 1);
}

function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
