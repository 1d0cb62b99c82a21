import { IDLE_MS } from '../../protocol/limits.ts';
import type { Action } from '../../protocol/messages.ts';
import { CHAIRS, cleanName } from '../../table/players.ts';
import { awaitedChairs, stepOf } from '../../table/step.ts';
import { answerClaim, named } from './joining.ts';
import { isTooLong } from './moves.ts';
import { markAbsent } from './pupils.ts';
import {
  type Change,
  type ChangeResult,
  type Context,
  type FriendsRoom,
  gameOf,
  type IsHere,
  isClass,
  isFriends,
  isPaused,
  type Member,
  memberWithId,
  memberWithKey,
  once,
  type Room,
  staying,
  updateMember,
  updateRoster,
  wantsSeat,
} from './room.ts';
import { chairHeldBy, dismiss, newGame, settle, standIn, takeChairBack, waitingAt } from './tables.ts';

export function act(key: string, id: string, action: Action): Change {
  return (room, context) => {
    const member = memberWithKey(room, key);
    if (!member) return 'not-allowed';
    const change = () => (member.gone ? 'removed' : perform(room, member, action, context));
    return once(`${member.player.id} ${id}`, change)(room, context);
  };
}

/** The earliest arrival who is connected. Once there is a game, a watcher has no say over those who play it. */
export function hostOf(room: Room, isHere: IsHere): Member | undefined {
  if (room.roster.kind === 'class') return undefined;
  const everyone = staying(room);
  const seated = everyone.filter((member) => chairHeldBy(room, member) !== undefined);
  const candidates = seated.length > 0 ? seated : everyone;
  return candidates.find(({ player }) => isHere(player.id)) ?? candidates[0];
}

function perform(room: Room, member: Member, action: Action, context: Context): ChangeResult {
  switch (action.type) {
    case 'fill-in':
      return isPaused(room) ? 'paused' : fillIn(room, member, action.player, context);
    case 'back':
      if (isClass(room) && 'absent' in member && member.absent) return markAbsent(room, member, false, context);
      return takeChairBack(room, member, context.at);
    case 'again':
      return isPaused(room) ? 'paused' : again(room, member, action.game, context);
  }
  // In a class, the rest are the teacher's to decide.
  if (!isFriends(room)) return 'not-allowed';
  const isHost = hostOf(room, context.isHere) === member;
  switch (action.type) {
    case 'settings':
      return isHost ? updateRoster(room, { settings: action.settings }) : 'not-allowed';
    case 'start':
      return isHost ? start(room, context) : 'not-allowed';
    case 'remove':
      return isHost ? remove(room, member, action.player, context) : 'not-allowed';
    case 'answer-claim':
      return isHost ? answerClaim(room, action.claim, action.approved, context) : 'not-allowed';
    case 'who': {
      if (room.roster.phase !== 'lobby') return 'not-now';
      const player = { ...member.player, animal: action.animal };
      return updateMember(room, player.id, named(room, { ...member, player, typedName: cleanName(action.name ?? '') }));
    }
    case 'sit':
      if (chairHeldBy(room, member) !== undefined) return room;
      return settle(updateMember(room, member.player.id, { wantsSeat: action.wanted }), member.table, context);
    case 'leave':
      return dismiss(room, member, 'left', context);
  }
}

function start(room: FriendsRoom, { at, isHere }: Context): ChangeResult {
  if (room.roster.phase === 'playing') return room;
  const people = staying(room)
    .filter(wantsSeat)
    .map(({ player }) => player)
    .sort((a, b) => Number(isHere(b.id)) - Number(isHere(a.id)));
  if (people.length === 0) return 'nobody-here';
  const members = room.roster.members.map((member) => (member.gone ? member : { ...member, table: 0 }));
  return newGame(updateRoster(room, { phase: 'playing', members }), 0, people.slice(0, CHAIRS.length), at);
}

function remove(room: Room, host: Member, id: string, context: Context): ChangeResult {
  const everyone = staying(room);
  const target = everyone.find(({ player }) => player.id === id);
  if (!target) return 'no-such-person';
  // Otherwise anyone with the code could wait for the first host to drop out, and take their seat away.
  if (everyone.indexOf(target) <= everyone.indexOf(host)) return 'not-allowed';
  return dismiss(room, target, 'removed', context);
}

function fillIn(room: Room, member: Member, id: string, { at, isHere }: Context): ChangeResult {
  const game = gameOf(room, member);
  if (!game || chairHeldBy(room, member) === undefined) return 'not-allowed';
  const target = memberWithId(room, id);
  const chair = target?.table === member.table ? chairHeldBy(room, target) : undefined;
  if (!target || chair === undefined) return 'no-such-person';
  if (game.state.standIns[chair]) return room;
  if (isTooLong(game)) return 'game-too-long';

  // Only the public log counts. If attempts did, a refusal would give away that someone was getting a sum wrong.
  const since = Math.max(game.log.at(-1)?.at ?? 0, isClass(room) ? room.roster.resumedAt : 0);
  const idle = awaitedChairs(stepOf(game.state)).includes(chair) && at - since >= IDLE_MS;
  return idle || !isHere(id) ? standIn(room, target, 'until-back', at) : 'still-here';
}

function again(room: Room, member: Member, ended: string, { at, isHere }: Context): ChangeResult {
  const game = gameOf(room, member);
  if (member.table === null || !game || !wantsSeat(member)) return 'not-allowed';
  if (game.id !== ended) return room;
  if (stepOf(game.state).type !== 'game-over') return 'not-now';

  const { players, standIns } = game.state;
  const seated = players.flatMap(({ id }) => memberWithId(room, id) ?? []);
  const waiting = waitingAt(room, member.table).filter(({ player }) => isHere(player.id));
  const group = [...seated, ...waiting].slice(0, CHAIRS.length);
  if (!group.includes(member)) return 'not-allowed';

  const people = group.map(({ player }) => player);
  const stillGone = CHAIRS.filter((chair) => standIns[chair] && !isHere(players[chair].id));
  return group
    .filter(({ player }) => stillGone.some((chair) => players[chair].id === player.id))
    .reduce((next, absent) => standIn(next, absent, 'until-back', at), newGame(room, member.table, people, at));
}
