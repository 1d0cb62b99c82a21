import type { Socket } from 'socket.io';
import type { Clock } from '../clock.ts';
import { allowance, type Limits, MESSAGE_WINDOW_MS } from '../limits.ts';

/** Refusing costs something too, so a connection that sends this many times its limit is closed. */
const FLOOD = 5;
/** Twice the longest game's snapshot. A page that is this far behind does better to enter again. */
const MOST_UNREAD_BYTES = 1_000_000;
/** Roughly what a queued packet takes in memory, besides its text. */
const PACKET_BYTES = 200;

/**
 * Closes a connection that sends far too much, or does not read what it is sent.
 * It counts beneath Socket.IO, which answers some packets without ever raising an event.
 */
export function guardAgainstFloods(connection: Socket['conn'], limits: Limits, clock: Clock): void {
  const belowFlood = allowance(limits.messages * FLOOD, MESSAGE_WINDOW_MS, clock);
  let unread = 0;
  // Without `true`, closing would wait until the queue had been read.
  const cutOff = () => connection.close(true);

  connection.on('packet', () => belowFlood() || cutOff());
  connection.on('packetCreate', ({ data = '' }) => {
    if (unread > MOST_UNREAD_BYTES) cutOff();
    unread += PACKET_BYTES + data.length;
  });
  connection.on('flush', () => {
    unread = 0;
  });
}
