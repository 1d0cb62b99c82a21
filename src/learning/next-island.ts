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

/** A fact is worth meeting daily until it has reached this level. */
const LONG_HELD = 5;
/** With this many missed facts that are not yet long held, tables are worth leaving the route for. One is a slip. */
const PRESSING = 3;

/** How much a match of this table would teach today. */
function needFor(table: GameTable, { knowledge, today, tables }: Sailor): number {
  if (tables?.length && !tables.includes(table)) return -1;
  let need = 0;
  for (const right of GAME_TABLES) {
    const standing = knowledge[factKey({ left: table, op: 'multiply', right })];
    const wanted = standing ? +(standing.level < LONG_HELD && standing.day !== today) + +isDue(standing, today) : 1;
    // Twos, fives and tens come easily, and a square is in no other table.
    const weight = ([table, right].some((n) => n === 2 || n % 5 === 0) ? 0.25 : 1) * (table === right ? 2 : 1);
    // Elevens and twelves wait for the rest.
    need += (isBeingLearned(standing) ? 2 : weight * wanted) / (Math.max(table, right) > 10 ? 8 : 1);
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

/** For a child who has tables to learn: the island, of these, with the table that they need most. */
export function tableIslandFor(islands: readonly Island[], sailor: Sailor): Island | undefined {
  const shaky = Object.entries(sailor.knowledge).filter(
    ([fact, { level }]) => fact.includes('x') && level < LONG_HELD && sailor.hasMissed(fact),
  );
  const offered = islands.flatMap(({ tables }) => tables ?? []);
  if (shaky.length < PRESSING) return undefined;
  return islands.find(({ tables }) => tables?.includes(neediest(offered, sailor)));
}

/**
 * Each island once, in order. Then those with a star still to win take turns, so that none becomes a wall, and every
 * other match is a table for a child who needs them. With every star won there is no next island, only the open sea.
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
