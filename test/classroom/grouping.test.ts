import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chairForLateChild, faultInGrouping, groupAsArranged, groupAtRandom } from '../../src/classroom/grouping.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { MAX_CLASS_SIZE } from '../../src/learning/roster.ts';
import { withComputers } from '../../src/table/players.ts';

const classOf = (size) => Array.from({ length: size }, (_, index) => `child-${index}`);
const oneGame = () => 'classic';
const sizes = (tables) => tables.map((table) => table.length);

describe('grouping at random', () => {
  test.each([
    [1, [1]],
    [2, [2]],
    [4, [2, 2]],
    [5, [3, 2]],
    [7, [3, 2, 2]],
  ])('seats %i as %j', (size, expected) => {
    expect(sizes(groupAtRandom(classOf(size), oneGame, seededRandom('a')))).toEqual(expected);
  });

  test('seats every child of every size of class once, at the fewest tables, and nobody alone', () => {
    for (let size = 2; size <= MAX_CLASS_SIZE; size++) {
      const tables = groupAtRandom(classOf(size), oneGame, seededRandom(`${size}`));
      expect(tables.flat().sort()).toEqual(classOf(size).sort());
      expect(tables).toHaveLength(Math.ceil(size / 3));
      expect(sizes(tables).filter((seated) => seated !== 2 && seated !== 3)).toEqual([]);
    }
  });

  test('gives a child each classmate about equally often', () => {
    const random = seededRandom('fair');
    const partners = Array.from({ length: 1000 }, () =>
      groupAtRandom(classOf(6), oneGame, random).find((table) => table.includes('child-0')),
    ).flat();
    for (const other of classOf(6).slice(1)) {
      expect(Math.abs(partners.filter((id) => id === other).length - 400)).toBeLessThan(60);
    }
  });
});

describe("a teacher's arrangement", () => {
  test('is refused if a table has four or a child has two places', () => {
    expect(faultInGrouping([['a', 'b', 'c', 'd']])).toBe('table-too-big');
    expect(faultInGrouping([['a', 'b'], ['a']])).toBe('seated-twice');
    expect(faultInGrouping([['a'], [], ['b', 'c', 'd']])).toBeUndefined();
  });

  test('is kept as it is, even with a child alone', () => {
    expect(groupAsArranged([['c'], ['b', 'a']], ['a', 'b', 'c'], oneGame)).toEqual([['c'], ['b', 'a']]);
  });

  test('loses those who have gone, and gives a newcomer to whoever is alone', () => {
    expect(groupAsArranged([['a', 'b'], ['gone'], ['c', 'left']], ['a', 'b', 'c', 'new'], oneGame)).toEqual([
      ['a', 'b'],
      ['c', 'new'],
    ]);
  });

  test('always ends with everyone seated once', () => {
    const ids = fc.shuffledSubarray(classOf(20));
    fc.assert(
      fc.property(ids, ids, (planned, present) => {
        const tables = groupAsArranged(groupAtRandom(planned, oneGame, seededRandom('b')), present, oneGame);
        expect(faultInGrouping(tables)).toBeUndefined();
        expect(tables.flat().sort()).toEqual([...present].sort());
      }),
    );
  });
});

describe('a late child', () => {
  const tableOf = (size, promised = []) => {
    const people = classOf(size).map((id) => ({ id, animal: 'fox' }));
    return { players: withComputers(people, 'steady'), promised };
  };

  test('joins the child with least company', () => {
    const tables = [tableOf(3), tableOf(2), tableOf(1)];
    expect(chairForLateChild(tables)).toEqual({ table: tables[2], chair: 1 });
  });

  test('is not given a chair that another is waiting for', () => {
    expect(chairForLateChild([tableOf(1, [1])]).chair).toBe(2);
    expect(chairForLateChild([tableOf(2, [2])])).toBeUndefined();
  });

  test('starts a new table if the others are full or deserted', () => {
    expect(chairForLateChild([tableOf(3), tableOf(0)])).toBeUndefined();
    expect(chairForLateChild([])).toBeUndefined();
  });
});

describe('children on different games', () => {
  const GAMES = ['table-3', 'classic', 'brackets'];
  const gameFor = (child) => GAMES[Number(child.split('-')[1]) % GAMES.length];
  const gamesAt = (table) => new Set(table.map(gameFor)).size;

  test('never share a table, whether shuffled, arranged, or at one device', () => {
    const ids = fc.shuffledSubarray(classOf(20));
    fc.assert(
      fc.property(ids, ids, (planned, present) => {
        const mixed = groupAtRandom(planned, oneGame, seededRandom('b'));
        const shuffled = groupAtRandom(present, gameFor, seededRandom('c'), [['child-0', 'child-1']]);
        for (const tables of [shuffled, groupAsArranged(mixed, present, gameFor)]) {
          expect(faultInGrouping(tables)).toBeUndefined();
          expect(tables.flat().sort()).toEqual([...present].sort());
          expect(tables.filter((table) => gamesAt(table) !== 1)).toEqual([]);
        }
      }),
    );
  });

  test('cannot be told apart by their table’s number', () => {
    const random = seededRandom('order');
    const firsts = Array.from({ length: 30 }, () => gameFor(groupAtRandom(classOf(18), gameFor, random)[0][0]));
    expect(new Set(firsts).size).toBe(GAMES.length);
  });
});
