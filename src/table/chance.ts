import type { Random } from '../coach/random.ts';
import { pickFrom } from '../coach/random.ts';
import type { Deal } from '../rules/cards.ts';
import { type Card, deckWithout, type Rank, rankOf } from '../rules/cards.ts';
import type { Roll } from '../rules/dice.ts';
import type { Game } from '../rules/games.ts';
import type { Three } from './players.ts';
import { perChair } from './players.ts';

/** Cards are drawn only when they are dealt, so there is no deck order to leak. */
export interface Chance {
  roll(): Roll;
  draw(unseen: readonly Card[]): Card;
  /** For a table whose first deal is fixed by a seed. Few are, so a page fetches the generator only then. */
  seeded?(seed: string): Chance;
}

export function chanceFrom(random: Random): Chance {
  return { roll: () => [random(6) + 1, random(6) + 1], draw: (unseen) => pickFrom(unseen, random) };
}

/** Gives the listed rolls and cards in order, and then whatever `afterwards` gives. */
export function stackedChance(rolls: readonly Roll[], cards: readonly Card[], afterwards: Chance): Chance {
  const rollsLeft = [...rolls];
  const cardsLeft = [...cards];
  return {
    ...afterwards,
    roll: () => rollsLeft.shift() ?? afterwards.roll(),
    draw: (unseen) => cardsLeft.shift() ?? afterwards.draw(unseen),
  };
}

/** One deal of `game`. */
export function drawCards(game: Game, unseen: readonly Card[], chance: Chance): Deal {
  const cards: Card[] = [];
  while (cards.length < game.deal) cards.push(chance.draw(deckWithout(cards, unseen)));
  return cards as unknown as Deal;
}

/** A deal for each seat, in seat order, from a full deck. */
export function drawDeal(game: Game, chance: Chance): Three<Deal> {
  let unseen = game.deck;
  return perChair(() => {
    const cards = drawCards(game, unseen, chance);
    unseen = deckWithout(cards, unseen);
    return cards;
  });
}

/** Unseen cards of the given ranks, or `undefined` if that would need a fifth card of a rank. */
export function cardsOfRanks(ranks: readonly Rank[], unseen: readonly Card[]): Card[] | undefined {
  const cards: Card[] = [];
  for (const rank of ranks) {
    const card = unseen.find((free) => rankOf(free) === rank && !cards.includes(free));
    if (!card) return undefined;
    cards.push(card);
  }
  return cards;
}
