import { io } from 'socket.io-client';
import { SILENCE_MS } from '../../../protocol/limits.ts';
import type { Reason } from '../../../protocol/refusals.ts';

export interface SocketOptions {
  /** The game's address, such as `https://school.example/maths/`. */
  url: string;
  /** The build's fingerprint. A server lets in only its own. */
  release: string;
  /** How long to wait for a heartbeat, a reply or a connection before giving the socket up. */
  patience?: number;
}

interface SocketListeners {
  up(): void;
  /** `refusal` is the server's reason, if it turned the socket away. */
  down(refusal?: Reason): void;
  news(sent: unknown): void;
}

interface ReconnectingSocket {
  /** Only while it is up. If it goes down first, `replied` is never called. */
  send(name: string, message: unknown, replied: (sent: unknown) => void): void;
  /** Whether silence means that the socket is dead. The server sends heartbeats only to those in a room. */
  expectHeartbeats(expected: boolean): void;
  /** Checks the socket, or tries for a new one, without waiting: for when the device wakes or finds a network. */
  wake(): void;
  close(): void;
}

/**
 * Keeps one working socket to the server. Socket.IO reconnects one that closes, and spreads a school's returns out.
 * This adds what it leaves to us: one that hangs or falls silent, and one that the server turns away.
 */
export function reconnectingSocket(
  { url, release, patience = SILENCE_MS }: SocketOptions,
  listeners: SocketListeners,
): ReconnectingSocket {
  const { origin, pathname } = new URL('socket.io/', url);
  const socket = io(origin, {
    path: pathname,
    auth: {
      release,
    },
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    forceNew: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 4000,
  });
  let failedSinceNews = false;
  let pollFirst = false;
  let closed = false;
  // When each thing is overdue: 'connect', 'retry', 'heartbeat', or the reply to a message.
  const deadlines = new Map<unknown, number>();
  const expect = (thing: unknown, within = patience) => deadlines.set(thing, Date.now() + within);
  // Polling is a moment away if WebSockets are refused, but some firewalls just let them hang.
  const expectConnection = () => expect('connect', pollFirst ? patience : patience / 2);

  expectConnection();
  socket.io.on('reconnect_attempt', expectConnection);
  socket.on('connect', () => {
    deadlines.clear();
    listeners.up();
  });
  socket.on('connect_error', ({ message }) => down(socket.active ? undefined : (message as Reason)));
  socket.on('disconnect', () => down());
  socket.on('news', (sent) => {
    failedSinceNews = false;
    if (deadlines.has('heartbeat')) expect('heartbeat');
    listeners.news(sent);
  });

  function down(refusal?: Reason) {
    // A socket that never carried any news may have met a firewall, so the next tries the other way in.
    if (failedSinceNews || deadlines.has('connect')) pollFirst = !pollFirst;
    socket.io.opts.transports = pollFirst ? ['polling', 'websocket'] : ['websocket', 'polling'];
    failedSinceNews = true;
    deadlines.clear();
    // The channel sends again what was not answered, after it has entered.
    socket.sendBuffer = [];
    if (!socket.active) expect('retry', patience / 4);
    listeners.down(refusal);
  }

  function connectAfresh() {
    socket.disconnect();
    if (closed) return;
    deadlines.clear();
    expectConnection();
    socket.connect();
  }

  // By the clock and not by a timer, since timers stand still while a device sleeps.
  function check() {
    const now = Date.now();
    // A deadline too far ahead means that the clock has been put back.
    if (![...deadlines.values()].some((due) => now > due || due - now > 2 * patience)) return;
    if (deadlines.has('connect')) down();
    connectAfresh();
  }
  const watch = setInterval(check, patience / 8);

  return {
    send(name, message, replied) {
      const answered = (sent: unknown) => {
        if (deadlines.delete(answered)) replied(sent);
      };
      // A slow network or a busy server must not be given up on again and again, just short of its answer.
      expect(answered, failedSinceNews ? 2 * patience : patience);
      socket.emit(name, message, answered);
    },
    expectHeartbeats: (expected) => (expected ? expect('heartbeat') : deadlines.delete('heartbeat')),
    wake() {
      check();
      if (!socket.connected && !deadlines.has('connect')) connectAfresh();
    },
    close() {
      closed = true;
      clearInterval(watch);
      deadlines.clear();
      socket.off().disconnect();
    },
  };
}
