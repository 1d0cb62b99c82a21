import type { Card, Deal } from '../rules/cards.ts';
import type { Game } from '../rules/games.ts';

/** Gives a whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

export function pickFrom<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from');
  return item;
}

/** Takes one deal of `game` out of `deck`. */
export function takeDeal(game: Game, deck: Card[], random: Random): Deal {
  const take = () => {
    const card = pickFrom(deck, random);
    deck.splice(deck.indexOf(card), 1);
    return card;
  };
  return [take(), take(), ...Array.from({ length: game.deal - 2 }, take)];
}
