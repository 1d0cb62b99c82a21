import { chairForLateChild } from '../../classroom/grouping.ts';
import { gameOf } from '../../rules/games.ts';
import { CHAIRS } from '../../table/players.ts';
import { again } from '../room/actions.ts';
import { giveKey } from '../room/claims.ts';
import type { ChangeResult, Context } from '../room/room.ts';
import { matchOf, memberWithId, memberWithKey, seen, staying, updateMember, updateRoster } from '../room/room.ts';
import { hasPeople, newGame, relabel, returnToTable, seatBetweenRounds, unseat, waitingAt } from '../room/tables.ts';
import type { ClassMember, ClassRoom } from './class-room.ts';
import { closeForgottenLesson } from './lessons.ts';

/** What follows from a pupil's device connecting: their chair is theirs again, or they are found one. */
export function arrive(before: ClassRoom, key: string, context: Context): ClassRoom {
  const room = closeForgottenLesson(before, context.at);
  const pupil = key ? memberWithKey(room, key) : undefined;
  if (!pupil || pupil.removed || room.roster.phase !== 'playing') return room;
  if (pupil.table !== null) return returnToTable(room, pupil, context);
  if (pupil.absent || room.roster.wholeClass) return room;
  return placeLatePupil(room, pupil, { ...context, isHere: (id) => id === pupil.player.id || context.isHere(id) });
}

export function markAbsent(room: ClassRoom, pupil: ClassMember, absent: boolean, context: Context): ClassRoom {
  const marked = updateMember(room, pupil.player.id, { absent });
  if (absent) return unseat(marked, pupil, context);
  return context.isHere(pupil.player.id) ? arrive(marked, pupil.key, context) : marked;
}

/** The child at `from`'s device carries on with the hand that they were playing, as `to`. */
export function moveDevice(before: ClassRoom, from: ClassMember, to: ClassMember, context: Context): ClassRoom {
  const { id } = to.player;
  let room = updateMember(giveKey(before, id, from.key), id, { beside: from.beside, absent: false });
  const { wholeClass } = room.roster;
  if (wholeClass?.dealtIn.includes(from.player.id)) {
    room = updateRoster(room, { wholeClass: { ...wholeClass, dealtIn: [...wholeClass.dealtIn, id] } });
  }
  const seated = memberWithId(room, from.player.id);
  // Where two children have swapped names, the first to move has put the second out of their chair.
  if (!seated || seated.table === null || seated.key) {
    return context.isHere(from.player.id) ? arrive(room, from.key, context) : room;
  }
  room = updateMember(unseat(room, to, context), id, { table: seated.table });
  return updateMember(relabel(room, seated, context, seen(to)), from.player.id, { table: null });
}

/** A table plays again. Anyone whose game the teacher has changed meanwhile goes to a table that plays it. */
export function playAgain(before: ClassRoom, pupil: ClassMember, ended: string, context: Context): ChangeResult {
  const result = again(before, pupil, ended, context);
  if (typeof result === 'string' || result === before) return result;
  const room = result as ClassRoom;
  const game = gameOf(matchOf(room, pupil)?.state.settings ?? {}).id;
  const moving = staying(room).filter(({ table, settings }) => table === pupil.table && settings.game !== game);
  return moving.reduce((next, mover) => {
    const left = unseat(next, mover, context);
    return context.isHere(mover.player.id) ? arrive(left, mover.key, context) : left;
  }, room);
}

/** Finds a place for a pupil who has none in the lesson being played, with others on their game if it can. */
function placeLatePupil(room: ClassRoom, pupil: ClassMember, context: Context): ClassRoom {
  const { player, beside } = pupil;
  const attended = room.games
    .map(({ state: { players, settings } }, index) => {
      const promised = CHAIRS.filter((chair) => players[chair].computer).slice(0, waitingAt(room, index).length);
      return { index, players, promised, game: gameOf(settings).id };
    })
    .filter(({ players, game }) => game === pupil.settings.game && players.some(({ id }) => context.isHere(id)));
  const partners = attended.filter(({ index }) =>
    staying(room).some((it) => it.table === index && it.player.id === beside),
  );
  const shared = (chairForLateChild(partners) ?? chairForLateChild(attended))?.table.index;
  if (shared !== undefined) return seatBetweenRounds(updateMember(room, player.id, { table: shared }), shared, context);

  const empty = room.games.findIndex((game) => !hasPeople(game));
  const table = empty < 0 ? room.games.length : empty;
  return newGame(updateMember(room, player.id, { table }), table, [seen(pupil)], context, room.roster.seed);
}
