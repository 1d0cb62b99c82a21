import type { Attempt } from '../../arithmetic/attempt.ts';
import { countAttempts, countTurns, NO_TOTALS, type Totals } from '../../classroom/totals.ts';
import type { Random } from '../../coach/random.ts';
import type { Source } from '../../learning/sources.ts';
import type { Reason } from '../../protocol/refusals.ts';
import type { Roster } from '../../protocol/stored.ts';
import type { StoredWorking } from '../../protocol/whole-class.ts';
import { openingState } from '../../table/apply.ts';
import type { Log } from '../../table/events.ts';
import type { Player } from '../../table/players.ts';
import type { TableState } from '../../table/state.ts';
import { awaitedChairs, stepOf } from '../../table/step.ts';
import type { History } from './history.ts';
import { addPlay, attemptsOf, NO_HISTORY, playsSince } from './history.ts';

/** An attempt, and where it is filed. */
export interface Filed {
  attempt: Attempt;
  source: string;
  /** 0 outside a lesson. */
  lesson: number;
}

/** One thing to store: a step of a game, or with `game` empty something done away from the tables. */
export interface Entry {
  game: string;
  events: Log;
  attempts: readonly Filed[];
  /** Names the move that caused it, if one did. */
  request?: string;
  /** In the whole-class game, which has no events. */
  working?: StoredWorking;
  /** The sources that are new or changed. */
  sources?: readonly Source[];
  /** The ids of sources whose stored attempts go first, and of those that go themselves. */
  emptied?: readonly string[];
  erased?: readonly string[];
}

export interface Match {
  id: string;
  state: TableState;
  history: History;
  /** How many attempts `history` holds. */
  tries: number;
  /** Wrong answers move it too, so only a teacher may learn it. */
  activeAt: number;
}

/** Seats and games, which is all that a table of friends is. Immutable, so a change that cannot be saved is dropped. */
export interface Room<Kind extends Roster = Roster> {
  code: string;
  /** How many entries are stored. */
  revision: number;
  /** When the roster was last stored. */
  touchedAt: number;
  roster: Kind;
  /** One for each of `roster.tables`. */
  games: readonly Match[];
  totals: Totals;
  unsaved: readonly Entry[];
}

export type Member<In extends Room = Room> = In['roster']['members'][number];
export type Claim = Roster['claims'][number];

export function emptyRoom<Kind extends Roster>(code: string, roster: Kind): Room<Kind> {
  return { code, revision: 0, touchedAt: 0, roster, games: [], totals: NO_TOTALS, unsaved: [] };
}

export const EMPTY_ROSTER = { phase: 'lobby', members: [], tables: [], done: [], claims: [] } as const;

/** Only friends may choose to watch. */
export function wantsSeat(member: Member): boolean {
  return !('wantsSeat' in member) || member.wantsSeat;
}

/** A member as the other players see them. */
export function seen(member: Member): Player {
  return ('alias' in member && member.alias) || member.player;
}

/** Stands for the teacher among the ids of those who are connected. */
export const TEACHER = 'teacher';

/** Whether a player, or the device behind a claim, is connected. */
export type IsHere = (id: string) => boolean;

/** What a change needs to know of the world outside the room. */
export interface Context {
  at: number;
  isHere: IsHere;
  /** For cards, dice and groups. Codes and ids never come from it. */
  random: Random;
}

/** The room afterwards, or why nothing happens. */
export type ChangeResult<In extends Room = Room> = In | Reason;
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
  return roster.members.filter((member) => !member.removed);
}

export function matchOf({ games }: Room, { table }: Member): Match | undefined {
  return table === null ? undefined : games[table];
}

/** A game's attempts since one of its questions was first put. */
export function attemptsSince({ history, state }: Match, question: string): Attempt[] {
  const since = state.asked.find((each) => each.question === question)?.revision ?? state.askedAt;
  return attemptsOf(playsSince(history, since));
}

/** A game after one more step, which led to `state`. */
export function extended(
  game: Match | undefined,
  { events, attempts: [filed], request }: Entry,
  state: TableState,
): Match {
  const attempt = filed?.attempt;
  return {
    id: state.game,
    state,
    history: addPlay(game?.history ?? NO_HISTORY, { revision: state.revision, request, events, attempt }),
    tries: (game?.tries ?? 0) + (attempt ? 1 : 0),
    activeAt:
      events[0]?.at ?? (attempt && !waitsForAnother(state, attempt.player) ? attempt.at : (game?.activeAt ?? 0)),
  };
}

/** A busy bystander must not hide from the teacher that the table is held up. */
function waitsForAnother(state: TableState, player: string): boolean {
  const awaited = awaitedChairs(stepOf(state));
  return awaited.length > 0 && awaited.every((chair) => state.players[chair].id !== player);
}

export function counted(totals: Totals, before: Match | undefined, { events, attempts }: Entry): Totals {
  const solved = countAttempts(
    totals,
    attempts.map(({ attempt }) => attempt),
  );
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
