import * as v from 'valibot';
import type { ClassChange, Receipt } from '../../classroom/class.ts';
import { changeClass } from '../../classroom/class.ts';
import { labelOf, toldApart } from '../../learning/names.ts';
import type { Child } from '../../learning/roster.ts';
import { ChildSchema, MAX_CLASS_SIZE, reported } from '../../learning/roster.ts';
import { makePersonalCode } from '../../protocol/codes.ts';
import { PupilSeatSchema } from '../../protocol/stored.ts';
import { dropClaims } from '../room/claims.ts';
import type { ChangeResult, Context, Filed } from '../room/room.ts';
import { memberWithId, seen, updateMember, updateRoster } from '../room/room.ts';
import { relabel, unseat } from '../room/tables.ts';
import { securePick } from '../secrets.ts';
import type { ClassMember, ClassRoom } from './class-room.ts';
import { classOf, sourceIdOf, withEntry } from './class-room.ts';
import { markAbsent, moveDevice } from './seating.ts';

/** More than a request full of real hand-ins brings. One full of like answers would unpack to millions. */
const MOST_ATTEMPTS_IN_CHANGE = 250_000;

/** Makes a change to the class's record, and brings devices and seats into line with it. */
export function changeRecord(
  before: ClassRoom,
  change: ClassChange,
  context: Context,
  onReceipt?: (receipt: Receipt) => void,
): ChangeResult<ClassRoom> {
  const changed = changeClass(classOf(before), change, context.at, MAX_CLASS_SIZE, MOST_ATTEMPTS_IN_CHANGE);
  if (typeof changed === 'string') return changed;
  const { after, written, erased, handIns, arrivals, undo } = changed;

  // Rows that are going stay until their devices and chairs have been seen to.
  const rows = reported(after.children);
  const going = before.roster.members.filter(({ player }) => rows.every((row) => row.player.id !== player.id));
  let room = updateRoster(
    { ...before, sources: after.sources },
    {
      name: after.name,
      childSettings: after.settings,
      course: after.course,
      members: [...withSeats(before, rows), ...going.map((pupil) => ({ ...pupil, removed: true }))],
      merged: after.children.filter((child) => !rows.includes(child)).map((child) => v.parse(ChildSchema, child)),
      recordVersion: before.roster.recordVersion + Number(written.length + erased.length > 0),
    },
  );
  room = followRows(before, followSources(room, context), context);
  room = updateRoster(room, { members: room.roster.members.slice(0, rows.length) });

  const emptied = [...erased, ...handIns.keys()];
  const isKept = ({ source }: Filed) => !emptied.includes(source);
  room = { ...room, unsaved: room.unsaved.map((entry) => ({ ...entry, attempts: entry.attempts.filter(isKept) })) };
  room = withEntry(room, { sources: written, emptied, erased });
  for (const source of written) {
    const attempts = handIns.get(source.id)?.attempts;
    if (attempts)
      room = withEntry(room, { attempts: attempts.map((attempt) => ({ attempt, source: source.id, lesson: 0 })) });
  }
  onReceipt?.({ arrivals, undo });
  return room;
}

/** Each row with the seat that it has, or a new one. */
export function withSeats({ roster }: ClassRoom, rows: readonly Child[]): ClassMember[] {
  const cards = roster.members.map(({ card }) => card);
  const pupils = rows.map((row) => {
    const known = roster.members.find(({ player }) => player.id === row.player.id);
    const seat = v.parse(PupilSeatSchema, known ?? { key: '', table: null, card: newPersonalCode(cards) });
    cards.push(seat.card);
    return { ...v.parse(ChildSchema, row), ...seat };
  });
  return withAliases(pupils, roster.namesAllowed);
}

export function newPersonalCode(taken: readonly string[]): string {
  let card = makePersonalCode(securePick);
  while (taken.includes(card)) card = makePersonalCode(securePick);
  return card;
}

/** An alias is kept once it is given, since a child finds their place by it. Those with no name go by theirs. */
export function withAliases(pupils: readonly ClassMember[], namesAllowed: boolean): ClassMember[] {
  if (namesAllowed) return pupils.map((pupil) => ({ ...pupil, alias: undefined }));
  const aliases = new Map(pupils.flatMap(({ alias }) => (alias ? [[alias.id, alias]] : [])));
  for (const { player } of [...pupils.filter(({ player }) => !player.name), ...pupils]) {
    const { id, animal } = player;
    if (!aliases.has(id)) aliases.set(id, toldApart({ id, animal }, [...aliases.values()]));
  }
  return pupils.map((pupil) => {
    const alias = aliases.get(pupil.player.id) ?? pupil.player;
    return { ...pupil, alias, player: pupil.player.name ? pupil.player : alias };
  });
}

/** A device follows its source. If that child has another, one that is connected stays, or else the later. */
function followSources(before: ClassRoom, context: Context): ClassRoom {
  const sourceOf = ({ key }: ClassMember) => before.sources.get(sourceIdOf(key));
  const ownerOf = (pupil: ClassMember) => (sourceOf(pupil)?.deletedAt ? undefined : sourceOf(pupil)?.child);
  const moving = before.roster.members.filter((pupil) => pupil.key && ownerOf(pupil) !== pupil.player.id);
  let room = moving.reduce((next, { player }) => updateMember(next, player.id, { key: '', beside: undefined }), before);
  for (const from of moving) {
    const to = memberWithId(room, ownerOf(from) ?? '');
    if (!to || to.removed) continue;
    const lead =
      Number(context.isHere(from.player.id)) - Number(context.isHere(to.player.id)) ||
      (sourceOf(from)?.at ?? 0) - (sourceOf(to)?.at ?? 0);
    if (!to.key || lead >= 0) room = moveDevice(room, from, to, context);
  }
  return room;
}

/** Shows new names at the tables, and unseats or seats whoever has been removed or let back. */
export function followRows(before: ClassRoom, after: ClassRoom, context: Context): ClassRoom {
  let room = after;
  for (const was of before.roster.members) {
    const pupil = memberWithId(room, was.player.id);
    if (!pupil) continue;
    if (pupil.removed) {
      if (!was.removed)
        room = unseat(
          dropClaims(room, ({ player }) => player.id === was.player.id),
          pupil,
          context,
        );
    } else if (was.removed) room = markAbsent(room, pupil, false, context);
    else if (labelOf(seen(pupil)) !== labelOf(seen(was))) room = relabel(room, pupil, context);
  }
  return room;
}
