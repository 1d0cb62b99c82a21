import { once } from 'node:events';
import { io } from 'socket.io-client';
import { type Chair, perChair } from '../../src/table/players.ts';
import { newId } from '../../src/web/platform/random.ts';
import type { Table } from '../load/play.ts';
import { startMeasured } from '../load/server.ts';
import { decideFor, newGame } from './game.js';

const PATIENCE_MS = 30_000;

export const start = () => startMeasured('bench/tables/floor-server.js');

/** The relay knows no rules, so the clients run them. */
export async function openTable(url: string): Promise<Table> {
  const auth = { room: newId() };
  const sockets = perChair(() => io(url, { auth, transports: ['websocket'], forceNew: true, ackTimeout: PATIENCE_MS }));
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));
  let state = newGame();
  let received: Promise<unknown> | undefined;

  function say(chair: Chair, message: object) {
    received = Promise.all(sockets.filter((_, other) => other !== chair).map((socket) => once(socket, 'said')));
    return sockets[chair].emitWithAck('say', message);
  }

  return {
    async state() {
      await received;
      return state;
    },
    async move(chair, command) {
      const request = { id: newId(), game: state.game, revision: state.revision, command };
      await say(chair, request);
      state = decideFor(state, chair, request).state;
    },
    async again() {
      await say(0, { cheer: 'good-game' });
      state = newGame();
    },
    close() {
      for (const socket of sockets) socket.close();
    },
  };
}
