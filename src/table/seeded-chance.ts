import type { Random } from '../coach/random.ts';
import { seededRandom } from '../coach/seeds.ts';
import type { Chance } from './chance.ts';
import { chanceFrom } from './chance.ts';

export function seededChance(seed: string): Chance {
  return seedableChance(seededRandom(seed));
}

/** Chance from `random`, for a table whose first deal may be fixed by a seed. */
export function seedableChance(random: Random): Chance {
  const { roll, draw } = chanceFrom(random);
  return { roll, draw, seeded: seededChance };
}
