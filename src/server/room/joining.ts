import * as v from 'valibot';
import { NO_TOTALS } from '../../classroom/totals.ts';
import { folded } from '../../learning/name-cells.ts';
import { numbered, toldApart } from '../../learning/names.ts';
import { MAX_CLASS_SIZE } from '../../learning/roster.ts';
import { makeCard, newToken } from '../../protocol/codes.ts';
import { MAX_AT_TABLE } from '../../protocol/limits.ts';
import { ClassDetailsSchema, PupilDetailsSchema, type RoomKind } from '../../protocol/views.ts';
import { type Animal, cleanName } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import { newId, securePick } from '../secrets.ts';
import { pupilsOf } from './credit.ts';
import { closeForgottenLesson } from './lessons.ts';
import {
  type Change,
  type ChangeResult,
  type ClassRoom,
  type Context,
  isClass,
  type Member,
  memberWithId,
  memberWithKey,
  type Room,
  staying,
  updateMember,
  updateRoster,
} from './room.ts';
import { placeLatePupil, settle, takeChairBack } from './tables.ts';

interface Newcomer {
  animal: Animal;
  name?: string;
  /** Has been asked, and is none of those who have the same name. */
  isNew?: boolean;
}

export function emptyRoom(code: string, kind: RoomKind, settings: Settings): Room {
  const room = { code, revision: 0, touchedAt: 0, games: [], totals: NO_TOTALS, unsaved: [] };
  const shared = { settings, phase: 'lobby', members: [], tables: [], done: [], claims: [] } as const;
  if (kind === 'table') return { ...room, roster: { kind, ...shared } };
  return {
    ...room,
    roster: {
      kind,
      ...shared,
      ...v.getDefaults(ClassDetailsSchema),
      corrections: [],
      erased: 0,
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
  return (room, { at, isHere }) => {
    const known = memberWithKey(room, key);
    if (known?.gone === 'removed') return 'removed';
    if (known && !known.gone) return room;
    if (isClass(room) && !room.roster.cards && !newcomer.isNew) {
      // The first release's page shows no list, so there a child types the name that they would have tapped.
      const listed = namesakesIn(room, newcomer.name).find(({ listed, player }) => listed && !isHere(player.id));
      if (listed) return giveKey(room, listed, key, at);
    }
    if (isClass(room) && room.roster.locked) return 'locked';
    return isFull(room) ? 'full' : admit(room, key, newcomer, at);
  };
}

export function namesakesIn<In extends Room>(room: In, name = ''): Member<In>[] {
  const wanted = folded(cleanName(name));
  const names = ({ player, typedName }: Member) => [
    player.name,
    player.name && numbered(player.name, player.number),
    typedName,
  ];
  return staying(room).filter((member) => names(member).some((each) => each && folded(each) === wanted));
}

/** Gives a member's place to a device, and takes it from any other. */
export function giveKey<In extends Room>(room: In, member: Member, key: string, at: number): In {
  const { id } = member.player;
  const claims = room.roster.claims.filter((claim) => claim.pupil !== id && claim.key !== key);
  const answered = updateRoster(room, { claims });
  if (!('since' in member)) return updateMember(answered, id, { key });
  const former = member.key ? { key: member.key, since: member.since, until: at } : member.former;
  return updateMember(answered as Room as ClassRoom, id, { key, since: at, former, absent: false }) as Room as In;
}

export function newCard({ roster }: ClassRoom): string {
  let card = makeCard(securePick);
  while (roster.members.some((member) => member.card === card)) card = makeCard(securePick);
  return card;
}

export function admit(room: Room, key: string, { animal, name = '' }: Newcomer, since = 0): Room {
  const typedName = allowsNames(room) ? cleanName(name) : '';
  const member = named(room, { player: { id: newId(), animal }, key, typedName, table: null });
  // Those who have gone are remembered, but coming and going must not grow a roster without end.
  const hasLeft = (other: Member) => other.gone && other.gone !== 'merged' && !('listed' in other && other.listed);
  const forgotten: Member[] = room.roster.members.filter(hasLeft).slice(0, -capacity(room));
  const isKept = (other: Member) => (!key || other.key !== key) && !forgotten.includes(other);
  const claims = room.roster.claims.filter((claim) => claim.key !== key);
  const { roster } = room;
  if (roster.kind === 'table') {
    const late = roster.phase === 'playing';
    const friend = { ...member, table: late ? 0 : null, wantsSeat: !late };
    return updateRoster(room, { members: [...roster.members.filter(isKept), friend], claims });
  }
  const { help, timesTables } = roster;
  const card = roster.cards ? newCard({ ...room, roster }) : undefined;
  const pupil = { ...member, ...v.getDefaults(PupilDetailsSchema), help, timesTables, card, since };
  return updateRoster(room, { members: [...roster.members.filter(isKept), pupil], claims });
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
  const others = (isClass(room) ? pupilsOf(room.roster) : staying(room)).map(({ player }) => player);
  return { ...member, player: toldApart(name ? { id, animal, name } : { id, animal }, others) };
}

/** What follows from a member's device connecting: their chair is theirs again, or they are found one. */
export function arrive(before: Room, key: string, { at, isHere }: Context): Room {
  const room = isClass(before) ? closeForgottenLesson(before, at) : before;
  const member = memberWithKey(room, key);
  if (!member || member.gone || room.roster.phase !== 'playing') return room;
  const context = { at, isHere: (id: string) => id === member.player.id || isHere(id) };
  if (isClass(room) && 'absent' in member && member.table === null) {
    return member.absent || room.roster.wholeClass ? room : placeLatePupil(room, member, context);
  }
  return settle(takeChairBack(room, member, at), member.table, context);
}

/** Notes whose device a pupil shares, so that the two are seated together. */
export function share(room: Room, key: string, partnersKey: string | undefined): Room {
  if (!isClass(room)) return room;
  const pupil = memberWithKey(room, key);
  const beside = partnersKey && partnersKey !== key ? memberWithKey(room, partnersKey)?.player.id : undefined;
  return !pupil || pupil.beside === beside ? room : updateMember(room, pupil.player.id, { beside });
}

export function claim(key: string, pupil: string): Change {
  return (room) => {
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

export function answerClaim(room: Room, id: string, approved: boolean, context: Context): ChangeResult {
  const { claims } = room.roster;
  const asked = claims.find((each) => each.id === id);
  if (!asked || !approved) return updateRoster(room, { claims: claims.filter((each) => each !== asked) });
  const member = memberWithId(room, asked.pupil);
  if (!member || member.gone) return 'no-such-person';
  return arrive(giveKey(room, member, asked.key, context.at), asked.key, context);
}
