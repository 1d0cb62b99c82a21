import { pickFrom, type Random, seededRandom } from '../coach/seeds.ts';
import { type Card, DECK, type Pair, type Rank, rankOf } from '../rules/cards.ts';
import type { Roll } from '../rules/dice.ts';
import type { Three } from './players.ts';

/** Cards are drawn only when they are dealt, so there is no deck order to leak. */
export interface Chance {
  roll(): Roll;
  draw(unseen: readonly Card[]): Card;
}

export function chanceFrom(random: Random): Chance {
  return { roll: () => [random(6) + 1, random(6) + 1], draw: (unseen) => pickFrom(unseen, random) };
}

export function seededChance(seed: string): Chance {
  return chanceFrom(seededRandom(seed));
}

/** Gives the listed rolls and cards in order, and then whatever `afterwards` gives. */
export function stackedChance(rolls: readonly Roll[], cards: readonly Card[], afterwards: Chance): Chance {
  const rollsLeft = [...rolls];
  const cardsLeft = [...cards];
  return {
    roll: () => rollsLeft.shift() ?? afterwards.roll(),
    draw: (unseen) => cardsLeft.shift() ?? afterwards.draw(unseen),
  };
}

export function drawPair(unseen: readonly Card[], chance: Chance): Pair {
  const first = chance.draw(unseen);
  return [first, chance.draw(unseen.filter((card) => card !== first))];
}

/** Two cards for each seat, in seat order, from a full deck. */
export function drawDeal(chance: Chance): Three<Pair> {
  let unseen = DECK;
  const next = () => {
    const pair = drawPair(unseen, chance);
    unseen = unseen.filter((card) => !pair.includes(card));
    return pair;
  };
  return [next(), next(), next()];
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
