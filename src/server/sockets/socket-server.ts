import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { MAX_MESSAGE_BYTES } from '../../protocol/limits.ts';
import type { Reason } from '../../protocol/refusals.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import type { Logger } from '../log.ts';
import { builtRelease } from '../release.ts';
import type { Callers } from './callers.ts';
import { guardAgainstFloods } from './floods.ts';

/** A Socket.IO server that lets in only this release's pages, and only so many. `socket.data.address` says from where. */
export function createSocketServer(
  http: HttpServer,
  callers: Callers,
  limits: Limits,
  log: Logger,
  clock: Clock,
  pingMs = 10_000,
): Server {
  const release = builtRelease();
  const open = new Map<string, number>();
  const addresses = new WeakMap<object, string>();
  const isCrowded = (address: string, leeway: number) =>
    io.engine.clientsCount > limits.connections + leeway ||
    (open.get(address) ?? 0) > limits['address-connections'] + leeway;

  const io: Server = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: pingMs,
    pingTimeout: pingMs,
    connectTimeout: 20_000,
    // A connection past a limit is let far enough in to be told why, but only so many of them.
    allowRequest: (request: IncomingMessage, answer) => {
      const flooded = isCrowded(callers.addressOf(request), 100);
      answer(flooded ? 'too-many-connections' : null, !flooded);
    },
  });

  io.engine.on('connection', (connection) => {
    guardAgainstFloods(connection, limits, clock);
    letSentPacketsGo(connection);
    const address = callers.addressOf(connection.request);
    addresses.set(connection, address);
    open.set(address, (open.get(address) ?? 0) + 1);
    connection.once('close', () => {
      const left = (open.get(address) ?? 1) - 1;
      if (left > 0) open.set(address, left);
      else open.delete(address);
    });
  });

  io.use((socket, next) => {
    const address = addresses.get(socket.conn);
    // A connection gets one socket, or it could hold any number, each with limits of its own.
    if (!addresses.delete(socket.conn) || address === undefined) return void socket.conn.close();
    socket.data.address = address;
    let reason: Reason | undefined;
    if (!callers.isOwnPage(socket.request)) reason = 'wrong-origin';
    else if (socket.handshake.auth.release !== release) reason = 'unknown-protocol';
    else if (isCrowded(address, 0)) reason = 'too-many-connections';
    if (reason) log.warn({ reason }, 'refused a connection');
    next(reason && new Error(reason));
  });
  return io;
}

/**
 * Engine.IO makes a new queue after each write, and the queue grows old while it waits for the next. Until a full
 * collection it would then hold what passed through it, so that every packet ever sent would reach the old generation.
 */
function letSentPacketsGo(connection: Socket['conn']): void {
  let sending: unknown[] = [];
  connection.on('flush', (packets: unknown[]) => {
    sending = packets;
  });
  connection.on('drain', () => {
    sending.length = 0;
  });
}
