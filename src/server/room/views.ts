import * as v from 'valibot';
import { whoIsStuck } from '../../classroom/stuck.ts';
import {
  ClassDetailsSchema,
  type Door,
  type Overview,
  type Place,
  type PlayerView,
  type ProjectorView,
  PupilDetailsSchema,
  type TableSummary,
  type TeacherView,
} from '../../protocol/views.ts';
import { drawDeal, seededChance } from '../../table/chance.ts';
import { roundNumber } from '../../table/state.ts';
import { awaitedChairs, stepOf } from '../../table/step.ts';
import { viewOf } from '../../table/view.ts';
import { hostOf } from './actions.ts';
import { pupilsOf } from './credit.ts';
import { allowsNames, namesakesIn } from './joining.ts';
import {
  type ClassRoom,
  type Game,
  type IsHere,
  isClass,
  isPaused,
  type Member,
  type Room,
  staying,
  TEACHER,
  wantsSeat,
} from './room.ts';
import { chairHeldBy, hasPeople, waitingAt } from './tables.ts';
import { pupilsHand, roomsHand, teachersHand } from './whole-class.ts';

// Each view names its fields one by one, so that nothing added to a room reaches a screen by accident.

export function doorOf(room: Room, isHere: IsHere, typedName?: string): Door {
  const { kind, phase } = room.roster;
  const locked = isClass(room) && room.roster.locked;
  const person = ({ player }: Member) => ({ player, away: !isHere(player.id) });
  const { name = '', cards = false } = isClass(room) ? room.roster : {};
  const shown = cards ? [] : staying(room);
  const people = shown.map(person);
  // A class is kept for months, and a guessed code must not show its children's names all that time.
  // Only a teacher's own list is always shown.
  const attended = kind === 'table' || isHere(TEACHER) || (phase === 'playing' && people.some(({ away }) => !away));
  return {
    code: room.code,
    kind,
    namesAllowed: allowsNames(room),
    locked,
    people: attended ? people.filter(({ away }) => away || !locked) : [],
    name,
    cards,
    list: shown.filter((member) => 'listed' in member && member.listed).map(person),
    namesakes: cards ? [] : namesakesIn(room, typedName).map(person),
  };
}

export function playerView(room: Room, me: Member, isHere: IsHere): PlayerView {
  const { kind, phase, settings, members } = room.roster;
  const inClass = kind === 'class';
  const host = hostOf(room, isHere)?.player.id ?? null;
  const pupil = 'help' in me ? me : undefined;
  const isCompany = (other: Member) => !inClass || other === me || (me.table !== null && other.table === me.table);
  return {
    role: 'player',
    code: room.code,
    kind,
    phase,
    paused: isPaused(room),
    settings,
    me: me.player,
    wholeClass: pupilsHand(room, me),
    people: members
      .filter((other) => !other.gone && isCompany(other))
      .map((other) => ({ player: other.player, away: !isHere(other.player.id), place: placeOf(room, other) })),
    host,
    table: inClass ? numberOf(me.table) : null,
    help: pupil?.help ?? null,
    className: isClass(room) ? room.roster.name : '',
    timesTables: pupil?.timesTables ?? [],
    absent: pupil?.absent ?? false,
    listed: isClass(room) && (room.roster.cards || Boolean(pupil?.listed)),
    claims: host === me.player.id ? openClaims(room, isHere) : [],
  };
}

export function teacherView(room: ClassRoom, isHere: IsHere): TeacherView {
  const { projectorKey, settings, namesAllowed, help, seed, lessons, members } = room.roster;
  return {
    ...teacherOverview(room, isHere),
    ...classView(room),
    ...v.parse(ClassDetailsSchema, room.roster),
    projectorKey,
    settings,
    namesAllowed,
    help,
    sameDeal: seed !== null,
    lessons: lessons.map(({ number, startedAt }) => ({ number, startedAt })),
    pupils: pupilsOf(room.roster).map((member) => ({
      player: member.player,
      away: !isHere(member.player.id),
      ...v.parse(PupilDetailsSchema, member),
      removed: member.gone !== undefined,
      table: numberOf(member.table),
      waiting: member.table !== null && placeOf(room, member) === 'waiting',
      beside: member.beside,
    })),
    merged: members.flatMap(({ player, merged }) => (merged ? { player, into: merged.into } : [])),
    claims: openClaims(room, isHere),
  };
}

export function teacherOverview(room: ClassRoom, isHere: IsHere): Extract<Overview, { role: 'teacher' }> {
  return {
    role: 'teacher',
    totals: room.totals,
    wholeClass: teachersHand(room, isHere),
    tables: room.games.flatMap((game, table) => (hasPeople(game) ? summary(game, table, room.roster.resumedAt) : [])),
  };
}

export function projectorView(room: ClassRoom, isHere: IsHere): ProjectorView {
  const { seed, phase } = room.roster;
  const shown = staying(room).filter(({ table, player, absent }) => table !== null || (!absent && isHere(player.id)));
  return {
    ...projectorOverview(room, isHere),
    name: room.roster.name,
    firstDeal: seed === null || phase === 'lobby' ? null : drawDeal(seededChance(seed)),
    ...classView(room),
    pupils: shown.map(({ player }) => player),
  };
}

export function projectorOverview(room: ClassRoom, isHere: IsHere): Extract<Overview, { role: 'projector' }> {
  return {
    role: 'projector',
    totals: room.totals,
    wholeClass: roomsHand(room, isHere),
    tables: room.games.flatMap((game, table) => {
      if (!hasPeople(game)) return [];
      const { state } = game;
      return {
        number: table + 1,
        round: roundNumber(state),
        rounds: state.settings.rounds,
        finished: stepOf(state).type === 'game-over',
        players: [...state.players],
        waiting: waitingAt(room, table).map(({ player }) => player),
      };
    }),
  };
}

/** Approving a device that has gone would take the place from the old one and give it to nobody. */
function openClaims({ roster: { claims } }: Room, isHere: IsHere) {
  return claims.filter(({ id }) => isHere(id)).map(({ id, pupil, number }) => ({ id, pupil, number }));
}

function classView({ code, roster: { phase, paused, locked } }: ClassRoom) {
  return { code, phase, paused, locked };
}

function summary({ state, attempts, activeAt }: Game, table: number, resumedAt: number): TableSummary {
  const { step, hands, roundNumber: round } = viewOf(state);
  return {
    number: table + 1,
    round,
    rounds: state.settings.rounds,
    step: step.type,
    awaited: awaitedChairs(step).map((chair) => state.players[chair].id),
    hands: hands.map(({ pairs: _pairs, ...hand }) => hand),
    // Nobody is slow for having waited through a pause.
    activeAt: Math.max(activeAt, resumedAt),
    stuck: whoIsStuck(state, attempts) ?? null,
  };
}

function placeOf(room: Room, member: Member): Place {
  if (chairHeldBy(room, member) !== undefined) return 'playing';
  return wantsSeat(member) ? 'waiting' : 'watching';
}

function numberOf(table: number | null): number | null {
  return table === null ? null : table + 1;
}
