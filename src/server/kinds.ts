import type { Message } from '../protocol/messages.ts';
import { CLASS } from './classes/pupils.ts';
import { FRIENDS } from './friends/friends.ts';
import type { Kind } from './room/kind.ts';
import { makeMove } from './room/moves.ts';
import type { Change, Room } from './room/room.ts';
import { memberWithKey, once } from './room/room.ts';

const KINDS = { table: FRIENDS, class: CLASS };

export function kindOf(room: Room): Kind<Room> {
  return KINDS[room.roster.kind] as Kind<Room>;
}

/** A member's move at their table. */
export function move(key: string, message: Message<'move'>): Change {
  return (room, context) => {
    const member = memberWithKey(room, key);
    return member ? makeMove(room, member, message, kindOf(room), context) : 'not-allowed';
  };
}

export function act(key: string, { id, action }: Message<'act'>): Change {
  return (room, context) => {
    const member = memberWithKey(room, key);
    if (!member) return 'not-allowed';
    const change = () => (member.removed ? 'removed' : kindOf(room).act(room, member, action, context));
    return once(`${member.player.id} ${id}`, change)(room, context);
  };
}
