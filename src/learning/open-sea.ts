import type { Level } from '../coach/position.ts';
import { FIRST_ISLAND, ISLANDS, type Island, isOpen } from '../coach/voyage.ts';
import type { Game } from '../rules/games.ts';
import type { SeaTrip } from '../table/settings.ts';
import { type Sailor, tableIslandFor } from './next-island.ts';

export const NEW_TRIP: SeaTrip = { round: 1, planks: 0, lifebuoys: 3 };

/** Who is met in a round of the open sea, and how well they play. They bring their island's game. */
export function rivalAt({ round }: SeaTrip, sailor: Sailor): { island: Island; level: Level } {
  const open = ISLANDS.filter((island) => isOpen(sailor.stars, island));
  const table = tableIslandFor(open, sailor);
  const others = open.filter((island) => !table || !island.tables);
  // Each day begins somewhere else, or a short trip would never reach the later games.
  const inTurn = others[(sailor.today + (table ? Math.floor(round / 2) : round)) % others.length] ?? FIRST_ISLAND;
  return {
    island: table && round % 2 === 0 ? table : inTurn,
    level: round <= 2 ? 'beginner' : round <= 5 ? 'steady' : 'expert',
  };
}

/** Every pier counts as 100 planks long, so that no game is worth more than another. */
export function seaPlanks({ pier }: Game, planks: number): number {
  return Math.round((planks * 100) / pier.end);
}

/** The trip once a round has brought these planks to the child and to the animal. */
export function tripAfter({ round, planks, lifebuoys }: SeaTrip, game: Game, own: number, rivals: number): SeaTrip {
  return { round: round + 1, planks: planks + seaPlanks(game, own), lifebuoys: lifebuoys - Number(own < rivals) };
}
