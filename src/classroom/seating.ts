import { CHAIRS } from '../table/players.ts';
import type { Grouping } from './grouping.ts';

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
 * Nobody else moves, so nothing shifts under the teacher's hand.
 */
export function upToDate(seating: Seating, present: readonly string[], gone: readonly string[]): Seating {
  const newcomers = present.filter((id) => !seating.includes(id));
  const chairs = seating.map((id) => (id === null ? (newcomers.shift() ?? null) : gone.includes(id) ? null : id));
  chairs.push(...newcomers);
  const taken = chairs.slice(0, chairs.findLastIndex((id) => id !== null) + 1);
  return [...tablesOf(taken).flat(), ...CHAIRS.map(() => null)];
}

export function swapped(seating: Seating, a: number, b: number): Seating {
  return seating.map((id, chair) => (chair === a ? seating[b] : chair === b ? seating[a] : id) ?? null);
}
