import type { Attempt } from '../../arithmetic/attempt.ts';
import { countAttempts, countTurns, type Totals } from '../../classroom/totals.ts';
import type { Working } from '../../classroom/whole-class/pupil.ts';
import type { Reason } from '../../protocol/refusals.ts';
import type { ClassRoster, FriendsRoster, Roster } from '../../protocol/stored.ts';
import type { StoredWorking } from '../../protocol/whole-class.ts';
import { openingState } from '../../table/apply.ts';
import type { Log } from '../../table/events.ts';
import type { TableState } from '../../table/state.ts';
import { awaitedChairs, stepOf } from '../../table/step.ts';

/** One step of one game. */
export interface Play {
  game: string;
  events: Log;
  attempt?: Attempt;
  /** Names the move that caused it, if one did. */
  request?: string;
  /** In the whole-class game, which has no events. */
  working?: StoredWorking;
}

/** A game's moves, latest first. They are linked, so that one more copies none of the rest. */
interface Made {
  request: string;
  earlier: Made | undefined;
}

export interface Game {
  id: string;
  state: TableState;
  log: Log;
  attempts: readonly Attempt[];
  /** The moves made, so that a repeat does nothing. */
  made: Made | undefined;
  /** The same, and any that could not be saved, since every version of a game shares it. It spares a new move the search. */
  tried: Set<string>;
  /** Wrong answers move it too, so only a teacher may learn it. */
  activeAt: number;
}

/** A table of friends or a class. Immutable, so a change that cannot be saved is simply dropped. */
export interface Room<Kind extends Roster = Roster> {
  code: string;
  /** How many entries are stored. */
  revision: number;
  /** When the roster was last stored. */
  touchedAt: number;
  roster: Kind;
  /** One for each of `roster.tables`. */
  games: readonly Game[];
  totals: Totals;
  unsaved: readonly Play[];
  /** What each pupil has done in the whole-class hand `game`. */
  classWork?: {
    game: string;
    pupils: ReadonlyMap<string, { workings: readonly Working[]; requests: readonly string[] }>;
  };
  /** The requests of the latest work away from a table, since the room was read, so that a repeat does nothing. */
  latestWork?: readonly string[] | undefined;
}

export type FriendsRoom = Room<FriendsRoster>;
export type ClassRoom = Room<ClassRoster>;
export type Member<In extends Room = Room> = In['roster']['members'][number];
export type ClassMember = Member<ClassRoom>;
export type Claim = Roster['claims'][number];

export function isClass(room: Room): room is ClassRoom {
  return room.roster.kind === 'class';
}

export function isFriends(room: Room): room is FriendsRoom {
  return room.roster.kind === 'table';
}

export function isPaused(room: Room): boolean {
  return isClass(room) && room.roster.paused;
}

/** Only friends may choose to watch. */
export function wantsSeat(member: Member): boolean {
  return !('wantsSeat' in member) || member.wantsSeat;
}

/** Stands for the teacher among the ids of those who are connected. */
export const TEACHER = 'teacher';

/** Whether a player, or the device behind a claim, is connected. */
export type IsHere = (id: string) => boolean;

/** What a change needs to know of the world outside the room. */
export interface Context {
  at: number;
  isHere: IsHere;
}

/** The room afterwards, or why nothing happens. */
export type ChangeResult = Room | Reason;
export type Change = (room: Room, context: Context) => ChangeResult;

/** Fields that every kind of room has, or those of the kind at hand. */
type Changes<Any, AtHand> = Partial<Omit<Any, 'kind' | 'members'>> | Partial<AtHand>;

export function updateRoster<In extends Room>(room: In, changes: Changes<Roster, In['roster']>): In {
  return { ...room, roster: { ...room.roster, ...changes } };
}

export function updateMember<In extends Room>(room: In, id: string, changes: Changes<Member, Member<In>>): In {
  const members = room.roster.members.map((each) => (each.player.id === id ? { ...each, ...changes } : each));
  return { ...room, roster: { ...room.roster, members } };
}

export function memberWithKey<In extends Room>({ roster }: In, key: string): Member<In> | undefined {
  return roster.members.find((member) => member.key === key);
}

export function memberWithId<In extends Room>({ roster }: In, id: string): Member<In> | undefined {
  return roster.members.find((member) => member.player.id === id);
}

export function claimWithKey(room: Room, key: string): Claim | undefined {
  return room.roster.claims.find((claim) => claim.key === key);
}

/** Everyone who has not left or been removed, in order of arrival. */
export function staying<In extends Room>({ roster }: In): Member<In>[] {
  return roster.members.filter((member) => !member.gone);
}

/** The pupils to find seats for. */
export function attending(room: ClassRoom, isHere: IsHere): ClassMember[] {
  return staying(room).filter(({ player, absent }) => !absent && isHere(player.id));
}

export function gameOf({ games }: Room, { table }: Member): Game | undefined {
  return table === null ? undefined : games[table];
}

export function hasMade({ made, tried }: Game, request: string): boolean {
  if (!tried.has(request)) return false;
  for (let move = made; move; move = move.earlier) if (move.request === request) return true;
  return false;
}

/** A game after one more step, which led to `state`. */
export function extended(game: Game | undefined, { events, attempt, request }: Play, state: TableState): Game {
  const { log = [], attempts = [], made, tried = new Set<string>() } = game ?? {};
  return {
    id: state.game,
    state,
    log: events.length > 0 ? log.concat(events) : log,
    attempts: attempt ? attempts.concat([attempt]) : attempts,
    made: request ? { request, earlier: made } : made,
    tried: request ? tried.add(request) : tried,
    activeAt:
      events[0]?.at ?? (attempt && !waitsForAnother(state, attempt.player) ? attempt.at : (game?.activeAt ?? 0)),
  };
}

/** A busy bystander must not hide from the teacher that the table is held up. */
function waitsForAnother(state: TableState, player: string): boolean {
  const awaited = awaitedChairs(stepOf(state));
  return awaited.length > 0 && awaited.every((chair) => state.players[chair].id !== player);
}

export function counted(totals: Totals, before: Game | undefined, { events, attempt }: Play): Totals {
  const solved = attempt ? countAttempts(totals, [attempt]) : totals;
  if (before) return countTurns(solved, before.state, events);
  return countTurns(solved, openingState(events[0]), events.slice(1));
}

const REMEMBERED_REQUESTS = 200;

/** Makes a change safe to repeat. */
export function once(request: string, change: Change): Change {
  return (room, context) => {
    if (room.roster.done.includes(request)) return room;
    const after = change(room, context);
    if (typeof after === 'string') return after;
    return updateRoster(after, { done: [...after.roster.done, request].slice(-REMEMBERED_REQUESTS) });
  };
}
