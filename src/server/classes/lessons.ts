import { HOUR_MS } from '../../arithmetic/fields.ts';
import { faultInGrouping, type Grouping, gamesIn, groupAsArranged, groupAtRandom } from '../../classroom/grouping.ts';
import { carriedOver } from '../../classroom/totals.ts';
import type { GameId } from '../../rules/games.ts';
import { type ChangeResult, type Context, memberWithId, seen, updateRoster } from '../room/room.ts';
import { newGame } from '../room/tables.ts';
import { newId } from '../secrets.ts';
import type { ClassRoom } from './class-room.ts';
import { attending } from './class-room.ts';
import { closeWholeClass, openWholeClass } from './whole-class.ts';

/** Longer than any break in a school day, and shorter than a night. */
const FORGOTTEN_AFTER_MS = 8 * HOUR_MS;
const MAX_LESSONS = 2000;

/** Makes new tables, in a new lesson unless one is being played. */
export function startTables(
  before: ClassRoom,
  arranged: Grouping | undefined,
  sameDeal: boolean | undefined,
  context: Context,
): ChangeResult {
  const { at, isHere, random } = context;
  const fault = arranged && faultInGrouping(arranged);
  if (fault) return fault;
  const placed = new Set(arranged?.flat());
  const pupils = attending(before, (id) => placed.has(id) || isHere(id));
  const children = pupils.map(({ player }) => player.id);
  if (children.length === 0) return 'nobody-here';
  const { plan } = before.roster;
  const wanted = arranged ?? plan?.tables ?? [];
  const sharing = pupils.flatMap(({ player, beside }) => (beside ? [[beside, player.id]] : []));
  const groups = wanted.flat().some((id) => children.includes(id))
    ? groupAsArranged(wanted, children, gamesIn(pupils))
    : groupAtRandom(children, gamesIn(pupils), random, sharing);

  let room = inLesson(before, at);
  if (room.roster.lessons.length > MAX_LESSONS) return 'full';
  room = updateRoster(clearTables(room), {
    seed: (sameDeal ?? plan?.sameDeal) ? newId() : null,
    plan: null,
    // A teacher who regroups in a pause has not finished talking.
    paused: room.roster.paused,
    members: room.roster.members.map((member) => {
      const table = groups.findIndex((group) => group.includes(member.player.id));
      return { ...member, table: table < 0 ? null : table };
    }),
  });
  for (const [table, group] of groups.entries()) {
    const people = group.flatMap((id) => memberWithId(before, id) ?? []).map(seen);
    room = newGame(room, table, people, context, room.roster.seed);
  }
  return room;
}

/** Begins the whole-class game, in a new lesson unless one is being played. */
export function startWholeClass(before: ClassRoom, game: GameId | undefined, context: Context): ChangeResult {
  if (attending(before, context.isHere).length === 0) return 'nobody-here';
  const room = inLesson(before, context.at);
  if (room.roster.lessons.length > MAX_LESSONS) return 'full';
  return room.roster.wholeClass ? room : openWholeClass(updateRoster(clearTables(room), { seed: null }), game, context);
}

function inLesson(before: ClassRoom, at: number): ClassRoom {
  const room = closeForgottenLesson(before, at);
  return room.roster.phase === 'playing' ? room : beginLesson(room, at);
}

export function endLesson(room: ClassRoom): ClassRoom {
  return room.roster.phase === 'playing' ? updateRoster(clearTables(room), { phase: 'ended' }) : room;
}

export function backToLobby(room: ClassRoom): ClassRoom {
  return { ...updateRoster(clearTables(room), { phase: 'lobby' }), totals: carriedOver(room.totals) };
}

/** The bell goes and nobody ends the lesson. The next day's play must not count as part of it. */
export function closeForgottenLesson(room: ClassRoom, at: number): ClassRoom {
  const { phase, lessons, wholeClass } = room.roster;
  if (phase === 'lobby') return room;
  const lastPlay = Math.max(
    lessons.at(-1)?.startedAt ?? 0,
    wholeClass?.activeAt ?? 0,
    ...room.games.map(({ activeAt }) => activeAt),
  );
  return at - lastPlay > FORGOTTEN_AFTER_MS ? backToLobby(room) : room;
}

function beginLesson(room: ClassRoom, at: number): ClassRoom {
  const { lessons } = room.roster;
  const lesson = { number: lessons.length + 1, startedAt: at, after: room.revision + room.unsaved.length };
  return {
    ...updateRoster(room, { phase: 'playing', lessons: [...lessons, lesson] }),
    totals: carriedOver(room.totals),
  };
}

function clearTables(room: ClassRoom): ClassRoom {
  const members = room.roster.members.map((member) => ({ ...member, table: null }));
  return { ...updateRoster(closeWholeClass(room), { tables: [], members, paused: false }), games: [] };
}
