import type { Random } from '../coach/random.ts';
import type { Child } from '../learning/roster.ts';
import type { GameId } from '../rules/games.ts';
import { CHAIRS, type Chair, type Player, type Three } from '../table/players.ts';

/** The ids of the children at each table. Computers take the chairs that are left. */
export type Grouping = readonly (readonly string[])[];

/** A child's game. Only children on the same game share a table. */
export type GameFor = (child: string) => GameId | undefined;

export function gamesIn(children: readonly Pick<Child, 'player' | 'settings'>[]): GameFor {
  const games = new Map(children.map(({ player, settings }) => [player.id, settings.game]));
  return (child) => games.get(child);
}

/** The same children, those on each game together. */
export function byGame(children: readonly string[], gameFor: GameFor): string[][] {
  return [...new Set(children.map(gameFor))].map((game) => children.filter((child) => gameFor(child) === game));
}

/** The tables come in any order, since the room sees their numbers. Those in `sharing` have one device. */
export function groupAtRandom(
  children: readonly string[],
  gameFor: GameFor,
  random: Random,
  sharing: Grouping = [],
): Grouping {
  const groups = byGame(children, gameFor);
  const tables = groups.flatMap((group) => tablesOfThree(group, random, sharing));
  return groups.length > 1 ? [...tables].flatMap(() => tables.splice(random(tables.length), 1)) : tables;
}

/** With two pairs sooner than one child alone, and those who share a device together. */
function tablesOfThree(children: readonly string[], random: Random, sharing: Grouping): Grouping {
  const tables: string[][] = [];
  const isFree = (id: string) => children.includes(id) && !tables.some((table) => table.includes(id));
  for (const pair of sharing) if (pair.every(isFree)) tables.push([...pair]);
  const unseated = children.filter(isFree);
  for (const table of tables)
    if (unseated.length !== 2) table.push(...unseated.splice(random(unseated.length || 1), 1));
  while (unseated.length > 0) {
    const size = unseated.length === 4 ? 2 : Math.min(unseated.length, CHAIRS.length);
    tables.push(Array.from({ length: size }).flatMap(() => unseated.splice(random(unseated.length), 1)));
  }
  return tables;
}

/** Why a teacher's arrangement cannot be played, if it cannot. */
export function faultInGrouping(tables: Grouping): 'table-too-big' | 'seated-twice' | undefined {
  if (tables.some((table) => table.length > CHAIRS.length)) return 'table-too-big';
  const seated = tables.flat();
  return new Set(seated).size < seated.length ? 'seated-twice' : undefined;
}

/**
 * A teacher's arrangement, brought up to date: children come and go while it is being made.
 * Those who have gone lose their places, and empty tables go. Newcomers are seated as late children are, and so is
 * a child whose game is not that of most of their table.
 */
export function groupAsArranged(arranged: Grouping, children: readonly string[], gameFor: GameFor): Grouping {
  const tables = arranged
    .map((table) =>
      mostOf(
        table.filter((id) => children.includes(id)),
        gameFor,
      ),
    )
    .filter(({ length }) => length > 0);
  const seated = new Set(tables.flat());
  for (const child of children.filter((id) => !seated.has(id))) {
    const suiting = tables.filter((table) => table.every((other) => gameFor(other) === gameFor(child)));
    const table = loneliest(suiting, ({ length }) => length);
    if (table) table.push(child);
    else tables.push([child]);
  }
  return tables;
}

/** Those at a table who are on its commonest game. */
export function mostOf(table: readonly string[], gameFor: GameFor): string[] {
  return byGame(table, gameFor).reduce((most, group) => (group.length > most.length ? group : most), []);
}

interface TableInPlay {
  players: Three<Player>;
  /** Computers' chairs that other late children are already waiting for. */
  promised: readonly Chair[];
}

/** The computer's chair that a late child should wait for, or `undefined` if they should start a new table. */
export function chairForLateChild<Table extends TableInPlay>(
  tables: readonly Table[],
): { table: Table; chair: Chair } | undefined {
  const free = ({ players, promised }: Table) =>
    CHAIRS.filter((chair) => players[chair].computer && !promised.includes(chair));
  // A table that every child has left would never reach its next round.
  const played = tables.filter(({ players }) => players.some((player) => !player.computer));
  const table = loneliest(played, (each) => CHAIRS.length - free(each).length);
  const chair = table && free(table)[0];
  return table && chair !== undefined ? { table, chair } : undefined;
}

/** The first table with the fewest children, unless all are full. */
function loneliest<Table>(tables: readonly Table[], childrenAt: (table: Table) => number): Table | undefined {
  const fewest = Math.min(CHAIRS.length - 1, ...tables.map(childrenAt));
  return tables.find((table) => childrenAt(table) === fewest);
}
