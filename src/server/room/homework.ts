import { readHandIn } from '../../classroom/homework/hand-in.ts';
import type { Order } from '../../protocol/messages.ts';
import { addToList, pupilCalled } from './pupils.ts';
import { type Change, isClass, memberWithId } from './room.ts';
import { OWN_WORK, withWork } from './work.ts';

/** Stores those of a hand-in's attempts that the class does not have. Whoever calls this has checked the secret. */
export function addHandIn(
  { payload, to }: Extract<Order, { type: 'hand-in' }>,
  isStored: (id: string) => boolean,
): Change {
  const read = readHandIn(payload);
  return (before, context) => {
    if (!isClass(before) || !read.ok) return 'bad-message';
    const attempts = read.handIn.attempts
      .filter(({ id }) => !isStored(id))
      .map((attempt) => ({ ...attempt, at: Math.min(attempt.at, context.at) }));
    if (attempts.length === 0) return before;

    const room = 'name' in to && !pupilCalled(before, to.name) ? addToList(before, [to.name], context) : before;
    if (typeof room === 'string' || !isClass(room)) return room;
    const pupil = 'name' in to ? pupilCalled(room, to.name) : memberWithId(room, to.pupil);
    return pupil ? withWork(room, pupil.player.id, attempts, OWN_WORK) : 'no-such-person';
  };
}
