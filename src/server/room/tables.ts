import { gamesIn, mostOf } from '../../classroom/grouping.ts';
import { computerChoice } from '../../coach/bots.ts';
import { CLASSIC } from '../../rules/games.ts';
import type { Arrangement } from '../../table/commands.ts';
import { type Accepted, arrange, openTable } from '../../table/decide.ts';
import type { StandInSpan } from '../../table/events.ts';
import { CHAIRS, type Chair, computerFor, type Player, withComputers } from '../../table/players.ts';
import { seedableChance } from '../../table/seeded-chance.ts';
import type { Settings } from '../../table/settings.ts';
import { chairOf } from '../../table/state.ts';
import { newId } from '../secrets.ts';
import type { Filed } from './room.ts';
import {
  type Context,
  counted,
  extended,
  type Match,
  type Member,
  matchOf,
  type Room,
  seen,
  staying,
  updateMember,
  updateRoster,
  wantsSeat,
} from './room.ts';

/** The room after something has been accepted at one of its tables. */
export function record<In extends Room>(
  room: In,
  table: number,
  { events, attempt, state }: Accepted,
  move?: { request: string } & Omit<Filed, 'attempt'>,
): In {
  const attempts = attempt && move ? [{ attempt, source: move.source, lesson: move.lesson }] : [];
  const play = { game: state.game, events, attempts, request: move?.request };
  const before = room.games[table]?.id === state.game ? room.games[table] : undefined;
  return {
    ...room,
    games: put(room.games, table, extended(before, play, state)),
    totals: counted(room.totals, before, play),
    unsaved: [...room.unsaved, play],
  };
}

/** Begins a game at a table, which may be one past the last. */
export function newGame<In extends Room>(
  room: In,
  table: number,
  people: readonly Player[],
  { at, random }: Context,
  seed?: string | null,
): In {
  const { tables } = room.roster;
  const settings = settingsFor(room, people);
  const game = newId();
  const players = withComputers(people, settings.computers);
  const opened = openTable(
    { game, settings: seed ? { ...settings, seed } : settings, players },
    seedableChance(random),
    at,
  );
  return record(updateRoster(room, { tables: put(tables, table, { game, after: room.revision }) }), table, opened);
}

/** Friends play their host's game, and a table in a class plays its children's. */
function settingsFor({ roster }: Room, people: readonly Player[]): Settings {
  if (roster.kind !== 'class') return roster.settings;
  const gameFor = gamesIn(roster.members);
  const [child = ''] = mostOf(
    people.map(({ id }) => id),
    gameFor,
  );
  const { game: _, ...settings } = roster.settings;
  const game = gameFor(child);
  return game === CLASSIC.id ? settings : { ...settings, game };
}

export function chairHeldBy(room: Room, member: Member): Chair | undefined {
  const game = matchOf(room, member);
  return game && chairOf(game.state, member.player.id);
}

export function hasPeople({ state }: Match): boolean {
  return state.players.some((player) => !player.computer);
}

export function waitingAt(room: Room, table: number): Member[] {
  return staying(room).filter(
    (member) => member.table === table && wantsSeat(member) && chairHeldBy(room, member) === undefined,
  );
}

/** Gives computers' chairs to those who are waiting. Someone who is away would only hold the table up. */
export function seatWaiting<In extends Room>(room: In, table: number, context: Context): In {
  let next = room;
  for (const player of waitingAt(room, table)
    .map(seen)
    .filter(({ id }) => context.isHere(id))) {
    const players = next.games[table]?.state.players;
    const free = CHAIRS.filter((chair) => players?.[chair].computer);
    // A computer that is the same animal goes first, so that the two are not mixed up.
    const chair = free.find((each) => players?.[each].animal === player.animal) ?? free[0];
    if (chair !== undefined) next = rearranged(next, table, { type: 'replace', chair, player }, context);
  }
  // Views follow the roster, and these people's places in them have changed.
  return next === room ? room : updateRoster(next, {});
}

/** Seats those who are waiting now, if that interrupts nobody's round. */
export function seatBetweenRounds<In extends Room>(room: In, table: number | null, context: Context): In {
  const game = table === null ? undefined : room.games[table];
  if (table === null || !game) return room;
  if (hasPeople(game)) return game.state.round ? room : seatWaiting(room, table, context);
  const people = waitingAt(room, table).map(seen);
  return people.length > 0 ? newGame(room, table, people.slice(0, CHAIRS.length), context) : room;
}

/** A member's device has connected during play, so their chair is theirs again. */
export function returnToTable<In extends Room>(room: In, member: Member, context: Context): In {
  const isHere = (id: string) => id === member.player.id || context.isHere(id);
  return seatBetweenRounds(takeChairBack(room, member, context), member.table, { ...context, isHere });
}

export function standIn<In extends Room>(room: In, member: Member, span: StandInSpan, context: Context): In {
  return inChairOf(room, member, (chair) => ({ type: 'stand-in', chair, span }), context);
}

export function takeChairBack<In extends Room>(room: In, member: Member, context: Context): In {
  return inChairOf(room, member, (chair) => ({ type: 'return', chair }), context);
}

/** Shows a member's new name at their table, or puts another `player` in their chair. */
export function relabel<In extends Room>(room: In, member: Member, context: Context, player = seen(member)): In {
  return inChairOf(room, member, (chair) => ({ type: 'replace', chair, player }), context);
}

/** Gives a member's chair to a computer. */
export function unseat<In extends Room>(room: In, member: Member, context: Context): In {
  const toComputer = (chair: Chair, { state }: Match): Arrangement => ({
    type: 'replace',
    chair,
    player: computerFor(chair, state.players, state.settings.computers),
  });
  const vacated = inChairOf(room, member, toComputer, context);
  return seatBetweenRounds(updateMember(vacated, member.player.id, { table: null }), member.table, context);
}

function inChairOf<In extends Room>(
  room: In,
  member: Member,
  what: (chair: Chair, game: Match) => Arrangement,
  context: Context,
): In {
  const game = matchOf(room, member);
  const chair = chairHeldBy(room, member);
  if (member.table === null || !game || chair === undefined) return room;
  return rearranged(room, member.table, what(chair, game), context);
}

/** An arrangement that the table has no need of changes nothing. */
function rearranged<In extends Room>(room: In, table: number, arrangement: Arrangement, { at, random }: Context): In {
  const game = room.games[table];
  const decision = game && arrange(game.state, arrangement, seedableChance(random), at, computerChoice);
  return decision?.ok ? record(room, table, decision) : room;
}

function put<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}
