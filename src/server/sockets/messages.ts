import type { Server, Socket } from 'socket.io';
import * as v from 'valibot';
import { MESSAGES, type MessageName } from '../../protocol/messages.ts';
import { type Reason, type Reply, refuse } from '../../protocol/refusals.ts';
import { allowance, MESSAGE_WINDOW_MS } from '../limits.ts';
import { faultOf, isOutage } from '../log.ts';
import type { Services } from '../services.ts';
import { claim, enter, join, openClass, openTable, peek } from './getting-in.ts';
import { act, cheer, move, teach } from './playing.ts';
import { type Handler, leave, type Visit } from './visit.ts';

const HANDLERS: { [Name in MessageName]: Handler<Name> } = {
  'open-table': openTable,
  'open-class': openClass,
  peek,
  join,
  claim,
  enter,
  move,
  act,
  teach,
  cheer,
};

const CHEERS_IN_WINDOW = 5;

type Acknowledge = (reply: Reply) => void;

/** Answers every connection's messages. Gives a function that refuses any more, and waits for those under way. */
export function answerMessages(io: Server, services: Services): () => Promise<void> {
  const { limits, log } = services;
  const underWay = new Set<Promise<void>>();
  let stopping = false;

  async function handle(visit: Visit, name: unknown, sent: unknown, reply: Acknowledge): Promise<Reply | Reason> {
    if (typeof name !== 'string' || !Object.hasOwn(MESSAGES, name)) return 'bad-message';
    const message = v.safeParse(MESSAGES[name as MessageName], sent, { abortEarly: true });
    if (!message.success) return 'bad-message';
    try {
      return await (HANDLERS[name as MessageName] as Handler<MessageName>)(visit, message.output, reply);
    } catch (error) {
      log.error({ event: name, ...faultOf(error) }, 'a message failed');
      return isOutage(error) ? 'cannot-save' : 'server-error';
    }
  }

  io.on('connection', (socket: Socket) => {
    const visit: Visit = {
      services,
      address: socket.data.address,
      line: { n: 0, emit: (news) => socket.emit('news', news) },
      mayCheer: allowance(CHEERS_IN_WINDOW, MESSAGE_WINDOW_MS),
      connected: true,
    };
    const withinLimit = allowance(limits.messages, MESSAGE_WINDOW_MS);
    let latest = Promise.resolve();
    let queued = 0;

    socket.onAny((name: unknown, ...args: unknown[]) => {
      const last = args.at(-1);
      const reply = typeof last === 'function' ? (last as Acknowledge) : () => {};
      if (stopping) reply(refuse('stopping'));
      else if (!withinLimit() || queued >= limits.messages) reply(refuse('too-fast'));
      else {
        queued++;
        // One at a time, so that a move sent straight after `enter` finds its sender in the room.
        const answered = latest.then(async () => {
          const outcome = await handle(visit, name, args[0], reply);
          reply(typeof outcome === 'string' ? refuse(outcome) : outcome);
          queued--;
          underWay.delete(answered);
        });
        underWay.add(answered);
        latest = answered;
      }
    });

    // Socket.IO raises this for an event that a page has named "error", which has been refused above.
    socket.on('error', () => {});
    socket.once('disconnect', () => {
      visit.connected = false;
      leave(visit);
    });
  });

  return async () => {
    stopping = true;
    await Promise.all(underWay);
  };
}
