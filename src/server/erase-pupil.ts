import type { Reason } from '../protocol/refusals.ts';
import type { ClassRoster } from '../protocol/stored.ts';
import type { TableEvent } from '../table/events.ts';
import { type Player, perChair } from '../table/players.ts';
import type { LiveRoom } from './live/rooms.ts';
import { creditIn } from './room/credit.ts';
import { teach } from './room/orders.ts';
import { type ClassRoom, isClass, updateRoster } from './room/room.ts';
import { newId } from './secrets.ts';
import type { Services } from './services.ts';
import { attemptIn, eventsIn } from './store/rows.ts';
import type { EntryRow } from './store/schema.ts';

/**
 * Erases a pupil's name and answers, and those of any row merged into theirs. Their moves stay, with no name, in the
 * games of the children they played with. The row goes last, so that after a crash the teacher can see what is left.
 */
export async function erasePupil(
  { store, log }: Services,
  { queue }: LiveRoom,
  id: string,
): Promise<Reason | undefined> {
  const refusal = await queue.run(teach(newId(), { type: 'remove', pupil: id }));
  const room = queue.room();
  if (refusal || !room || !isClass(room)) return refusal === 'no-such-person' ? undefined : refusal;

  const erasing = erasureOf(room.roster, id);
  for await (const page of store.entries(room.code, 0)) {
    const changed = page.flatMap(erasing.fromEntry);
    if (changed.length > 0) await store.rewrite(changed);
  }
  // Now, in case of a crash, and again below for any that was being made meanwhile.
  await store.digests.erase(room.code, 'answers');
  const failure = await queue.run((before) => (isClass(before) ? erasing.fromRoom(before) : before));
  await store.digests.erase(room.code, 'answers');
  await store.scrub();
  log.info('a teacher erased a pupil');
  return failure;
}

function erasureOf(roster: ClassRoster, pupil: string) {
  const credit = creditIn(roster);
  const rows = roster.members.map(({ player }) => player.id).filter((id) => credit(id, -1) === pupil);
  const unnamed = (player: Player) => (rows.includes(player.id) ? { id: player.id, animal: player.animal } : player);
  const isTheirs = ({ player, at }: { player: string; at: number }) => credit(player, at) === pupil;

  function fromEvent(event: TableEvent): TableEvent {
    if (event.type === 'opened') return { ...event, players: perChair((chair) => unnamed(event.players[chair])) };
    return event.type === 'replaced' ? { ...event, player: unnamed(event.player) } : event;
  }

  return {
    /** The entry as it should be, if that differs. */
    fromEntry(entry: EntryRow): EntryRow[] {
      const attempt = entry.attempt && isTheirs(attemptIn(entry.attempt)) ? null : entry.attempt;
      const isNamed = rows.some((id) => entry.events?.includes(`"id":"${id}"`));
      const events = entry.events && isNamed ? JSON.stringify(eventsIn(entry.events).map(fromEvent)) : entry.events;
      return isNamed || attempt !== entry.attempt ? [{ ...entry, events, attempt }] : [];
    },

    fromRoom(room: ClassRoom): ClassRoom {
      const members = room.roster.members.filter(({ player }) => !rows.includes(player.id));
      // Connections are told of attempts by their place in the list, so those stay until the game leaves memory.
      const games = room.games.map((game) => ({ ...game, log: game.log.map(fromEvent) }));
      return { ...updateRoster(room, { members, erased: room.roster.erased + 1 }), games };
    },
  };
}
