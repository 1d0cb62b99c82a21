import { type Card, DECK, type Deal } from './cards.ts';
import {
  distinct,
  numberOn,
  pairReadings,
  type Reading,
  readingsInTable,
  readingsInTenths,
  readingsOfDigits,
  readingsOfTwo,
  readingsWithBrackets,
} from './readings.ts';

export const GAME_TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;
export type GameTable = (typeof GAME_TABLES)[number];

export type GameId = 'classic' | `table-${GameTable}` | OtherGame;
type OtherGame = 'pick-two' | 'brackets' | 'thousand' | 'tenths';

/** The number line that each seat walks along. */
export interface Pier {
  /** The most that a seat may have. */
  end: number;
  /** The Dealer must hit below it. */
  line: number;
  /** The planks that a win brings. */
  bonus: number;
  /** Whether a plank is a tenth. Totals are then kept in whole tenths, and only written with a point. */
  tenths?: boolean;
}

/** All that differs from one game to another. Seats, dice, turns and who wins are the sheet's in every game. */
export interface Game {
  id: GameId;
  /** The eleven times tables are one kind, with one name and one set of rules. */
  kind: 'classic' | 'table' | OtherGame;
  table?: GameTable;
  deck: readonly Card[];
  /** How many cards make a deal. */
  deal: number;
  /** Every way to turn a deal into a number. */
  readings(cards: Deal): Reading[];
  pier: Pier;
  /** How many hits a seat may take in a round. */
  hits: number;
}

/** The inventors' game. The others are our own. */
export const CLASSIC: Game = {
  id: 'classic',
  kind: 'classic',
  deck: DECK,
  deal: 2,
  readings: ([a, b]) => pairReadings(a, b),
  pier: { end: 100, line: 80, bonus: 20 },
  hits: Number.POSITIVE_INFINITY,
};

const upTo = (highest: number) => DECK.filter((card) => numberOn(card) <= highest);

function timesTableGame(table: GameTable): Game {
  return {
    ...CLASSIC,
    id: `table-${table}`,
    kind: 'table',
    table,
    deck: upTo(12),
    readings: (cards) => readingsInTable(table, cards),
    pier: table < 6 ? CLASSIC.pier : { end: 200, line: 160, bonus: 40 },
  };
}

const PICK_TWO: Game = { ...CLASSIC, id: 'pick-two', kind: 'pick-two', deal: 3, readings: readingsOfTwo };

const BRACKETS: Game = {
  ...PICK_TWO,
  id: 'brackets',
  kind: 'brackets',
  deck: upTo(10),
  readings: readingsWithBrackets,
  hits: 1,
};

const THOUSAND: Game = {
  ...PICK_TWO,
  id: 'thousand',
  kind: 'thousand',
  deck: upTo(9),
  readings: readingsOfDigits,
  pier: { end: 1000, line: 800, bonus: 200 },
  hits: 2,
};

const TENTHS: Game = {
  ...PICK_TWO,
  id: 'tenths',
  kind: 'tenths',
  readings: readingsInTenths,
  pier: { ...CLASSIC.pier, tenths: true },
};

export const GAMES: readonly Game[] = [
  CLASSIC,
  ...GAME_TABLES.map(timesTableGame),
  PICK_TWO,
  BRACKETS,
  THOUSAND,
  TENTHS,
];
export const GAME_IDS = GAMES.map(({ id }) => id);

/** The game of a round, or of a table's settings. Whatever names none is the sheet's. */
export function gameOf({ game }: { readonly game?: GameId | undefined }): Game {
  return GAMES.find(({ id }) => id === game) ?? CLASSIC;
}

export function isOver({ pier }: Game, total: number): boolean {
  return total > pier.end;
}

/** A deal's readings, one for each value. */
export function choicesOf(game: Game, cards: Deal): Reading[] {
  return distinct(game.readings(cards));
}
