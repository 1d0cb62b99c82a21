import { factKey } from '../arithmetic/facts.ts';
import { ISLANDS, type Island, isFinished, starsAt, type Voyage } from '../coach/voyage.ts';
import { GAME_TABLES, type GameId, type GameTable } from '../rules/games.ts';
import { type Day, isBeingLearned, isDue, type Knowledge } from './knowledge.ts';

/** All that decides where a child sails next. */
export interface Sailor {
  stars: Voyage;
  knowledge: Knowledge;
  /** Whether they have ever got this fact wrong. */
  hasMissed(fact: string): boolean;
  /** The times tables that they are working on. With none, all of them. */
  tables?: readonly number[] | undefined;
  /** How many matches they have finished on the islands. */
  matches: number;
  today: Day;
}

/** A table that is needed this much is worth leaving the route for: two facts that are being learned, say. */
const PRESSING = 4;
/** A fact that was ever missed is worth meeting daily until it has reached this level. */
const LONG_HELD = 5;

/** How much a match of this table would teach today. */
function needFor(table: GameTable, { knowledge, today, tables, hasMissed }: Sailor): number {
  if (tables?.length && !tables.includes(table)) return -1;
  let need = 0;
  for (const right of GAME_TABLES) {
    const fact = factKey({ left: table, op: 'multiply', right });
    const standing = knowledge[fact];
    const isFresh = standing && standing.level < LONG_HELD && standing.day !== today && hasMissed(fact);
    const worth = isFresh || isBeingLearned(standing) ? 2 : !standing || isDue(standing, today) ? 0.5 : 0;
    // Elevens and twelves wait for the rest, and a square comes up in no other table.
    need += Math.max(table, right) > 10 ? worth / 8 : table === right ? worth * 2 : worth;
  }
  return need;
}

function neediest(tables: readonly GameTable[], sailor: Sailor): GameTable {
  return tables.reduce((best, table) => (needFor(table, sailor) > needFor(best, sailor) ? table : best));
}

/** An island's game. A table island offers the table that this child needs next. */
export function gameAt({ kind, tables = [] }: Island, sailor: Sailor): GameId {
  return kind === 'table' ? `table-${neediest(tables, sailor)}` : kind;
}

/** The island, of these, with a table that the child has much to learn from today. */
export function tableIslandFor(islands: readonly Island[], sailor: Sailor): Island | undefined {
  const offered = islands.flatMap(({ tables }) => tables ?? []);
  const pressing = offered.filter((table) => needFor(table, sailor) >= PRESSING);
  return islands.find(({ tables }) => pressing.length > 0 && tables?.includes(neediest(pressing, sailor)));
}

/**
 * Each island once, in order. Then those with a star still to win take turns, so that none becomes a wall, and every
 * other match is a table if one is pressing. With every star won there is no next island, only the open sea.
 */
export function nextIsland(sailor: Sailor): Island | undefined {
  const { stars, matches } = sailor;
  const unwon = ISLANDS.filter((island) => starsAt(stars, island) < 3);
  const unfinished = ISLANDS.find((island) => !isFinished(stars, island));
  if (unfinished || unwon.length === 0) return unfinished;
  const table = tableIslandFor(ISLANDS, sailor);
  if (table && matches % 2) return table;
  return unwon[(table ? matches / 2 : matches) % unwon.length];
}
