import type { Attempt, HelpLevel } from '../../arithmetic/attempt.ts';
import { countAttempts, countTurns, type Totals } from '../../classroom/totals.ts';
import type { Reason } from '../../protocol/refusals.ts';
import type { Lesson, Phase, RoomKind } from '../../protocol/views.ts';
import { openingState } from '../../table/apply.ts';
import type { Log } from '../../table/events.ts';
import type { Player } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import type { TableState } from '../../table/state.ts';

export interface Member {
  player: Player;
  /** The hash of their token. */
  key: string;
  typedName: string;
  /** From the teacher. It is shown even when pupils may not type names. */
  givenName?: string;
  help: HelpLevel;
  /** The index of the table where they play or watch. */
  table: number | null;
  wantsSeat: boolean;
  gone?: 'removed' | 'left';
}

export interface Claim {
  id: string;
  key: string;
  pupil: string;
  number: number;
}

/** All of a room but its games. It is stored whole, as JSON, whenever it changes. */
export interface Roster {
  kind: RoomKind;
  settings: Settings;
  phase: Phase;
  paused: boolean;
  resumedAt: number;
  locked: boolean;
  namesAllowed: boolean;
  help: HelpLevel;
  projectorKey: string;
  /** Gives every table the same first deal. */
  seed: string | null;
  members: readonly Member[];
  claims: readonly Claim[];
  /** `after` is a revision of the room from before the game or lesson began, where reading its entries can start. */
  tables: readonly { game: string; after: number }[];
  lessons: readonly (Lesson & { after: number })[];
  /** The latest actions and orders, so that a repeat does nothing. */
  done: readonly string[];
}

/** One step of one game. */
export interface Play {
  game: string;
  events: Log;
  attempt?: Attempt;
  /** Names the move that caused it, if one did. */
  request?: string;
}

export interface Game {
  id: string;
  state: TableState;
  log: Log;
  attempts: readonly Attempt[];
  /** The moves made, a line each. One text is far quicker to search, and to collect, than hundreds. */
  requests: string;
  /** Wrong answers move it too, so only a teacher may learn it. */
  activeAt: number;
}

/** A table of friends or a class. Immutable, so a change that cannot be saved is simply dropped. */
export interface Room {
  code: string;
  /** How many entries are stored. */
  revision: number;
  /** When the roster was last stored. */
  touchedAt: number;
  roster: Roster;
  /** One for each of `roster.tables`. */
  games: readonly Game[];
  totals: Totals;
  unsaved: readonly Play[];
}

/** Stands for the teacher among the ids of those who are connected. */
export const TEACHER = 'teacher';

/** What a change needs to know of the world outside the room. */
export interface Moment {
  at: number;
  /** Whether a player, or the device behind a claim, is connected. */
  isHere(id: string): boolean;
}

/** The room afterwards, or why nothing happens. */
export type Change = (room: Room, moment: Moment) => Room | Reason;

export function amend(room: Room, changes: Partial<Roster>): Room {
  return { ...room, roster: { ...room.roster, ...changes } };
}

export function amendMember(room: Room, id: string, changes: Partial<Member>): Room {
  const members = room.roster.members.map((each) => (each.player.id === id ? { ...each, ...changes } : each));
  return amend(room, { members });
}

export function memberWithKey({ roster }: Room, key: string): Member | undefined {
  return roster.members.find((member) => member.key === key);
}

export function memberWithId({ roster }: Room, id: string): Member | undefined {
  return roster.members.find((member) => member.player.id === id);
}

/** Everyone who has not left or been removed, in order of arrival. */
export function staying({ roster }: Room): Member[] {
  return roster.members.filter((member) => !member.gone);
}

export function gameOf({ games }: Room, { table }: Member): Game | undefined {
  return table === null ? undefined : games[table];
}

/** A game after one more step, which led to `state`. */
export function extended(game: Game | undefined, { events, attempt, request }: Play, state: TableState): Game {
  const { log = [], attempts = [], requests = '\n' } = game ?? {};
  return {
    id: state.game,
    state,
    log: events.length > 0 ? log.concat(events) : log,
    attempts: attempt ? attempts.concat([attempt]) : attempts,
    requests: request ? `${requests}${request}\n` : requests,
    activeAt: attempt?.at ?? events[0]?.at ?? 0,
  };
}

export function wasMade({ requests }: Game, request: string): boolean {
  return requests.includes(`\n${request}\n`);
}

export function counted(totals: Totals, before: Game | undefined, { events, attempt }: Play): Totals {
  const solved = attempt ? countAttempts(totals, [attempt]) : totals;
  if (before) return countTurns(solved, before.state, events);
  return countTurns(solved, openingState(events[0]), events.slice(1));
}

const REMEMBERED_REQUESTS = 200;

/** Makes a change safe to repeat. */
export function once(request: string, change: Change): Change {
  return (room, moment) => {
    if (room.roster.done.includes(request)) return room;
    const after = change(room, moment);
    if (typeof after === 'string') return after;
    return amend(after, { done: [...after.roster.done, request].slice(-REMEMBERED_REQUESTS) });
  };
}
