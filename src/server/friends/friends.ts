import { isSpelledAlike, likeness, toldApart } from '../../learning/names.ts';
import { MAX_AT_TABLE } from '../../protocol/limits.ts';
import type { Action } from '../../protocol/messages.ts';
import type { FriendsRoster } from '../../protocol/stored.ts';
import type { Player } from '../../table/players.ts';
import { CHAIRS, cleanName } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import { again, fillIn } from '../room/actions.ts';
import { addClaim, dropClaims, giveKey, openClaims } from '../room/claims.ts';
import type { Kind, Newcomer } from '../room/kind.ts';
import type { ChangeResult, Context, IsHere, Member, Room } from '../room/room.ts';
import {
  EMPTY_ROSTER,
  emptyRoom,
  memberWithKey,
  seen,
  staying,
  updateMember,
  updateRoster,
  wantsSeat,
} from '../room/room.ts';
import { chairHeldBy, newGame, returnToTable, seatBetweenRounds, takeChairBack, unseat } from '../room/tables.ts';
import { personOf, seatedView } from '../room/views.ts';
import { newId } from '../secrets.ts';

type FriendsRoom = Room<FriendsRoster>;
type Friend = Member<FriendsRoom>;

export function newTable(code: string, settings: Settings, key: string, host: Newcomer): FriendsRoom {
  return admit(emptyRoom<FriendsRoster>(code, { kind: 'table', settings, ...EMPTY_ROSTER }), key, host);
}

/** One table, for whoever has its code. Its host does what a teacher would. */
export const FRIENDS: Kind<FriendsRoom> = {
  preview(room, { name = '' }, isHere) {
    const people = (members: Friend[]) => members.map((member) => personOf(member, isHere));
    const namesakes = staying(room).filter(({ player }) => isSpelledAlike(likeness(name, player.name ?? '')));
    const access = { namesAllowed: true, locked: false, cards: false, open: true };
    return {
      code: room.code,
      kind: 'table',
      name: '',
      ...access,
      known: [],
      list: [],
      others: people(staying(room)),
      namesakes: people(namesakes),
    };
  },

  join(room, { key }, newcomer) {
    const known = memberWithKey(room, key);
    if (known && !known.left) return known.removed ? 'removed' : room;
    return staying(room).length >= MAX_AT_TABLE ? 'full' : admit(room, key, newcomer);
  },

  signIn(room, { key }, { id }, { isHere }) {
    const known = memberWithKey(room, key);
    if (known) return known.player.id === id ? room : 'not-allowed';
    const friend = staying(room).find(({ player }) => player.id === id);
    if (!friend) return 'no-such-person';
    // A request that nobody is there to answer would lock a child out.
    const isAttended = staying(room).some(({ player }) => isHere(player.id));
    return isAttended ? addClaim(room, { key, player: friend.player, isNew: false }) : giveKey(room, id, key);
  },

  arrive: (room, key, _beside, context) => arrive(room, key, context),
  act,
  admitMove: (_room, { player }) => ({ source: player.id, lesson: 0 }),
  mayCheer: () => undefined,

  playerView(room, me, isHere) {
    const host = hostOf(room, isHere);
    const claims = host === me ? openClaims(room, isHere) : [];
    return { ...seatedView(room, me, staying(room), isHere), host: host?.player.id ?? null, claims };
  },
};

function admit(room: FriendsRoom, key: string, newcomer: Newcomer): FriendsRoom {
  const { members, phase } = room.roster;
  // Those who have gone are remembered, but coming and going must not grow a roster without end.
  const forgotten = members.filter(({ removed }) => removed).slice(0, -MAX_AT_TABLE);
  const kept = members.filter((other) => other.key !== key && !forgotten.includes(other));
  const late = phase === 'playing';
  const friend = { player: playerFor(room, newId(), newcomer), key, table: late ? 0 : null, wantsSeat: !late };
  return updateRoster(
    dropClaims(room, (claim) => claim.key === key),
    { members: [...kept, friend] },
  );
}

function playerFor(room: FriendsRoom, id: string, { animal, name = '' }: Newcomer): Player {
  return toldApart({ id, animal, name: cleanName(name) || undefined }, staying(room).map(seen));
}

function arrive(room: FriendsRoom, key: string, context: Context): FriendsRoom {
  const friend = memberWithKey(room, key);
  return friend && !friend.removed && room.roster.phase === 'playing' ? returnToTable(room, friend, context) : room;
}

/** The earliest arrival who is connected. Once there is a game, a watcher has no say over those who play it. */
function hostOf(room: FriendsRoom, isHere: IsHere): Friend | undefined {
  const everyone = staying(room);
  const seated = everyone.filter((member) => chairHeldBy(room, member) !== undefined);
  const candidates = seated.length > 0 ? seated : everyone;
  return candidates.find(({ player }) => isHere(player.id)) ?? candidates[0];
}

function act(room: FriendsRoom, friend: Friend, action: Action, context: Context): ChangeResult {
  const { id } = friend.player;
  const isHost = hostOf(room, context.isHere) === friend;
  switch (action.type) {
    case 'settings':
      return isHost ? updateRoster(room, { settings: action.settings }) : 'not-allowed';
    case 'start':
      return isHost ? start(room, context) : 'not-allowed';
    case 'remove':
      return isHost ? remove(room, friend, action.player, context) : 'not-allowed';
    case 'answer-claim':
      return isHost ? answerClaim(room, action.claim, action.approved, context) : 'not-allowed';
    case 'who':
      return room.roster.phase === 'lobby'
        ? updateMember(room, id, { player: playerFor(room, id, action) })
        : 'not-now';
    case 'sit':
      if (chairHeldBy(room, friend) !== undefined) return room;
      return seatBetweenRounds(updateMember(room, id, { wantsSeat: action.wanted }), friend.table, context);
    case 'leave':
      return unseat(updateMember(room, id, { removed: true, left: true }), friend, context);
    case 'fill-in':
      return fillIn(room, friend, action.player, context);
    case 'back':
      return takeChairBack(room, friend, context);
    case 'again':
      return again(room, friend, action.game, context);
  }
}

function start(room: FriendsRoom, context: Context): ChangeResult {
  const { isHere } = context;
  if (room.roster.phase === 'playing') return room;
  const people = staying(room)
    .filter(wantsSeat)
    .map(seen)
    .sort((a, b) => Number(isHere(b.id)) - Number(isHere(a.id)));
  if (people.length === 0) return 'nobody-here';
  const members = room.roster.members.map((member) => (member.removed ? member : { ...member, table: 0 }));
  return newGame(updateRoster(room, { phase: 'playing', members }), 0, people.slice(0, CHAIRS.length), context);
}

function remove(room: FriendsRoom, host: Friend, id: string, context: Context): ChangeResult {
  const everyone = staying(room);
  const target = everyone.find(({ player }) => player.id === id);
  if (!target) return 'no-such-person';
  // Otherwise anyone with the code could wait for the first host to drop out, and take their seat away.
  if (everyone.indexOf(target) <= everyone.indexOf(host)) return 'not-allowed';
  return unseat(updateMember(room, id, { removed: true }), target, context);
}

function answerClaim(room: FriendsRoom, id: string, approved: boolean, context: Context): ChangeResult {
  const claim = room.roster.claims.find((each) => each.id === id);
  if (!claim || !approved) return dropClaims(room, (each) => each === claim);
  if (staying(room).every(({ player }) => player.id !== claim.player.id)) return 'no-such-person';
  return arrive(giveKey(room, claim.player.id, claim.key), claim.key, context);
}
