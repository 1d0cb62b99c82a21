import { MAX_CLASS_SIZE } from '../../learning/roster.ts';
import { arrive, claim, giveKey, isFull, named } from './joining.ts';
import {
  type Change,
  type ChangeResult,
  type ClassMember,
  type ClassRoom,
  type Context,
  claimWithKey,
  type IsHere,
  isClass,
  type Member,
  memberWithId,
  memberWithKey,
  type Room,
  staying,
  TEACHER,
  updateMember,
  updateRoster,
} from './room.ts';
import { dismiss, relabel } from './tables.ts';

/** Each is kept for as long as the class is. These allow for several in every lesson of a year. */
const MAX_CORRECTIONS = 2000;
const MAX_MERGED = 4 * MAX_CLASS_SIZE;
/** A tab may stay signed in for weeks, and a wrong tap must not carry off all of that. */
const LONGEST_SPAN_MS = 8 * 3600_000;

/** `instead` is the key that the device had under a wrong name. */
export function signIn(key: string, id: string, { byCard, instead }: { byCard: boolean; instead?: string }): Change {
  return (room, context) => {
    const known = memberWithKey(room, key);
    if (known) return known.player.id === id ? room : 'not-allowed';
    const member = staying(room).find(({ player }) => player.id === id);
    if (!member) return 'no-such-person';
    if (!byCard && needsApproval(room, member, context.isHere)) return claim(key, id)(room, context);
    if (instead && isClass(room) && 'since' in member) return correct(room, instead, member, key, context);
    return giveKey(room, member, key, context.at);
  };
}

/** A request that nobody is there to answer would lock a child out. */
function needsApproval(room: Room, member: Member, isHere: IsHere): boolean {
  if (!isClass(room)) return staying(room).some(({ player }) => isHere(player.id));
  const { cards, locked } = room.roster;
  if (cards || (locked && isHere(member.player.id))) return true;
  return !('listed' in member && member.listed) && isHere(TEACHER);
}

/** The device that had `wrongKey` is really `to`'s. It goes on with `key`, and takes along its seat and its attempts. */
export function correct(
  room: ClassRoom,
  wrongKey: string,
  to: ClassMember,
  key: string,
  context: Context,
): ChangeResult {
  const { at } = context;
  const holder = memberWithKey(room, wrongKey);
  const from = holder ?? room.roster.members.find(({ former }) => former?.key === wrongKey);
  if (!from || from.gone || from.player.id === to.player.id) return giveKey(room, to, key, at);
  if (room.roster.corrections.length >= MAX_CORRECTIONS) return 'full';

  const span = holder ? { since: from.since, until: at } : (from.former ?? { since: at, until: at });
  const { until } = span;
  const since = Math.max(span.since, until - LONGEST_SPAN_MS);
  // A second wrong tap in a row takes along what the first had moved.
  const earlier = room.roster.corrections.map((each) =>
    each.to === from.player.id && each.until === span.since ? { ...each, to: to.player.id } : each,
  );
  const corrections = [...earlier, { from: from.player.id, to: to.player.id, since, until }];
  const corrected = updateRoster(room, { corrections });
  if (holder) return moveDevice(corrected, from, to, key, context);
  return giveKey(updateMember(corrected, from.player.id, { former: undefined }), to, key, at);
}

/** From now on `pupil`'s whole record counts as `into`'s. Of their two devices, the one that came in last stays. */
export function merge(room: ClassRoom, pupil: ClassMember, into: ClassMember, context: Context): ChangeResult {
  if (pupil === into || into.gone) return 'not-now';
  if (room.roster.members.filter(({ merged }) => merged).length >= MAX_MERGED) return 'full';
  const { id } = pupil.player;
  const [isHere, otherIsHere] = [context.isHere(id), context.isHere(into.player.id)];
  const key = !pupil.gone && (isHere === otherIsHere ? pupil.since >= into.since : isHere) ? pupil.key : '';
  const moved = key ? moveDevice(room, pupil, into, key, context) : room;
  const claims = room.roster.claims.filter((each) => each.pupil !== id);
  const left = dismiss(updateRoster(moved, { claims }), memberWithId(moved, id) ?? pupil, 'merged', context);
  const merged = updateMember(left, id, { key: '', merged: { into: into.player.id, at: context.at, key } });
  return updateMember(merged, into.player.id, { listed: into.listed || pupil.listed });
}

export function unmerge(room: ClassRoom, id: string, context: Context): ChangeResult {
  const row = memberWithId(room, id);
  if (!row?.merged) return row ? room : 'no-such-person';
  if (isFull(room)) return 'full';
  const { key, at } = row.merged;
  const pupil = named(room, { ...row, gone: undefined, merged: undefined });
  const restored = updateMember(room, id, pupil);
  const into = memberWithId(room, row.merged.into);
  if (!key || into?.key !== key || into.gone || context.at - at > LONGEST_SPAN_MS) return restored;

  // Undone the same day: each device goes back to its own row.
  const corrected = correct(restored, key, pupil, key, context);
  const { former } = into;
  if (typeof corrected === 'string' || !isClass(corrected) || former?.until !== at) return corrected;
  // The other device may have asked for another place since.
  if (memberWithKey(corrected, former.key) ?? claimWithKey(corrected, former.key)) return corrected;
  return updateMember(corrected, into.player.id, { key: former.key, since: former.since, former: undefined });
}

/** The child at the device carries on with the hand that they were playing, under the other name. */
function moveDevice(before: ClassRoom, from: ClassMember, to: ClassMember, key: string, context: Context): ClassRoom {
  let room = giveKey(updateMember(before, from.player.id, { key: '', beside: undefined }), to, key, context.at);
  room = updateMember(room, to.player.id, { beside: from.beside });
  if (from.table === null) return context.isHere(from.player.id) ? (arrive(room, key, context) as ClassRoom) : room;
  room = updateMember(dismiss(room, to, undefined, context), to.player.id, { table: from.table });
  return updateMember(relabel(room, from, context.at, to.player), from.player.id, { table: null });
}
