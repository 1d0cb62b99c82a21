import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Card, Deal } from '../rules/cards.ts';
import type { Game } from '../rules/games.ts';

/** Gives a whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

/** The same picks for the same seed, on every device and in every release: teachers' links rely on it. */
export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plus(fnv1a(seed));
  // The generator's first outputs echo its seed, so seeds that are alike would begin alike.
  generator.jump();
  return (count) => uniformInt(generator, 0, count - 1);
}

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

function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
