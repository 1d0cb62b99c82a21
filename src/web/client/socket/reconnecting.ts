import { io, type Socket } from 'socket.io-client';
import { PROTOCOL_VERSION } from '../../../protocol/about.ts';
import { SILENCE_MS } from '../../../protocol/limits.ts';

export interface SocketOptions {
  /** The game's address, such as `https://school.example/maths/`. */
  url: string;
  /** How long to wait for a beat, a reply or a connection before giving the socket up. */
  patience?: number;
}

interface SocketListeners {
  up(): void;
  /** `refusal` is the server's reason, if it turned the socket away. */
  down(refusal?: string): void;
  news(sent: unknown): void;
}

interface ReconnectingSocket {
  /** Only while it is up. If it goes down first, `replied` is never called. */
  send(name: string, message: unknown, replied: (sent: unknown) => void): void;
  /** Whether silence means that the socket is dead. The server beats only for those in a room. */
  expectBeats(expected: boolean): void;
  /** Checks the socket, or tries for a new one, without waiting: for when the device wakes or finds a network. */
  wake(): void;
  close(): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** Keeps one working socket to the server, by replacing any that closes, hangs or falls silent. */
export function reconnectingSocket(
  { url, patience = SILENCE_MS }: SocketOptions,
  listeners: SocketListeners,
): ReconnectingSocket {
  const { origin, pathname } = new URL('socket.io/', url);
  let socket: Socket | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let pollFirst = false;
  // When each thing that the server owes us is overdue: 'connect', 'beat', or the reply to a message.
  const deadlines = new Map<unknown, number>();
  const expect = (thing: unknown, within = patience) => deadlines.set(thing, Date.now() + within);

  function connect() {
    clearTimeout(retry);
    retry = undefined;
    const opened = io(origin, {
      path: pathname,
      auth: { protocol: PROTOCOL_VERSION },
      transports: pollFirst ? ['polling', 'websocket'] : ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      reconnection: false,
    });
    socket = opened;
    // Polling is a moment away if WebSockets are refused, but some firewalls just let them hang.
    expect('connect', pollFirst ? patience : patience / 2);
    opened.on('connect', () => {
      deadlines.delete('connect');
      listeners.up();
    });
    opened.on('connect_error', ({ message }) => giveUp(opened.active ? undefined : message));
    opened.on('disconnect', () => giveUp());
    opened.on('news', (sent) => {
      failures = 0;
      if (deadlines.has('beat')) expect('beat');
      listeners.news(sent);
    });
  }

  function disconnect() {
    deadlines.clear();
    socket?.off().disconnect();
    socket = undefined;
  }

  function giveUp(refusal?: string) {
    // A socket that never carried any news may have met a firewall, so the next tries the other way in.
    if (failures > 0 || deadlines.has('connect')) pollFirst = !pollFirst;
    disconnect();
    const longest = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
    // Spread out, so that a whole school does not return to a restarted server in one instant.
    retry = setTimeout(connect, longest * (0.5 + Math.random() / 2));
    listeners.down(refusal);
  }

  // By the clock and not by a timer, since timers stand still while a device sleeps.
  function check() {
    const now = Date.now();
    // A deadline too far ahead means that the clock has been put back.
    if ([...deadlines.values()].some((due) => now > due || due - now > 2 * patience)) giveUp();
  }

  const watch = setInterval(check, patience / 8);
  connect();

  return {
    send(name, message, replied) {
      const answered = (sent: unknown) => {
        if (deadlines.delete(answered)) replied(sent);
      };
      // A slow network or a busy server must not be given up on again and again, just short of its answer.
      expect(answered, failures > 0 ? 2 * patience : patience);
      socket?.emit(name, message, answered);
    },
    expectBeats: (expected) => (expected ? expect('beat') : deadlines.delete('beat')),
    wake() {
      check();
      if (retry) connect();
    },
    close() {
      clearInterval(watch);
      clearTimeout(retry);
      retry = undefined;
      disconnect();
    },
  };
}
