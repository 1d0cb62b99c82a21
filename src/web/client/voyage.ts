import { isInTables, PRODUCTS } from '../../arithmetic/facts.ts';
import { ISLANDS, type Island, isOpen, starName } from '../../coach/voyage.ts';
import { factsThatAre, type Knowledge } from '../../learning/knowledge.ts';
import { computerFor, type Player } from '../../table/players.ts';
import { type DeviceSource, earnStars, ownerOf } from './players.ts';

const hostId = ({ animal }: Island) => `island-${animal}`;

/** Who sits down at an island. Its animal's id is all that marks the game as part of the voyage. */
export function playersAt(island: Island, child: Player): Player[] {
  const [hostLevel, guestLevel] = island.levels;
  const host: Player = { id: hostId(island), animal: island.animal, computer: hostLevel };
  return [child, host, computerFor(2, [child, host], guestLevel)];
}

export function islandOf(players: readonly Player[]): Island | undefined {
  return ISLANDS.find((island) => players.some(({ id }) => id === hostId(island)));
}

export function factsAt({ tables }: Island, knowledge: Knowledge) {
  const all = PRODUCTS.filter((fact) => isInTables(fact, tables));
  return { all, known: factsThatAre('known', knowledge, all), nearly: factsThatAre('nearly', knowledge, all) };
}

/** Facts are learnt anywhere and may be forgotten again, so their stars are stored as soon as they are due. */
export function earnFactsStars(source: DeviceSource): void {
  const { stars = [], knowledge = {} } = ownerOf(source) ?? {};
  const due = ISLANDS.filter((island) => {
    const { all, known } = factsAt(island, knowledge);
    return isOpen(stars, island) && known.length === all.length;
  });
  earnStars(
    source,
    due.map((island) => starName(island, 'facts')),
  );
}
