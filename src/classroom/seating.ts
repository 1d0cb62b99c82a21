import { CHAIRS } from '../table/players.ts';
import { byGame, type GameFor, type Grouping, mostOf } from './grouping.ts';

/** A plan that a teacher is working on: every chair in the room, three to a table, with a child's id or `null`. */
export type Seating = readonly (string | null)[];

export function seatingOf(tables: Grouping): Seating {
  return tables.flatMap((table) => CHAIRS.map((chair) => table[chair] ?? null));
}

export function tablesOf(seating: Seating): (string | null)[][] {
  return Array.from({ length: Math.ceil(seating.length / CHAIRS.length) }, (_, table) =>
    CHAIRS.map((chair) => seating[table * CHAIRS.length + chair] ?? null),
  );
}

export function groupingOf(seating: Seating): string[][] {
  return tablesOf(seating)
    .map((table) => table.filter((id) => id !== null))
    .filter(({ length }) => length > 0);
}

/**
 * The plan with `gone` taken out, a chair for each of `present`, and one empty table at the end to move children to.
 * Only a child whose game is no longer their table's moves, so nothing shifts under the teacher's hand.
 */
export function upToDate(
  seating: Seating,
  present: readonly string[],
  gone: readonly string[],
  gameFor: GameFor,
): Seating {
  const isStaying = (id: string | null): id is string => id !== null && !gone.includes(id);
  const suited = tablesOf(seating).flatMap((table) => mostOf(table.filter(isStaying), gameFor));
  const tables = tablesOf(seating.map((id) => (id !== null && suited.includes(id) ? id : null)));
  const unseated = [...new Set([...seating.filter(isStaying), ...present])].filter((id) => !suited.includes(id));
  // A chair that has only just been left is not filled at once.
  const isFree = (table: number, chair: number) => !tables[table]?.[chair] && !seating[table * CHAIRS.length + chair];
  for (const child of unseated) {
    const chairIn = (table: number) => CHAIRS.find((chair) => isFree(table, chair));
    let table = 0;
    while (chairIn(table) === undefined || !isOneGame([...(tables[table] ?? []), child], gameFor)) table++;
    tables[table] = CHAIRS.map((chair) => (chair === chairIn(table) ? child : (tables[table]?.[chair] ?? null)));
  }
  const chairs = tables.flat();
  const taken = chairs.slice(0, chairs.findLastIndex((id) => id !== null) + 1);
  return [...tablesOf(taken).flat(), ...CHAIRS.map(() => null)];
}

function isOneGame(table: Seating, gameFor: GameFor): boolean {
  return (
    byGame(
      table.filter((id) => id !== null),
      gameFor,
    ).length <= 1
  );
}

/** Whether every table would still have one game. */
export function maySwap(seating: Seating, a: number, b: number, gameFor: GameFor): boolean {
  return tablesOf(swapped(seating, a, b)).every((table) => isOneGame(table, gameFor));
}

export function swapped(seating: Seating, a: number, b: number): Seating {
  return seating.map((id, chair) => (chair === a ? seating[b] : chair === b ? seating[a] : id) ?? null);
}
