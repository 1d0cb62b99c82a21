import { type Card, type Deal, RANKS, type Rank, rankOf, SUITS } from '../rules/cards.ts';
import { type Game, isOver } from '../rules/games.ts';
import type { Reading } from '../rules/readings.ts';
import { ascending } from './position.ts';

/** Deals that score alike. Suits never matter, so the sheet's 1,326 pairs are 66 kinds. */
export interface Kind {
  /** The group of each of its cards, in order. */
  groups: readonly number[];
  /** One for each value, lowest first. */
  readings: readonly Reading[];
  lowest: number;
  /** Its other values. */
  higher: readonly number[];
  /** Summed over some deals, it names the cards in them: a digit in base 5 for each group, with the face cards on top. */
  key: number;
}

/** How many cards of each group. A group is the ranks that score alike, as the face cards do on the sheet. */
export type Counts = readonly number[];

interface Census {
  groups: Rank[][];
  /** Lowest first, so a search can stop at the first kind that is over. */
  kinds: Kind[];
  /** Every total is a multiple of it. */
  step: number;
}

const known = new Map<Game, Census>();

export function censusOf(game: Game): Census {
  const census = known.get(game) ?? takeCensus(game);
  known.set(game, census);
  return census;
}

function takeCensus(game: Game): Census {
  const readingsOf = (ranks: readonly Rank[]) =>
    ascending(game, ranks.map((rank, place) => `${rank}${SUITS[place]}`) as unknown as Deal);

  const alike = new Map<string, Rank[]>();
  for (const rank of RANKS.filter((each) => game.deck.includes(`${each}S`))) {
    const values = readingsOf([rank, ...Array<Rank>(game.deal - 1).fill('2')]).map(({ value }) => value);
    alike.set(`${values}`, [...(alike.get(`${values}`) ?? []), rank]);
  }
  const groups = [...alike.values()];

  let deals: number[][] = [[]];
  for (let card = 0; card < game.deal; card++) {
    deals = deals.flatMap((deal) => [...groups.keys()].slice(deal.at(-1)).map((group) => [...deal, group]));
  }
  const kinds = deals.map((deal) => {
    const readings = readingsOf(deal.map((group) => groups[group]?.[0] as Rank));
    const [lowest = 0, ...higher] = readings.map(({ value }) => value);
    const key = deal.reduce((sum, group) => sum + 5 ** group, 0);
    return { groups: deal, readings, lowest, higher, key };
  });
  const step = kinds.flatMap(({ lowest, higher }) => [lowest, ...higher]).reduce(commonFactor);
  return { groups, kinds: kinds.sort((a, b) => a.lowest - b.lowest), step };
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

export function countGroups(game: Game, cards: readonly Card[]): number[] {
  const ranks = cards.map(rankOf);
  return censusOf(game).groups.map((group) => ranks.filter((rank) => group.includes(rank)).length);
}

/** How many unordered deals of this kind the cards can make. */
export function dealsOfKind(counts: Counts, { groups }: Kind): number {
  let ways = counts[groups[0] as number] as number;
  let orders = 1;
  for (let card = 1, alike = 0; card < groups.length && ways > 0; card++) {
    const group = groups[card] as number;
    alike = group === groups[card - 1] ? alike + 1 : 0;
    ways *= (counts[group] as number) - alike;
    orders *= alike + 1;
  }
  return ways / orders;
}

export function dealsAmong({ deal }: Game, cards: number): number {
  let ways = 1;
  for (let taken = 0; taken < deal; taken++) ways = (ways * (cards - taken)) / (taken + 1);
  return ways;
}

/** Of the unordered deals that a deck could give, how many go over however they are read. */
export interface Risk {
  over: number;
  of: number;
}

export function riskOf(game: Game, total: number, deck: readonly Card[]): Risk {
  const counts = countGroups(game, deck);
  const tooBig = censusOf(game).kinds.filter(({ lowest }) => isOver(game, total + lowest));
  return { over: tooBig.reduce((all, kind) => all + dealsOfKind(counts, kind), 0), of: dealsAmong(game, deck.length) };
}
