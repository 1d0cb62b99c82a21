import type { Level } from './position.ts';

/** In the order that the islands bring them in. */
export const IDEAS = ['numbers', 'faces', 'aces', 'gap', 'dealer', 'odds', 'everything'] as const;
export type Idea = (typeof IDEAS)[number];

/** An island is a match by the ordinary rules, from an ordinary deck. It sets only who is met and what is taught. */
export interface Island {
  /** Who lives there. */
  animal: 'turtle' | 'rabbit' | 'koala' | 'penguin' | 'cat' | 'octopus' | 'lion';
  idea: Idea;
  /** How that animal plays, and how the third player does. */
  levels: readonly [Level, Level];
  /** The times tables of its facts star. */
  tables: readonly number[];
  /** How many costly choices its choices star forgives. */
  forgives: number;
}

export const ISLANDS: readonly Island[] = [
  { animal: 'turtle', idea: 'numbers', levels: ['beginner', 'beginner'], tables: [2], forgives: 1 },
  { animal: 'rabbit', idea: 'faces', levels: ['beginner', 'beginner'], tables: [10], forgives: 1 },
  { animal: 'koala', idea: 'aces', levels: ['steady', 'beginner'], tables: [1, 11], forgives: 1 },
  { animal: 'penguin', idea: 'gap', levels: ['steady', 'steady'], tables: [5], forgives: 1 },
  { animal: 'cat', idea: 'dealer', levels: ['steady', 'steady'], tables: [3, 4], forgives: 1 },
  { animal: 'octopus', idea: 'odds', levels: ['expert', 'steady'], tables: [6, 9], forgives: 0 },
  { animal: 'lion', idea: 'everything', levels: ['expert', 'expert'], tables: [7, 8], forgives: 0 },
];

/** For playing an island through, for knowing its facts, and for good choices. Winning earns none: that is luck. */
export const STARS = ['played', 'facts', 'choices'] as const;
export type Star = (typeof STARS)[number];

/** The names of the stars that a player has earned. */
export type Voyage = readonly string[];

/** As it is stored: `turtle/played`. */
export function starName({ animal }: Island, star: Star): string {
  return `${animal}/${star}`;
}

export function starsAt(voyage: Voyage, island: Island): Star[] {
  return STARS.filter((star) => voyage.includes(starName(island, star)));
}

/** Playing an island through opens the next, so no child is ever stuck. */
export function isOpen(voyage: Voyage, island: Island): boolean {
  const before = ISLANDS[ISLANDS.indexOf(island) - 1];
  return !before || starsAt(voyage, before).includes('played');
}

/** The first island not yet played; after the last, the first whose choices star is still there; else the last. */
export function nextIsland(voyage: Voyage): Island {
  const lacking = (star: Star) => ISLANDS.find((island) => !starsAt(voyage, island).includes(star));
  return lacking('played') ?? lacking('choices') ?? (ISLANDS.at(-1) as Island);
}
