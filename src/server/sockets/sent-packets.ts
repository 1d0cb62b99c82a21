import type { Socket } from 'socket.io';

/**
 * Empties each of Engine.IO's write buffers once its transport has encoded it.
 * A buffer waits long enough for its packets to reach V8's old generation. Left full, it would carry every one of them
 * there too, and bring on the full collections that hold up a busy server.
 */
export function forgetSentPackets(connection: Socket['conn']): void {
  let flushed: unknown[] = [];
  connection.on('flush', (packets) => {
    flushed = packets;
  });
  connection.on('drain', () => {
    flushed.length = 0;
  });
}
