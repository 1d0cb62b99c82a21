import { rowsOf } from '../../classroom/class.ts';
import type { Reason } from '../../protocol/refusals.ts';
import type { TableEvent } from '../../table/events.ts';
import type { Player } from '../../table/players.ts';
import { perChair } from '../../table/players.ts';
import type { LiveRoom } from '../live/rooms.ts';
import { dropClaims } from '../room/claims.ts';
import { mapEvents } from '../room/history.ts';
import type { Services } from '../services.ts';
import { eventsIn } from '../store/rows.ts';
import { changeRecord } from './changes.ts';
import { asClass, inClass } from './class-room.ts';

/**
 * Erases a pupil's name and answers, and those of any row merged into theirs. Their moves stay, with no name, in the
 * games of the children they played with. The row goes last, so that after a crash the teacher can see what is left.
 */
export async function erasePupil(
  { store, log }: Services,
  { queue }: LiveRoom,
  child: string,
): Promise<Reason | undefined> {
  const refusal = await queue.run(
    inClass((room, context) => changeRecord(room, { type: 'remove', child, removed: true }, context)),
  );
  const room = asClass(queue.room());
  if (room && !refusal) {
    const rows = rowsOf(child, room.roster.merged);
    const unname = unnaming(rows);
    for await (const page of store.entries(room.code, 0)) {
      const named = page.filter(({ events }) => rows.some((id) => events?.includes(`"id":"${id}"`)));
      const rewritten = named.map((row) => ({
        ...row,
        events: JSON.stringify(eventsIn(row.events ?? '').map(unname)),
      }));
      if (rewritten.length > 0) await store.rewrite(rewritten);
    }
    const failure = await queue.run(
      inClass((before, context) => {
        // A request to come in may hold their name, and the teacher is not shown one whose device has gone.
        const answered = dropClaims(before, ({ id }) => !context.isHere(id));
        // Connections are told of attempts by their place in the list, so those stay until the game leaves memory.
        const games = before.games.map((game) => ({ ...game, history: mapEvents(game.history, unname) }));
        return changeRecord({ ...answered, games }, { type: 'erase', child }, context);
      }),
    );
    if (failure) return failure;
    log.info('a teacher erased a pupil');
  } else if (refusal !== 'no-such-person') return refusal;

  // Also when the row has gone already, since an earlier try may have stopped just here.
  return wipeDisk(store);
}

/** Clears what has been deleted off the disk, which a backup in progress or a full disk can prevent. */
export async function wipeDisk(store: Services['store']): Promise<Reason | undefined> {
  return (await store.scrub().catch(() => false)) ? undefined : 'not-erased';
}

function unnaming(ids: readonly string[]): (event: TableEvent) => TableEvent {
  const unnamed = (player: Player) => (ids.includes(player.id) ? { id: player.id, animal: player.animal } : player);
  return (event) => {
    if (event.type === 'opened') return { ...event, players: perChair((chair) => unnamed(event.players[chair])) };
    return event.type === 'replaced' ? { ...event, player: unnamed(event.player) } : event;
  };
}
