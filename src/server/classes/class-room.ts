import * as v from 'valibot';
import type { Working } from '../../classroom/whole-class/pupil.ts';
import type { Class, Source } from '../../learning/sources.ts';
import { newToken } from '../../protocol/codes.ts';
import type { ClassRoster } from '../../protocol/stored.ts';
import { ClassDetailsSchema } from '../../protocol/views.ts';
import type { Settings } from '../../table/settings.ts';
import type { Change, ChangeResult, Context, Entry, Filed, IsHere, Member, Room } from '../room/room.ts';
import { EMPTY_ROSTER, emptyRoom, staying, updateRoster } from '../room/room.ts';

/** A class on a server: its record, and the seats and games of the lesson being played. */
export interface ClassRoom extends Room<ClassRoster> {
  sources: ReadonlyMap<string, Source>;
  /** What each pupil has done in the whole-class hand `game`. */
  classWork?: {
    game: string;
    pupils: ReadonlyMap<string, { workings: readonly Working[]; requests: readonly string[] }>;
  };
}

export type ClassMember = Member<ClassRoom>;

export function newClass(code: string, settings: Settings): ClassRoom {
  const roster: ClassRoster = {
    kind: 'class',
    settings,
    ...EMPTY_ROSTER,
    ...v.parse(ClassDetailsSchema, {}),
    merged: [],
    lessons: [],
    homework: [],
    paused: false,
    resumedAt: 0,
    locked: false,
    projectorKey: newToken(),
    seed: null,
  };
  return { ...emptyRoom(code, roster), sources: new Map() };
}

/** For whoever has only a code or a connection, which may be a table of friends'. */
export function asClass(room: Room | undefined): ClassRoom | undefined {
  return room?.roster.kind === 'class' ? (room as ClassRoom) : undefined;
}

/** A change that only a class can take. */
export function inClass(change: (room: ClassRoom, context: Context) => ChangeResult): Change {
  return (before, context) => {
    const room = asClass(before);
    return room ? change(room, context) : 'not-allowed';
  };
}

export function classOf({ roster: { name, childSettings, members, merged }, sources }: ClassRoom): Class {
  return { name, settings: childSettings, children: [...members, ...merged], sources };
}

/** The id of the source that a sign-in's key stands for. */
export function sourceIdOf(key: string): string {
  return key.slice(0, 16);
}

/** Where what a pupil does at a table now is filed. */
export function filingFor({ roster }: ClassRoom, { key }: ClassMember): Omit<Filed, 'attempt'> {
  return { source: sourceIdOf(key), lesson: roster.lessons.length };
}

/** The room with something more to store that is no step of a game. */
export function withEntry(room: ClassRoom, entry: Partial<Entry>): ClassRoom {
  return { ...room, unsaved: [...room.unsaved, { game: '', events: [], attempts: [], ...entry }] };
}

export function withSources(room: ClassRoom, changed: readonly Source[]): ClassRoom {
  const sources = new Map(room.sources);
  for (const source of changed) sources.set(source.id, source);
  // The roster is stored too, which is how another instance learns that there are sources to read.
  return withEntry({ ...updateRoster(room, {}), sources }, { sources: changed });
}

/** The pupils to find seats for. */
export function attending(room: ClassRoom, isHere: IsHere): ClassMember[] {
  return staying(room).filter(({ player, absent }) => !absent && isHere(player.id));
}
