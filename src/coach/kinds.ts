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
}

/** How many cards of each group. A group is the ranks that score alike, as the face cards do on the sheet. */
export type Counts = readonly number[];

interface Census {
  groups: Rank[][];
  /** Lowest first, so a search can stop at the first kind that is over. */
  kinds: Kind[];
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
    return { groups: deal, readings, lowest: readings[0]?.value ?? 0 };
  });
  return { groups, kinds: kinds.sort((a, b) => a.lowest - b.lowest) };
}

export function countGroups(game: Game, cards: readonly Card[]): number[] {
  const ranks = cards.map(rankOf);
  return censusOf(game).groups.map((group) => ranks.filter((rank) => group.includes(rank)).length);
}

/** How many unordered deals of this kind the cards can make. */
export function dealsOfKind(counts: Counts, { groups }: Kind): number {
  let ways = 1;
  let taken = 0;
  for (let card = 0; card < groups.length; card++) {
    const group = groups[card] as number;
    taken = group === groups[card - 1] ? taken + 1 : 0;
    ways = (ways * Math.max(0, (counts[group] as number) - taken)) / (taken + 1);
  }
  return ways;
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
