import type { Person, Place, PlayerView } from '../../protocol/views.ts';
import type { IsHere, Member, Room } from './room.ts';
import { seen, wantsSeat } from './room.ts';
import { chairHeldBy } from './tables.ts';

// Each view names its fields one by one, so that nothing added to a room reaches a screen by accident.

export function personOf(member: Member, isHere: IsHere): Person {
  return { player: seen(member), away: !isHere(member.player.id) };
}

/** What a player sees in any room. `company` are the people whom they may see. */
export function seatedView(room: Room, me: Member, company: readonly Member[], isHere: IsHere): PlayerView {
  const { kind, phase, settings } = room.roster;
  return {
    role: 'player',
    code: room.code,
    kind,
    phase,
    paused: false,
    settings,
    me: seen(me),
    people: company.map((other) => ({ place: placeOf(room, other), ...personOf(other, isHere) })),
    host: null,
    claims: [],
    table: null,
  };
}

export function placeOf(room: Room, member: Member): Place {
  if (chairHeldBy(room, member) !== undefined) return 'playing';
  return wantsSeat(member) ? 'waiting' : 'watching';
}
