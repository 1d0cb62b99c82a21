import type { Attempt } from '../../../arithmetic/attempt.ts';
import { replay } from '../../../table/apply.ts';
import type { Connection, Snapshot } from '../../../table/connection.ts';
import { decide } from '../../../table/decide.ts';
import { chance } from '../../client/saved-game.ts';
import type { Channel } from '../../client/socket/channel.ts';

/** An answer that crosses with a regrouping has no table to go to, and is kept as the pupil's own work. */
export function keepingLateAnswers(
  connection: Connection,
  channel: Channel,
  save: (attempt: Attempt) => void,
): Connection {
  return {
    ...connection,
    async send(request) {
      const game = channel.state.peek().snapshot?.game;
      const at = Date.now();
      const result = await connection.send(request);
      if (result.ok || !game || game.id === channel.state.peek().snapshot?.game?.id) return result;
      const decision = decide(replay(game.log), request, chance, at, game.attempts);
      if (decision.ok && decision.attempt) save(decision.attempt);
      return result;
    },
  };
}

/** One table for two pupils at one device. Each moves over their own connection, so each has their own record. */
export function partnersConnection(first: Connection, second: Connection): Connection {
  const latest = new Map<Connection, Snapshot>();
  return {
    send: (request) => (latest.get(second)?.mine.includes(request.player) ? second : first).send(request),
    subscribe(listener) {
      const stops = [first, second].map((connection) =>
        connection.subscribe((snapshot) => {
          const all = [...latest.set(connection, snapshot).values()];
          const furthest = all.reduce((a, b) => (b.log.length > a.log.length ? b : a));
          const isSameGame = ({ log }: Snapshot) => JSON.stringify(log[0]) === JSON.stringify(furthest.log[0]);
          // For a moment after a new game begins, one of them is still at the old one.
          if (all.length < 2 || !all.every(isSameGame)) return;
          const attempts = all.flatMap((each) => each.attempts).sort((a, b) => a.at - b.at);
          listener({ ...furthest, mine: all.flatMap(({ mine }) => mine), attempts });
        }),
      );
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
