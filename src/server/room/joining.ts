import { MAX_CLASS_SIZE } from '../../classroom/grouping.ts';
import { NO_TOTALS } from '../../classroom/totals.ts';
import { MAX_AT_TABLE } from '../../protocol/limits.ts';
import { newToken } from '../../protocol/tokens.ts';
import type { RoomKind } from '../../protocol/views.ts';
import { type Animal, cleanName, toldApart } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import { newId, securePick } from '../secrets.ts';
import { closeForgottenLesson } from './lessons.ts';
import {
  amend,
  amendMember,
  type Change,
  type Member,
  type Moment,
  memberWithId,
  memberWithKey,
  type Room,
  staying,
} from './room.ts';
import { placeLatePupil, settle, takeChairBack } from './tables.ts';

interface Newcomer {
  animal: Animal;
  name?: string;
}

export function emptyRoom(code: string, kind: RoomKind, settings: Settings): Room {
  return {
    code,
    revision: 0,
    touchedAt: 0,
    games: [],
    totals: NO_TOTALS,
    unsaved: [],
    roster: {
      kind,
      settings,
      phase: 'lobby',
      paused: false,
      resumedAt: 0,
      locked: false,
      namesAllowed: true,
      help: 'self',
      projectorKey: newToken(),
      seed: null,
      members: [],
      claims: [],
      tables: [],
      lessons: [],
      done: [],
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
    if (room.roster.locked) return 'locked';
    return isFull(room) ? 'full' : admit(room, key, newcomer);
  };
}

export function admit(room: Room, key: string, { animal, name = '' }: Newcomer): Room {
  const { kind, phase, members, claims, namesAllowed, help } = room.roster;
  const lateToTable = kind === 'table' && phase === 'playing';
  const member = named(room, {
    player: { id: newId(), animal },
    key,
    typedName: namesAllowed ? cleanName(name) : '',
    help,
    table: lateToTable ? 0 : null,
    wantsSeat: !lateToTable,
  });
  // Those who have gone are remembered, but coming and going must not grow a roster without end.
  const forgotten = members.filter(({ gone }) => gone).slice(0, -capacity(room));
  return amend(room, {
    members: [...members.filter((other) => other.key !== key && !forgotten.includes(other)), member],
    claims: claims.filter((claim) => claim.key !== key),
  });
}

/** The member under the name that they now go by, numbered if someone else has it. */
export function named(room: Room, member: Member): Member {
  const { kind, members, namesAllowed } = room.roster;
  const { id, animal } = member.player;
  const name = member.givenName ?? (namesAllowed ? member.typedName : '');
  // A removed pupil is still in the report, and may be let back in.
  const others = (kind === 'class' ? members : staying(room)).map(({ player }) => player);
  return { ...member, player: toldApart(name ? { id, animal, name } : { id, animal }, others) };
}

/** What follows from a member's device connecting: their chair is theirs again, or they are found one. */
export function arrive(before: Room, key: string, { at, isHere }: Moment): Room {
  const room = closeForgottenLesson(before, at);
  const member = memberWithKey(room, key);
  if (!member || member.gone || room.roster.phase !== 'playing') return room;
  const moment = { at, isHere: (id: string) => id === member.player.id || isHere(id) };
  if (member.table === null) return placeLatePupil(room, member, moment);
  return settle(takeChairBack(room, member, at), member.table, moment);
}

export function claim(key: string, pupil: string): Change {
  return (room) => {
    const { kind, claims } = room.roster;
    if (kind !== 'class') return 'not-allowed';
    const known = memberWithKey(room, key);
    if (known) return known.player.id === pupil ? room : 'not-allowed';
    if (claims.some((each) => each.key === key && each.pupil === pupil)) return room;
    if (!staying(room).some(({ player }) => player.id === pupil)) return 'no-such-person';

    const others = claims.filter((each) => each.key !== key).slice(1 - MAX_CLASS_SIZE);
    let number = 10 + securePick(90);
    while (others.some((each) => each.number === number)) number++;
    return amend(room, { claims: [...others, { id: newId(), key, pupil, number }] });
  };
}

export function answerClaim(room: Room, id: string, approved: boolean, moment: Moment): ReturnType<Change> {
  const { claims } = room.roster;
  const asked = claims.find((each) => each.id === id);
  if (!asked || !approved) return amend(room, { claims: claims.filter((each) => each !== asked) });
  if (!memberWithId(room, asked.pupil)) return 'no-such-person';
  const answered = amend(room, { claims: claims.filter(({ pupil }) => pupil !== asked.pupil) });
  return arrive(amendMember(answered, asked.pupil, { key: asked.key }), asked.key, moment);
}
