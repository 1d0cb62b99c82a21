import type { Order } from '../../protocol/messages.ts';
import { cleanName } from '../../table/players.ts';
import { answerClaim, arrive, isFull, named } from './joining.ts';
import { backToLobby, endLesson, startTables } from './lessons.ts';
import { amend, amendMember, type Change, type Member, type Moment, memberWithId, once, type Room } from './room.ts';
import { dismiss, relabel, standIn } from './tables.ts';

type Outcome = ReturnType<Change>;
type Lasting = Exclude<Order, { type: 'delete' }>;

/** A teacher's order. Whoever calls this has checked the secret. */
export function teach(id: string, order: Lasting): Change {
  return once(`teacher ${id}`, (room, moment) => obey(room, order, moment));
}

function obey(room: Room, order: Lasting, moment: Moment): Outcome {
  const { members, phase, claims } = room.roster;
  const { at } = moment;
  const withPupil = (id: string, change: (pupil: Member) => Outcome) => {
    const pupil = memberWithId(room, id);
    return pupil ? change(pupil) : 'no-such-person';
  };

  switch (order.type) {
    case 'settings':
      return amend(room, { settings: order.settings });
    case 'names':
      return renameAll(amend(room, { namesAllowed: order.allowed }), at);
    case 'help': {
      const { pupil, level: help } = order;
      if (pupil !== undefined) return withPupil(pupil, () => amendMember(room, pupil, { help }));
      return amend(room, { help, members: members.map((member) => ({ ...member, help })) });
    }
    case 'rename':
      return withPupil(order.pupil, (pupil) => {
        const renamed = named(room, { ...pupil, givenName: cleanName(order.name) });
        return relabel(amendMember(room, order.pupil, renamed), renamed, at);
      });
    case 'remove': {
      const unclaimed = amend(room, { claims: claims.filter(({ pupil }) => pupil !== order.pupil) });
      return withPupil(order.pupil, (pupil) => dismiss(unclaimed, pupil, 'removed', moment));
    }
    case 'let-back':
      return withPupil(order.pupil, (pupil) => letBack(room, pupil, moment));
    case 'answer-claim':
      return answerClaim(room, order.claim, order.approved, moment);
    case 'lock':
      return amend(room, { locked: order.locked });
    case 'start':
      return startTables(order.tables, order.sameDeal ?? false)(room, moment);
    case 'pause':
      if (order.paused && phase !== 'playing') return 'not-now';
      return amend(room, { paused: order.paused, resumedAt: at });
    case 'finish-turn':
    case 'fill-in':
      return withPupil(order.pupil, (pupil) => {
        const after = standIn(room, pupil, order.type === 'fill-in' ? 'until-back' : 'turn', at);
        return after === room ? 'not-now' : after;
      });
    case 'end-lesson':
      return endLesson(room);
    case 'new-lesson':
      return phase === 'playing' ? 'not-now' : backToLobby(room);
  }
}

function letBack(room: Room, pupil: Member, moment: Moment): Outcome {
  if (!pupil.gone) return room;
  if (isFull(room)) return 'full';
  const back = amendMember(room, pupil.player.id, { gone: undefined });
  return moment.isHere(pupil.player.id) ? arrive(back, pupil.key, moment) : back;
}

/** Names everyone afresh in order of arrival, so that the numbers that tell them apart start from the first. */
function renameAll(before: Room, at: number): Room {
  let room = amend(before, { members: [] });
  for (const member of before.roster.members) {
    const renamed = named(room, member);
    room = amend(room, { members: [...room.roster.members, renamed] });
    const changed = renamed.player.name !== member.player.name || renamed.player.number !== member.player.number;
    if (changed) room = relabel(room, renamed, at);
  }
  return room;
}
