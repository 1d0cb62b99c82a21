import { MAX_CLASS_SIZE } from '../../learning/roster.ts';
import { newId, securePick } from '../secrets.ts';
import type { Claim, IsHere, Room } from './room.ts';
import { updateMember, updateRoster } from './room.ts';

/** Notes that a device waits to be let in. */
export function addClaim<In extends Room>(room: In, claim: Omit<Claim, 'id' | 'number'>): In {
  const { claims } = room.roster;
  const isRepeat = ({ key, player, isNew }: Claim) =>
    key === claim.key && (isNew ? claim.isNew : player.id === claim.player.id);
  if (claims.some(isRepeat)) return room;
  const others = claims.filter(({ key }) => key !== claim.key).slice(1 - MAX_CLASS_SIZE);
  let number = 10 + securePick(90);
  while (others.some((each) => each.number === number)) number++;
  return updateRoster(room, { claims: [...others, { ...claim, id: newId(), number }] });
}

export function dropClaims<In extends Room>(room: In, isDone: (claim: Claim) => boolean): In {
  return updateRoster(room, { claims: room.roster.claims.filter((claim) => !isDone(claim)) });
}

/** Gives a member's place to a device, and takes it from any other. */
export function giveKey<In extends Room>(room: In, id: string, key: string): In {
  return updateMember(
    dropClaims(room, (claim) => claim.player.id === id || claim.key === key),
    id,
    { key },
  );
}

/** Approving a device that has gone would take the place from the old one and give it to nobody. */
export function openClaims({ roster: { claims } }: Room, isHere: IsHere) {
  return claims.filter(({ id }) => isHere(id)).map(({ id, number, player, isNew }) => ({ id, number, player, isNew }));
}
