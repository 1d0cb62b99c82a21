import type { RoomSnapshot } from '../../protocol/news.ts';
import type { Reason } from '../../protocol/refusals.ts';
import type { RoomView } from '../../protocol/views.ts';
import { REFUSALS } from '../../table/commands.ts';
import type { Connection, Snapshot } from '../../table/connection.ts';
import type { Line, LineState } from './line.ts';

/**
 * The game that a line's player plays or watches, or that its teacher has opened. Subscribers hear nothing until
 * there is one. `word` puts the server's own refusals into the player's language.
 */
export function socketConnection(line: Line, word: (reason: Reason) => string): Connection {
  return {
    async send({ id, player, revision, command }) {
      const { picture } = line.state();
      // The server goes by the token, and would take a request in another's name as this player's own.
      if (!picture?.game || !mine(picture.view).includes(player)) return { ok: false, reason: 'not-at-table' };
      const move = { id, game: picture.game.id, revision, command };
      let reply = await line.ask('move', move);
      // A move that crossed with the teacher's pause is made when the pause ends.
      while (!reply.ok && reply.reason === 'paused' && isPaused(line.state())) {
        await pauseEnds(line);
        reply = await line.ask('move', move);
      }
      if (reply.ok) return { ok: true };
      const { reason } = reply;
      return REFUSALS.some((own) => own === reason) ? reply : { ...reply, message: word(reason) };
    },

    subscribe(listener) {
      let last: RoomSnapshot | undefined;
      return line.subscribe(({ picture }) => {
        if (!picture?.game || (picture.game === last?.game && picture.view === last.view)) return;
        last = picture;
        const { log, attempts } = picture.game;
        const players = mine(picture.view);
        listener({
          log,
          mine: players,
          attempts: players.length > 0 ? attempts : [],
          away: away(picture.view),
        });
      });
    },
  };
}

function isPaused({ picture }: LineState): boolean {
  return picture?.view.role === 'player' && picture.view.paused;
}

/** Only to be called during a pause. */
function pauseEnds(line: Line): Promise<void> {
  return new Promise((resolve) => {
    const stop = line.subscribe((state) => {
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
