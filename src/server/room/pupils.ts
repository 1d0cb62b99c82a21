import { folded } from '../../learning/name-cells.ts';
import { numbered } from '../../learning/names.ts';
import { ANIMALS, cleanName } from '../../table/players.ts';
import { pupilsOf } from './credit.ts';
import { admit, arrive, isFull, named, newCard } from './joining.ts';
import {
  type ChangeResult,
  type ClassMember,
  type ClassRoom,
  type Context,
  updateMember,
  updateRoster,
} from './room.ts';
import { dismiss } from './tables.ts';

export function pupilCalled({ roster }: ClassRoom, typed: string): ClassMember | undefined {
  const goesBy = ({ player: { name = '', number } }: ClassMember) => folded(numbered(name, number));
  return pupilsOf(roster).find((each) => goesBy(each) === folded(cleanName(typed)));
}

/** A child who had joined under the name, or been removed, keeps their record. */
export function addToList(before: ClassRoom, names: readonly string[], context: Context): ChangeResult {
  let room = before;
  for (const givenName of names.map((name) => cleanName(name)).filter(Boolean)) {
    let pupil = pupilCalled(room, givenName);
    if (pupil) {
      const back = letBack(room, pupil, context);
      if (typeof back === 'string') return back;
      room = updateMember(back as ClassRoom, pupil.player.id, { listed: true, givenName: pupil.player.name });
      continue;
    }
    if (isFull(room)) return 'full';
    const animal = ANIMALS[room.roster.members.length % ANIMALS.length] ?? 'fox';
    room = admit(room, '', { animal }) as ClassRoom;
    pupil = room.roster.members.at(-1);
    if (pupil) room = updateMember(room, pupil.player.id, named(room, { ...pupil, givenName, listed: true }));
  }
  return room;
}

/** Cards that were printed before still work when they are turned on again. */
export function useCards(before: ClassRoom, cards: boolean): ClassRoom {
  const without = cards ? before.roster.members.filter(({ card }) => !card) : [];
  return without.reduce(
    (room, { player }) => updateMember(room, player.id, { card: newCard(room) }),
    updateRoster(before, { cards }),
  );
}

export function markAbsent(room: ClassRoom, pupil: ClassMember, absent: boolean, context: Context): ChangeResult {
  const marked = updateMember(room, pupil.player.id, { absent });
  if (absent) return dismiss(marked, pupil, pupil.gone, context);
  return context.isHere(pupil.player.id) ? arrive(marked, pupil.key, context) : marked;
}

export function letBack(room: ClassRoom, pupil: ClassMember, context: Context): ChangeResult {
  if (!pupil.gone) return room;
  if (isFull(room)) return 'full';
  return markAbsent(updateMember(room, pupil.player.id, { gone: undefined }), pupil, false, context);
}
