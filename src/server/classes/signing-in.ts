import { DAY_MS } from '../../arithmetic/fields.ts';
import { giveTo, MAX_ROWS, MAX_SOURCES, merge } from '../../classroom/class.ts';
import { toldApart } from '../../learning/names.ts';
import { childrenLike, isListed, MAX_CLASS_SIZE } from '../../learning/roster.ts';
import { countedFor } from '../../learning/sources.ts';
import type { Order } from '../../protocol/messages.ts';
import type { Player } from '../../table/players.ts';
import { cleanName } from '../../table/players.ts';
import { addClaim, dropClaims, giveKey } from '../room/claims.ts';
import type { Kind } from '../room/kind.ts';
import type { ChangeResult, Claim, Context } from '../room/room.ts';
import {
  claimWithKey,
  memberWithId,
  memberWithKey,
  seen,
  staying,
  TEACHER,
  updateMember,
  updateRoster,
} from '../room/room.ts';
import { personOf } from '../room/views.ts';
import { newId } from '../secrets.ts';
import { changeRecord, newPersonalCode, withSeats } from './changes.ts';
import type { ClassMember, ClassRoom } from './class-room.ts';
import { sourceIdOf, withSources } from './class-room.ts';
import { arrive } from './seating.ts';

/** A shared device that is passed back and forth all day comes nowhere near this. */
const SIGN_INS_A_DAY = 200;

// A class's code is projected and lasts all year, so by itself it opens nothing unless the teacher is there.

export const preview: Kind<ClassRoom>['preview'] = (room, { devices, name = '' }, isHere) => {
  const { namesAllowed, locked, cards } = room.roster;
  const open = isHere(TEACHER);
  const people = (pupils: ClassMember[]) => pupils.map((pupil) => personOf(pupil, isHere));
  const shown = open && !cards ? staying(room) : [];
  const known = cards ? [] : usersOf(room, devices);
  return {
    code: room.code,
    kind: 'class',
    name: open || known.length > 0 ? room.roster.name : '',
    namesAllowed,
    locked,
    cards,
    open,
    known: people(known),
    list: people(shown.filter(isListed)),
    others: people(shown.filter((pupil) => !isListed(pupil))),
    namesakes: namesAllowed ? people(childrenLike(name, shown).map(({ child }) => child)) : [],
  };
};

/** The pupils who have signed in on a device. */
function usersOf(room: ClassRoom, devices: readonly string[]): ClassMember[] {
  const users = new Set<string | null>();
  for (const { kind, device, child, deletedAt } of devices.length > 0 ? room.sources.values() : []) {
    if (kind === 'sign-in' && !deletedAt && devices.includes(device)) users.add(child);
  }
  return staying(room).filter(({ player }) => users.has(player.id));
}

/** How the id of a row begins if this sign-in made it, so that a repeat makes no second one. */
const rowPrefixOf = (key: string) => key.slice(0, 8);

export const join: Kind<ClassRoom>['join'] = (room, { key, devices }, { animal, name = '' }, context) => {
  const { locked, cards, namesAllowed } = room.roster;
  const player = { id: rowPrefixOf(key) + newId(), animal, name: (namesAllowed && cleanName(name)) || undefined };
  const made = room.roster.members.findLast((pupil) => pupil.player.id.startsWith(rowPrefixOf(key)));
  if (made?.removed) return 'removed';
  if (made?.key === key && made.player.name === player.name && made.player.animal === animal) return room;
  if (locked) return 'locked';
  if (!context.isHere(TEACHER)) return 'closed';
  const request = { key, device: devices[0], player, isNew: true };
  // With cards there is no list to look for oneself in, so only the teacher can say whether this is someone new.
  return cards ? addClaim(room, request) : letIn(room, request, context);
};

