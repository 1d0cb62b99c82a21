import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import type { Random } from '../../src/coach/random.ts';

/** In each thousand messages, replies and pieces of news. */
const DROPPED = 5;
const REPEATED = 30;
const DELAYED = 30;
const LONGEST_DELAY_MS = 300;

/**
 * Stands between pages and the server, and drops, repeats and delays what passes either way. It works on whole
 * messages, so it treats WebSockets and polling alike, and a delayed message is overtaken by later ones.
 */
export async function startRelay(serverUrl: string, random: Random) {
  const faults = { dropped: 0, repeated: 0, delayed: 0 };
  let rough = true;
  let connections = 0;

  function carry(deliver: () => void): void {
    const later = () => setTimeout(deliver, random(LONGEST_DELAY_MS));
    const luck = rough ? random(1000) : Number.POSITIVE_INFINITY;
    if (luck < DROPPED) faults.dropped++;
    else if (luck < DROPPED + DELAYED) {
      faults.delayed++;
      later();
    } else if (luck < DROPPED + DELAYED + REPEATED) {
      faults.repeated++;
      deliver();
      // On its heels, or once the game has moved on.
      if (random(2) === 0) deliver();
      else later();
    } else deliver();
  }

  const http = createServer();
  const front = new Server(http, { serveClient: false });
  front.on('connection', (page) => {
    const server = io(serverUrl, {
      auth: page.handshake.auth,
      transports: [++connections % 4 === 0 ? 'polling' : 'websocket'],
      forceNew: true,
      reconnection: false,
    });
    page.onAny((name, message, reply) => carry(() => server.emit(name, message, (sent) => carry(() => reply(sent)))));
    server.on('news', (news) => carry(() => page.emit('news', news)));
    page.on('disconnect', () => server.close());
    server.on('disconnect', () => page.conn.close()).on('connect_error', () => page.conn.close());
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    faults,
    calm() {
      rough = false;
    },
    stop() {
      front.close();
      http.closeAllConnections();
    },
  };
}
