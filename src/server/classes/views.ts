import * as v from 'valibot';
import { paperPlanks } from '../../classroom/lessons/course.ts';
import { whoIsStuck } from '../../classroom/stuck.ts';
import { ChildSchema } from '../../learning/roster.ts';
import {
  ClassDetailsSchema,
  type Overview,
  type ProjectorView,
  PupilDetailsSchema,
  type TableSummary,
  type TeacherView,
} from '../../protocol/views.ts';
import type { Pair } from '../../rules/cards.ts';
import { CLASSIC, gameOf } from '../../rules/games.ts';
import { drawDeal } from '../../table/chance.ts';
import type { Three } from '../../table/players.ts';
import { seededChance } from '../../table/seeded-chance.ts';
import { roundNumber } from '../../table/state.ts';
import { awaitedChairs, stepOf } from '../../table/step.ts';
import { viewOf } from '../../table/view.ts';
import { openClaims } from '../room/claims.ts';
import { attemptsSince, type IsHere, type Match, seen, staying } from '../room/room.ts';
import { hasPeople, waitingAt } from '../room/tables.ts';
import { placeOf } from '../room/views.ts';
import type { ClassRoom } from './class-room.ts';
import { sourceIdOf } from './class-room.ts';
import { teachersHomework } from './homework.ts';
import { roomsHand, teachersHand } from './whole-class.ts';

// What a teacher and a projector see. Each view names its fields, so that nothing reaches a screen by accident.

export function teacherView(room: ClassRoom, isHere: IsHere): TeacherView {
  const { projectorKey, settings, seed, lessons, members } = room.roster;
  return {
    ...teacherOverview(room, isHere),
    ...classView(room),
    ...v.parse(ClassDetailsSchema, room.roster),
    projectorKey,
    settings,
    sameDeal: seed !== null,
    lessons: lessons.map(({ number, startedAt }) => ({ number, startedAt })),
    homework: teachersHomework(room),
    pupils: members.map((member) => ({
      away: !isHere(member.player.id),
      table: numberOf(member.table),
      waiting: member.table !== null && placeOf(room, member) === 'waiting',
      source: sourceIdOf(member.key) || undefined,
      ...v.parse(ChildSchema, member),
      ...v.parse(PupilDetailsSchema, member),
    })),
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
  // Other games have other decks, so their tables did not get these cards.
  const isOneGame = room.games.every(({ state }) => gameOf(state.settings) === CLASSIC);
  const shown = staying(room).filter(({ table, player, absent }) => table !== null || (!absent && isHere(player.id)));
  return {
    ...projectorOverview(room, isHere),
    name: room.roster.name,
    paperPlanks: paperPlanks(room.roster.course),
    firstDeal:
      seed === null || phase === 'lobby' || !isOneGame ? null : (drawDeal(CLASSIC, seededChance(seed)) as Three<Pair>),
    ...classView(room),
    pupils: shown.map(seen),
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
        waiting: waitingAt(room, table).map(seen),
      };
    }),
  };
}

function classView({ code, roster: { phase, paused, locked } }: ClassRoom) {
  return { code, phase, paused, locked };
}

function summary(game: Match, table: number, resumedAt: number): TableSummary {
  const { state, activeAt } = game;
  const { step, hands, roundNumber: round } = viewOf(state);
  return {
    number: table + 1,
    round,
    rounds: state.settings.rounds,
    game: gameOf(state.settings).id,
    step: step.type,
    awaited: awaitedChairs(step).map((chair) => state.players[chair].id),
    hands: hands.map(({ pairs: _pairs, rounds: _rounds, planks: _planks, ...hand }) => hand),
    // Nobody is slow for having waited through a pause.
    activeAt: Math.max(activeAt, resumedAt),
    stuck: (step.type === 'answer' && whoIsStuck(state, attemptsSince(game, step.question))) || null,
  };
}

export function numberOf(table: number | null): number | null {
  return table === null ? null : table + 1;
}
