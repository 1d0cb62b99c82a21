import { IDLE_MS } from '../../protocol/limits.ts';
import { CHAIRS } from '../../table/players.ts';
import { awaitedChairs, stepOf } from '../../table/step.ts';
import { eventsOf, playsSince } from './history.ts';
import { isTooLong } from './moves.ts';
import {
  type ChangeResult,
  type Context,
  type Member,
  matchOf,
  memberWithId,
  type Room,
  seen,
  wantsSeat,
} from './room.ts';
import { chairHeldBy, newGame, standIn, waitingAt } from './tables.ts';

// What any player can ask for, at a table of either kind.

/** `resumedAt` is when a pause last ended. */
export function fillIn(room: Room, member: Member, id: string, context: Context, resumedAt = 0): ChangeResult {
  const { at, isHere } = context;
  const game = matchOf(room, member);
  if (!game || chairHeldBy(room, member) === undefined) return 'not-allowed';
  const target = memberWithId(room, id);
  const chair = target?.table === member.table ? chairHeldBy(room, target) : undefined;
  if (!target || chair === undefined) return 'no-such-person';
  if (game.state.standIns[chair]) return room;
  if (isTooLong(game)) return 'game-too-long';

  // Only the public log counts. If attempts did, a refusal would give away that someone was getting a sum wrong.
  const since = Math.max(eventsOf(playsSince(game.history, game.state.revision)).at(-1)?.at ?? 0, resumedAt);
  const idle = awaitedChairs(stepOf(game.state)).includes(chair) && at - since >= IDLE_MS;
  return idle || !isHere(id) ? standIn(room, target, 'until-back', context) : 'still-here';
}

export function again(room: Room, member: Member, ended: string, context: Context): ChangeResult {
  const { isHere } = context;
  const game = matchOf(room, member);
  if (member.table === null || !game || !wantsSeat(member)) return 'not-allowed';
  if (game.id !== ended) return room;
  if (stepOf(game.state).type !== 'game-over') return 'not-now';

  const { players, standIns } = game.state;
  const seated = players.flatMap(({ id }) => memberWithId(room, id) ?? []);
  const waiting = waitingAt(room, member.table).filter(({ player }) => isHere(player.id));
  const group = [...seated, ...waiting].slice(0, CHAIRS.length);
  if (!group.includes(member)) return 'not-allowed';

  const people = group.map(seen);
  const stillGone = CHAIRS.filter((chair) => standIns[chair] && !isHere(players[chair].id));
  return group
    .filter(({ player }) => stillGone.some((chair) => players[chair].id === player.id))
    .reduce(
      (next, absent) => standIn(next, absent, 'until-back', context),
      newGame(room, member.table, people, context),
    );
}