export const signIn: Kind<ClassRoom>['signIn'] = (room, { key, devices }, { id, byPersonalCode }, context) => {
  if (memberWithKey(room, key)?.player.id === id && !claimWithKey(room, key)) return room;
  const { locked, cards } = room.roster;
  const pupil = staying(room).find(({ player }) => player.id === id);
  const isKnown = pupil && (byPersonalCode || !cards) && usersOf(room, devices).includes(pupil);
  if (!isKnown && !context.isHere(TEACHER) && (!byPersonalCode || locked)) return locked ? 'locked' : 'closed';
  if (!pupil) return 'no-such-person';

  const request = { key, device: devices[0], player: seen(pupil), isNew: false };
  const isVouchedFor = isKnown || (!locked && (byPersonalCode || (isListed(pupil) && !cards)));
  return isVouchedFor ? letIn(room, request, context) : addClaim(room, request);
};

/** With `pupil`, the device gets that child's place, whoever it said it was. */
export function answerClaim(
  room: ClassRoom,
  { claim: id, approved, pupil }: Extract<Order, { type: 'answer-claim' }>,
  context: Context,
): ChangeResult {
  const claim = room.roster.claims.find((each) => each.id === id);
  if (!claim || !approved) return dropClaims(room, (each) => each === claim);
  const request = pupil ? { ...claim, player: { ...claim.player, id: pupil }, isNew: false } : claim;
  const after = letIn(room, request, context);
  return typeof after === 'string' ? after : arrive(after, claim.key, context);
}

/**
 * Gives a child's place to a sign-in. A new one begins a source. One that was under another name was a wrong tap,
 * and its source moves, with the seat that it had.
 */
function letIn(
  before: ClassRoom,
  { key, device = '', player, isNew }: Omit<Claim, 'id' | 'number'>,
  context: Context,
): ChangeResult<ClassRoom> {
  const { at } = context;
  const { id } = player;
  const source = before.sources.get(sourceIdOf(key));
  const wrong = memberWithId(before, source?.child ?? '');
  // A row that this sign-in made, under a mistyped name, goes with it.
  const wasMade =
    wrong &&
    !isListed(wrong) &&
    wrong.player.id.startsWith(rowPrefixOf(key)) &&
    countedFor(wrong.player.id, before.sources.values()).length === 1;
  const mistyped = wasMade ? wrong.player.id : undefined;
  let room = isNew ? addRow(before, player, at, mistyped) : before;
  if (typeof room === 'string') return room;
  if (staying(room).every((pupil) => pupil.player.id !== id)) return 'no-such-person';

  if (source?.deletedAt) return 'not-allowed';
  if (!source) {
    if (room.sources.size >= MAX_SOURCES) return 'full';
    const today = [...room.sources.values()].filter((each) => each.child === id && Math.abs(at - each.at) < DAY_MS);
    if (today.length >= SIGN_INS_A_DAY) return 'daily-limit';
    room = withSources(room, [{ id: sourceIdOf(key), kind: 'sign-in', child: id, device, at, changedAt: at }]);
  } else if (source.child !== id) {
    const move = mistyped ? merge(mistyped, id) : giveTo({ id }, [source.id]);
    const moved = changeRecord(updateMember(room, id, { key: '' }), move, context);
    if (typeof moved === 'string') return moved;
    room = moved;
  }
  return updateMember(giveKey(room, id, key), id, { absent: false });
}

/** The row that it is `replacing` is no namesake. */
function addRow(room: ClassRoom, player: Player, at: number, replacing: string | undefined): ChangeResult<ClassRoom> {
  const { members, merged, childSettings: settings } = room.roster;
  if (staying(room).length >= MAX_CLASS_SIZE || members.length + merged.length >= MAX_ROWS) return 'full';
  const others = members.map((pupil) => pupil.player).filter(({ id }) => id !== replacing);
  const row = { player: toldApart(player, others), settings, changedAt: at };
  return updateRoster(room, { members: withSeats(room, [...members, row]) });
}

/** Whoever found the old card is put out too, and their device is forgotten. */
export function replacePersonalCode(room: ClassRoom, { player: { id } }: ClassMember): ClassRoom {
  const used = [...room.sources.values()].filter(
    ({ kind, child, device }) => kind === 'sign-in' && child === id && device,
  );
  const card = newPersonalCode(room.roster.members.map((pupil) => pupil.card));
  return updateMember(
    withSources(
      room,
      used.map((source) => ({ ...source, device: '' })),
    ),
    id,
    { card, key: '' },
  );
}
