import type { Random } from '../coach/random.ts';
import { CHAIRS, type Chair, type Player, type Three } from '../table/players.ts';

/** The ids of the children at each table. Computers take the chairs that are left. */
export type Grouping = readonly (readonly string[])[];

/** Tables of three, with two pairs sooner than one child alone. Those in `sharing` have one device, and sit together. */
export function groupAtRandom(children: readonly string[], random: Random, sharing: Grouping = []): Grouping {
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
 * Those who have gone lose their places, empty tables go, and newcomers are seated as late children are.
 */
export function groupAsArranged(arranged: Grouping, children: readonly string[]): Grouping {
  const tables = arranged
    .map((table) => table.filter((id) => children.includes(id)))
    .filter(({ length }) => length > 0);
  const seated = new Set(tables.flat());
  for (const child of children.filter((id) => !seated.has(id))) {
    const table = loneliest(tables, ({ length }) => length);
    if (table) table.push(child);
    else tables.push([child]);
  }
  return tables;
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
