import { seededRandom } from '../coach/seeds.ts';
import type { Chance } from './chance.ts';
import { chanceFrom } from './chance.ts';

export function seededChance(seed: string): Chance {
  return { ...chanceFrom(seededRandom(seed)), seeded: seededChance };
}
