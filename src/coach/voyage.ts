import type { Game, GameTable } from '../rules/games.ts';
import { LEVELS, type Level } from './position.ts';

/** An island is a match of its own game against its animal. */
export interface Island {
  animal: 'turtle' | 'rabbit' | 'koala' | 'penguin' | 'cat' | 'octopus' | 'lion';
  kind: Game['kind'];
  /** Those that a table island may offer, easiest first. */
  tables?: readonly GameTable[];
}

export const FIRST_ISLAND: Island = { animal: 'turtle', kind: 'classic' };

/** Turtle's id in a match that teaches the game. */
export const TEACHER = 'lesson-turtle';

export const ISLANDS: readonly Island[] = [
  FIRST_ISLAND,
  { animal: 'rabbit', kind: 'table', tables: [3, 4, 5, 2] },
  { animal: 'koala', kind: 'pick-two' },
  { animal: 'penguin', kind: 'table', tables: [6, 7, 8, 9, 10, 11, 12] },
  { animal: 'cat', kind: 'brackets' },
  { animal: 'octopus', kind: 'thousand' },
  { animal: 'lion', kind: 'tenths' },
];

/**
 * What a player has done, as names that are only ever added, so that two devices merge by pooling them.
 * `turtle/finished` is a match played to its end, and `turtle/steady` is Turtle beaten at that level.
 */
export type Voyage = readonly string[];

/** The three stars that 0.1.0 gave. An island keeps as many as it had. */
const RELEASED_STARS = ['played', 'facts', 'choices'];

const has = (voyage: Voyage, { animal }: Island, deed: string) => voyage.includes(`${animal}/${deed}`);

/** From none to three: one for each level up to the best at which its animal has been beaten. */
export function starsAt(voyage: Voyage, island: Island): number {
  return Math.max(
    RELEASED_STARS.filter((star) => has(voyage, island, star)).length,
    ...LEVELS.map((level, below) => (has(voyage, island, level) ? below + 1 : 0)),
  );
}

export function isFinished(voyage: Voyage, island: Island): boolean {
  return has(voyage, island, 'finished') || has(voyage, island, 'played');
}

/** Finishing a match opens the next island, so no child is ever stuck. */
export function isOpen(voyage: Voyage, island: Island): boolean {
  const before = ISLANDS[ISLANDS.indexOf(island) - 1];
  return !before || isFinished(voyage, before);
}

/** How an island's animal will play next. */
export function levelAt(voyage: Voyage, island: Island): Level {
  return LEVELS[starsAt(voyage, island)] ?? 'expert';
}

/** The third player keeps up with the animal, except where a second expert would be slow to weigh. */
export function guestLevel(kind: Game['kind'], host: Level): Level {
  return host === 'expert' && (kind === 'brackets' || kind === 'thousand') ? 'steady' : host;
}
