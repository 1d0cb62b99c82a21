import { faultInGrouping } from '../../classroom/grouping.ts';
import type { Order } from '../../protocol/messages.ts';
import { type Change, type ChangeResult, type Context, memberWithId, once, updateRoster } from '../room/room.ts';
import { standIn } from '../room/tables.ts';
import { followRows, withAliases } from './changes.ts';
import type { ClassMember, ClassRoom } from './class-room.ts';
import { inClass } from './class-room.ts';
import { setHomework, withdrawHomework } from './homework.ts';
import { backToLobby, endLesson, startTables, startWholeClass } from './lessons.ts';
import { markAbsent } from './seating.ts';
import { answerClaim, replacePersonalCode } from './signing-in.ts';
import { moveWholeClass } from './whole-class.ts';

type Lasting = Exclude<Order, { type: 'delete' }>;

/** A teacher's order. Whoever calls this has checked the secret. */
export function teach(id: string, order: Lasting): Change {
  return once(
    `teacher ${id}`,
    inClass((room, context) => applyOrder(room, order, context)),
  );
}

function applyOrder(room: ClassRoom, order: Lasting, context: Context): ChangeResult {
  const { members, phase } = room.roster;
  const { at } = context;
  const withPupil = (id: string, change: (pupil: ClassMember) => ChangeResult) => {
    const pupil = memberWithId(room, id);
    return pupil ? change(pupil) : 'no-such-person';
  };

  switch (order.type) {
    case 'settings':
      return updateRoster(room, { settings: order.settings });
    case 'names':
      return followRows(
        room,
        updateRoster(room, { namesAllowed: order.allowed, members: withAliases(members, order.allowed) }),
        context,
      );
    case 'cards':
      return updateRoster(room, { cards: order.on });
    case 'new-card':
      return withPupil(order.pupil, (pupil) => replacePersonalCode(room, pupil));
    case 'absent':
      return withPupil(order.pupil, (pupil) => markAbsent(room, pupil, order.absent, context));
    case 'answer-claim':
      return answerClaim(room, order, context);
    case 'lock':
      return updateRoster(room, { locked: order.locked });
    case 'arrange': {
      const { tables, sameDeal } = order;
      return faultInGrouping(tables) ?? updateRoster(room, { plan: { tables, sameDeal } });
    }
    case 'start':
      return startTables(room, order.tables, order.sameDeal, context);
    case 'start-whole-class':
      return startWholeClass(room, order.game, context);
    case 'whole-class':
      return moveWholeClass(room, order.step, order.move, context);
    case 'pause':
      if (order.paused && phase !== 'playing') return 'not-now';
      return updateRoster(room, { paused: order.paused, resumedAt: at });
    case 'finish-turn':
    case 'fill-in':
      return withPupil(order.pupil, (pupil) => {
        const after = standIn(room, pupil, order.type === 'fill-in' ? 'until-back' : 'turn', context);
        return after === room ? 'not-now' : after;
      });
    case 'set-homework':
      return setHomework(room, order.homework);
    case 'withdraw-homework':
      return withdrawHomework(room, order.homework);
    case 'end-lesson':
      return endLesson(room);
    case 'new-lesson':
      return phase === 'playing' ? 'not-now' : backToLobby(room);
  }
}
