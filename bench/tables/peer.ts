import { Client } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { CHAIRS } from '../../src/table/players.ts';
import { newId } from '../../src/web/platform/random.ts';
import type { Table } from '../load/play.ts';
import { startMeasured } from '../load/server.ts';
import { until } from '../load/until.ts';
import { game } from './peer-game.js';

export const start = () => startMeasured('bench/tables/peer-server.js');

/** boardgame.io's own clients. A match is made by asking for it, which spares its server the lobby and credentials. */
export async function openTable(url: string): Promise<Table> {
  const multiplayer = SocketIO({ server: url, socketOpts: { transports: ['websocket'], forceNew: true } });
  const matchID = newId();
  const clients = CHAIRS.map((chair) =>
    Client({ game, numPlayers: CHAIRS.length, multiplayer, matchID, playerID: `${chair}`, debug: false }),
  );
  const seenBy = (client) => client.store.getState();
  const everyoneIsIn = async (changed: (client) => boolean) => {
    for (const client of clients) await until(client, () => changed(client));
  };
  for (const client of clients) client.start();
  await everyoneIsIn(seenBy);
  let latest = seenBy(clients[0]);

  return {
    async state() {
      await everyoneIsIn((client) => seenBy(client)._stateID === latest._stateID);
      return latest.G;
    },
    async move(chair, command) {
      const client = clients[chair];
      client.moves.command({ id: newId(), game: latest.G.game, revision: latest.G.revision, command });
      // It has no acknowledgement but the next state.
      await until(client, () => seenBy(client)._stateID > latest._stateID);
      latest = seenBy(client);
    },
    async again() {
      clients[0].sendChatMessage('good-game');
      const next = newId();
      for (const client of clients) client.updateMatchID(next);
      await everyoneIsIn((client) => seenBy(client)?._stateID === 0);
      latest = seenBy(clients[0]);
    },
    close() {
      for (const client of clients) client.stop();
    },
  };
}
