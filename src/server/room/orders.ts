import type { Order } from '../../protocol/messages.ts';
import { cleanName } from '../../table/players.ts';
import { answerClaim, arrive, isFull, named } from './joining.ts';
import { backToLobby, endLesson, startTables } from './lessons.ts';
import {
  type Change,
  type ClassRoom,
  type Context,
  isClass,
  type Member,
  memberWithId,
  type Outcome,
  once,
  updateMember,
  updateRoster,
} from './room.ts';
import { dismiss, relabel, standIn } from './tables.ts';

type Lasting = Exclude<Order, { type: 'delete' }>;

/** A teacher's order. Whoever calls this has checked the secret. */
export function teach(id: string, order: Lasting): Change {
  return once(`teacher ${id}`, (room, context) => (isClass(room) ? applyOrder(room, order, context) : 'not-allowed'));
}

function applyOrder(room: ClassRoom, order: Lasting, context: Context): Outcome {
  const { members, phase, claims } = room.roster;
  const { at } = context;
  const withPupil = (id: string, change: (pupil: Member<ClassRoom>) => Outcome) => {
    const pupil = memberWithId(room, id);
    return pupil ? change(pupil) : 'no-such-person';
  };

  switch (order.type) {
    case 'settings':
      return updateRoster(room, { settings: order.settings });
    case 'names':
      return renameAll(updateRoster(room, { namesAllowed: order.allowed }), at);
    case 'help': {
      const { pupil, level: help } = order;
      if (pupil !== undefined) return withPupil(pupil, () => updateMember(room, pupil, { help }));
      return updateRoster(room, { help, members: members.map((member) => ({ ...member, help })) });
    }
    case 'rename':
      return withPupil(order.pupil, (pupil) => {
        const renamed = named(room, { ...pupil, givenName: cleanName(order.name) });
        return relabel(updateMember(room, order.pupil, renamed), renamed, at);
      });
    case 'remove': {
      const unclaimed = updateRoster(room, { claims: claims.filter(({ pupil }) => pupil !== order.pupil) });
      return withPupil(order.pupil, (pupil) => dismiss(unclaimed, pupil, 'removed', context));
    }
    case 'let-back':
      return withPupil(order.pupil, (pupil) => letBack(room, pupil, context));
    case 'answer-claim':
      return answerClaim(room, order.claim, order.approved, context);
    case 'lock':
      return updateRoster(room, { locked: order.locked });
    case 'start':
      return startTables(room, order.tables, order.sameDeal ?? false, context);
    case 'pause':
      if (order.paused && phase !== 'playing') return 'not-now';
      return updateRoster(room, { paused: order.paused, resumedAt: at });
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

function letBack(room: ClassRoom, pupil: Member<ClassRoom>, context: Context): Outcome {
  if (!pupil.gone) return room;
  if (isFull(room)) return 'full';
  const back = updateMember(room, pupil.player.id, { gone: undefined });
  return context.isHere(pupil.player.id) ? arrive(back, pupil.key, context) : back;
}

/** Names everyone afresh in order of arrival, so that the numbers that tell them apart start from the first. */
function renameAll(before: ClassRoom, at: number): ClassRoom {
  let room = updateRoster(before, { members: [] });
  for (const member of before.roster.members) {
    const renamed = named(room, member);
    room = updateRoster(room, { members: [...room.roster.members, renamed] });
    const changed = renamed.player.name !== member.player.name || renamed.player.number !== member.player.number;
    if (changed) room = relabel(room, renamed, at);
  }
  return room;
}
