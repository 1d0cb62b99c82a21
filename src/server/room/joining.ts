import * as v from 'valibot';
import { MAX_CLASS_SIZE } from '../../classroom/grouping.ts';
import { NO_TOTALS } from '../../classroom/totals.ts';
import { newToken } from '../../protocol/codes.ts';
import { MAX_AT_TABLE } from '../../protocol/limits.ts';
import { PupilDetailsSchema, type RoomKind } from '../../protocol/views.ts';
import { type Animal, cleanName, toldApart } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import { newId, securePick } from '../secrets.ts';
import { closeForgottenLesson } from './lessons.ts';
import {
  type Change,
  type ClassRoom,
  type Context,
  isClass,
  type Member,
  memberWithId,
  memberWithKey,
  type Outcome,
  type Room,
  staying,
  updateMember,
  updateRoster,
} from './room.ts';
import { placeLatePupil, settle, takeChairBack } from './tables.ts';

interface Newcomer {
  animal: Animal;
  name?: string;
}

export function emptyRoom(code: string, kind: RoomKind, settings: Settings): Room {
  const room = { code, revision: 0, touchedAt: 0, games: [], totals: NO_TOTALS, unsaved: [] };
  const shared = { settings, phase: 'lobby', members: [], tables: [], done: [] } as const;
  if (kind === 'table') return { ...room, roster: { kind, ...shared } };
  return {
    ...room,
    roster: {
      kind,
      ...shared,
      claims: [],
      lessons: [],
      paused: false,
      resumedAt: 0,
      locked: false,
      namesAllowed: true,
      help: 'self',
      projectorKey: newToken(),
      seed: null,
    },
  };
}

export function isFull(room: Room): boolean {
  return staying(room).length >= capacity(room);
}

function capacity({ roster }: Room): number {
  return roster.kind === 'class' ? MAX_CLASS_SIZE : MAX_AT_TABLE;
}

export function join(key: string, newcomer: Newcomer): Change {
  return (room) => {
    const known = memberWithKey(room, key);
    if (known?.gone === 'removed') return 'removed';
    if (known && !known.gone) return room;
    if (isClass(room) && room.roster.locked) return 'locked';
    return isFull(room) ? 'full' : admit(room, key, newcomer);
  };
}

export function admit(room: Room, key: string, { animal, name = '' }: Newcomer): Room {
  const typedName = allowsNames(room) ? cleanName(name) : '';
  const member = named(room, { player: { id: newId(), animal }, key, typedName, table: null });
  // Those who have gone are remembered, but coming and going must not grow a roster without end.
  const forgotten: Member[] = room.roster.members.filter(({ gone }) => gone).slice(0, -capacity(room));
  const isKept = (other: Member) => other.key !== key && !forgotten.includes(other);
  const { roster } = room;
  if (roster.kind === 'table') {
    const late = roster.phase === 'playing';
    const friend = { ...member, table: late ? 0 : null, wantsSeat: !late };
    return updateRoster(room, { members: [...roster.members.filter(isKept), friend] });
  }
  const pupil = { ...member, ...v.getDefaults(PupilDetailsSchema), help: roster.help };
  return updateRoster(room, {
    members: [...roster.members.filter(isKept), pupil],
    claims: roster.claims.filter((claim) => claim.key !== key),
  });
}

export function allowsNames({ roster }: Room): boolean {
  return roster.kind === 'table' || roster.namesAllowed;
}

/** The member under the name that they now go by, numbered if someone else has it. */
export function named<Who extends Pick<Member, 'player' | 'typedName'> & { givenName?: string }>(
  room: Room,
  member: Who,
): Who {
  const { id, animal } = member.player;
  const name = member.givenName ?? (allowsNames(room) ? member.typedName : '');
  // A removed pupil is still in the report, and may be let back in.
  const others = (isClass(room) ? room.roster.members : staying(room)).map(({ player }) => player);
  return { ...member, player: toldApart(name ? { id, animal, name } : { id, animal }, others) };
}

/** What follows from a member's device connecting: their chair is theirs again, or they are found one. */
export function arrive(before: Room, key: string, { at, isHere }: Context): Room {
  const room = isClass(before) ? closeForgottenLesson(before, at) : before;
  const member = memberWithKey(room, key);
  if (!member || member.gone || room.roster.phase !== 'playing') return room;
  const context = { at, isHere: (id: string) => id === member.player.id || isHere(id) };
  if (isClass(room) && member.table === null) return placeLatePupil(room, member, context);
  return settle(takeChairBack(room, member, at), member.table, context);
}

export function claim(key: string, pupil: string): Change {
  return (room) => {
    if (!isClass(room)) return 'not-allowed';
    const { claims } = room.roster;
    const known = memberWithKey(room, key);
    if (known) return known.player.id === pupil ? room : 'not-allowed';
    if (claims.some((each) => each.key === key && each.pupil === pupil)) return room;
    if (!staying(room).some(({ player }) => player.id === pupil)) return 'no-such-person';

    const others = claims.filter((each) => each.key !== key).slice(1 - MAX_CLASS_SIZE);
    let number = 10 + securePick(90);
    while (others.some((each) => each.number === number)) number++;
    return updateRoster(room, { claims: [...others, { id: newId(), key, pupil, number }] });
  };
}

export function answerClaim(room: ClassRoom, id: string, approved: boolean, context: Context): Outcome {
  const { claims } = room.roster;
  const asked = claims.find((each) => each.id === id);
  if (!asked || !approved) return updateRoster(room, { claims: claims.filter((each) => each !== asked) });
  if (!memberWithId(room, asked.pupil)) return 'no-such-person';
  const answered = updateRoster(room, { claims: claims.filter(({ pupil }) => pupil !== asked.pupil) });
  return arrive(updateMember(answered, asked.pupil, { key: asked.key }), asked.key, context);
}
