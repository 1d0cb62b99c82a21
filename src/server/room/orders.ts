import { MAX_CLASS_NAME_LENGTH } from '../../classroom/class.ts';
import { faultInGrouping } from '../../classroom/grouping.ts';
import type { Order } from '../../protocol/messages.ts';
import { cleanName } from '../../table/players.ts';
import { correct, merge, unmerge } from './identity.ts';
import { answerClaim, named, newCard } from './joining.ts';
import { backToLobby, endLesson, startTables, startWholeClass } from './lessons.ts';
import { addToList, letBack, markAbsent, useCards } from './pupils.ts';
import {
  type Change,
  type ChangeResult,
  type ClassRoom,
  type Context,
  isClass,
  type Member,
  memberWithId,
  once,
  updateMember,
  updateRoster,
} from './room.ts';
import { dismiss, relabel, standIn } from './tables.ts';
import { moveWholeClass } from './whole-class.ts';

type Lasting = Exclude<Order, { type: 'delete' | 'erase' | 'hand-in' }>;

/** A teacher's order. Whoever calls this has checked the secret. */
export function teach(id: string, order: Lasting): Change {
  return once(`teacher ${id}`, (room, context) => (isClass(room) ? applyOrder(room, order, context) : 'not-allowed'));
}

function applyOrder(room: ClassRoom, order: Lasting, context: Context): ChangeResult {
  const { members, phase, claims } = room.roster;
  const { at } = context;
  const withPupil = (id: string, change: (pupil: Member<ClassRoom>) => ChangeResult) => {
    const pupil = memberWithId(room, id);
    return pupil && !pupil.merged ? change(pupil) : 'no-such-person';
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
    case 'times-tables': {
      const { pupil, tables: timesTables } = order;
      if (pupil !== undefined) return withPupil(pupil, () => updateMember(room, pupil, { timesTables }));
      return updateRoster(room, { timesTables, members: members.map((member) => ({ ...member, timesTables })) });
    }
    case 'name-class':
      return updateRoster(room, { name: cleanName(order.name, MAX_CLASS_NAME_LENGTH) });
    case 'list':
      return addToList(room, order.names, context);
    case 'cards':
      return useCards(room, order.on);
    case 'new-card':
      // Whoever found the old card is put out too.
      return withPupil(order.pupil, () => updateMember(room, order.pupil, { card: newCard(room), key: '' }));
    case 'absent':
      return withPupil(order.pupil, (pupil) => markAbsent(room, pupil, order.absent, context));
    case 'reassign':
      return withPupil(order.pupil, ({ key, gone }) =>
        withPupil(order.to, (to) => (key && !gone && !to.gone ? correct(room, key, to, key, context) : 'not-now')),
      );
    case 'merge':
      return withPupil(order.pupil, (pupil) => withPupil(order.into, (into) => merge(room, pupil, into, context)));
    case 'unmerge':
      return unmerge(room, order.pupil, context);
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
    case 'arrange': {
      const { tables, sameDeal } = order;
      return faultInGrouping(tables) ?? updateRoster(room, { plan: { tables, sameDeal } });
    }
    case 'start':
      return startTables(room, order.tables, order.sameDeal, context);
    case 'start-whole-class':
      return startWholeClass(room, context);
    case 'whole-class':
      return moveWholeClass(room, order.step, order.move, context);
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
