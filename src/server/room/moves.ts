import { computerChoice } from '../../coach/bots.ts';
import type { Message } from '../../protocol/messages.ts';
import { type Accepted, decide } from '../../table/decide.ts';
import { seedableChance } from '../../table/seeded-chance.ts';
import { stepOf } from '../../table/step.ts';
import { hasMade } from './history.ts';
import type { Kind } from './kind.ts';
import type { ChangeResult, Context, Member, Room } from './room.ts';
import { attemptsSince, type Match, matchOf } from './room.ts';
import { record, seatWaiting } from './tables.ts';

/** Many times a long match. Past it a game can be finished, but takes nothing that could go on for ever. */
export const MAX_GAME_LENGTH = 2000;

export function isTooLong({ state, tries }: Match): boolean {
  return state.revision + tries >= MAX_GAME_LENGTH;
}

export function makeMove(
  before: Room,
  member: Member,
  { id, game: gameId, revision, command }: Message<'move'>,
  kind: Kind<Room>,
  context: Context,
): ChangeResult {
  const { table, player } = member;
  const request = `${player.id} ${id}`;
  if (before.games.some((game) => game.id === gameId && hasMade(game.history, request))) return before;

  const current = matchOf(before, member);
  if (member.removed) return 'removed';
  if (table === null || !current) return 'not-at-table';
  if (current.id !== gameId) return 'out-of-date';
  const filing = kind.admitMove(before, member, command);
  if (typeof filing === 'string') return filing;

  // Computers play as soon as a round begins, so newcomers must have their chairs first.
  const betweenRounds = command.type === 'next-round' && stepOf(current.state).type === 'round-over';
  const room = betweenRounds ? seatWaiting(before, table, context) : before;
  const { state } = room.games[table] ?? current;
  const decision = decide(
    state,
    { id, player: player.id, revision, command },
    seedableChance(context.random),
    context.at,
    command.type === 'work-along' ? attemptsSince(current, command.question) : [],
    computerChoice,
  );
  if (!decision.ok) return decision.reason;
  if (!decision.attempt && decision.events.length === 0) return before;
  if (isTooLong(current) && goesNowhere(current, decision)) return 'game-too-long';
  return record(room, table, decision, { request, ...filing });
}

function goesNowhere({ state }: Match, { events: [first] }: Accepted): boolean {
  return !first || first.type === 'reconsidered' || (first.type === 'chose' && stepOf(state).type !== 'choose');
}
