import type { RoomSnapshot } from '../../../protocol/news.ts';
import type { Reason } from '../../../protocol/refusals.ts';
import type { RoomView } from '../../../protocol/views.ts';
import { REFUSALS } from '../../../table/commands.ts';
import type { Connection, Snapshot } from '../../../table/connection.ts';
import type { Channel, ChannelState } from './channel.ts';

/**
 * The game that a channel's player plays or watches, or that its teacher has opened. Subscribers hear nothing until
 * there is one. `word` puts the server's own refusals into the player's language.
 */
export function socketConnection(channel: Channel, word: (reason: Reason) => string): Connection {
  return {
    async send({ id, player, revision, command }) {
      const { snapshot } = channel.state.peek();
      // The server goes by the token, and would take a request in another's name as this player's own.
      if (!snapshot?.game || !mine(snapshot.view).includes(player)) return { ok: false, reason: 'not-at-table' };
      const move = { id, game: snapshot.game.id, revision, command };
      let reply = await channel.ask('move', move);
      // A move that crossed with the teacher's pause is made when the pause ends.
      while (!reply.ok && reply.reason === 'paused' && isPaused(channel.state.peek())) {
        await pauseEnds(channel);
        reply = await channel.ask('move', move);
      }
      if (reply.ok) return { ok: true };
      const { reason } = reply;
      return REFUSALS.some((own) => own === reason) ? reply : { ...reply, message: word(reason) };
    },

    subscribe(listener) {
      let last: RoomSnapshot | undefined;
      return channel.state.subscribe(({ snapshot }) => {
        if (!snapshot?.game || (snapshot.game === last?.game && snapshot.view === last.view)) return;
        last = snapshot;
        const { log, attempts } = snapshot.game;
        const players = mine(snapshot.view);
        listener({
          log,
          mine: players,
          attempts: players.length > 0 ? attempts : [],
          away: away(snapshot.view),
        });
      });
    },
  };
}

function isPaused({ snapshot }: ChannelState): boolean {
  return snapshot?.view.role === 'player' && snapshot.view.paused;
}

/** Only to be called during a pause. */
function pauseEnds(channel: Channel): Promise<void> {
  return new Promise((resolve) => {
    const stop = channel.state.subscribe((state) => {
      if (isPaused(state)) return;
      stop();
      resolve();
    });
  });
}

function mine(view: RoomView): Snapshot['mine'] {
  if (view.role !== 'player') return [];
  return view.people.some(({ player, place }) => player.id === view.me.id && place === 'playing') ? [view.me.id] : [];
}

function away(view: RoomView): Snapshot['away'] {
  const people = 'people' in view ? view.people : view.role === 'teacher' ? view.pupils : [];
  return people.filter((person) => person.away).map(({ player }) => player.id);
}
