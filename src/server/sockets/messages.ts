import type { Server, Socket } from 'socket.io';
import * as v from 'valibot';
import { MESSAGES, type MessageName } from '../../protocol/messages.ts';
import { type Reason, type Reply, refuse } from '../../protocol/refusals.ts';
import { allowance, MESSAGE_WINDOW_MS } from '../limits.ts';
import { faultOf, isOutage } from '../log.ts';
import type { Services } from '../services.ts';
import { type Client, type Handler, leave } from './client.ts';
import { enter, join, openClass, openTable, peek, peekClass, signIn } from './entering.ts';
import { act, cheer, handMove, knowledge, move, teach, work } from './playing.ts';

const HANDLERS: { [Name in MessageName]: Handler<Name> } = {
  'open-table': openTable,
  'open-class': openClass,
  'peek-class': peekClass,
  peek,
  join,
  'sign-in': signIn,
  enter,
  move,
  'hand-move': handMove,
  act,
  teach,
  work,
  knowledge,
  cheer,
};

const CHEERS_IN_WINDOW = 5;

const FIRST_FAULT = { abortEarly: true };

type Acknowledge = (reply: Reply) => void;

interface Received {
  name: unknown;
  sent: unknown;
  reply: Acknowledge;
}

/** Answers every connection's messages. Gives a function that refuses any more, and waits for those under way. */
export function answerMessages(io: Server, services: Services): () => Promise<void> {
  const { limits, log, clock } = services;
  let underWay = 0;
  /** Set once the server is stopping. */
  let whenIdle: (() => void) | undefined;

  function handle(client: Client, { name, sent, reply }: Received): Promise<Reply | Reason> | Reason {
    if (typeof name !== 'string' || !Object.hasOwn(MESSAGES, name)) return 'bad-message';
    const message = v.safeParse(MESSAGES[name as MessageName], sent, FIRST_FAULT);
    if (!message.success) return 'bad-message';
    return (HANDLERS[name as MessageName] as Handler<MessageName>)(client, message.output, reply);
  }

  /** One at a time, so that a move sent straight after `enter` finds its sender in the room. */
  async function answerInOrder(client: Client, queue: Received[]): Promise<void> {
    underWay++;
    for (let next = queue[0]; next; next = queue[0]) {
      let outcome: Reply | Reason;
      try {
        outcome = await handle(client, next);
      } catch (error) {
        log.error({ event: next.name, ...faultOf(error) }, 'a message failed');
        outcome = isOutage(error) ? 'cannot-save' : 'server-error';
      }
      next.reply(typeof outcome === 'string' ? refuse(outcome) : outcome);
      queue.shift();
    }
    if (--underWay === 0) whenIdle?.();
  }

  io.on('connection', (socket: Socket) => {
    const client: Client = {
      services,
      address: socket.data.address,
      stream: {
        n: 0,
        clock,
        emit: (news) => socket.emit('news', news),
      },
      wrongCodes: new Set(),
      mayCheer: allowance(CHEERS_IN_WINDOW, MESSAGE_WINDOW_MS, clock),
      connected: true,
    };
    const withinLimit = allowance(limits.messages, MESSAGE_WINDOW_MS, clock);
    const queues: Record<'play' | 'progress', Received[]> = { play: [], progress: [] };

    socket.onAny((name: unknown, ...args: unknown[]) => {
      // A pupil's knowledge is read from a whole year's answers, and no move should wait for that.
      const queue = queues[name === 'knowledge' || name === 'work' ? 'progress' : 'play'];
      const last = args.at(-1);
      const reply = typeof last === 'function' ? (last as Acknowledge) : () => {};
      if (whenIdle) reply(refuse('stopping'));
      else if (!withinLimit() || queue.length >= limits.messages) reply(refuse('too-fast'));
      else if (queue.push({ name, sent: args[0], reply }) === 1) answerInOrder(client, queue);
    });

    // Socket.IO raises this for an event that a page has named "error", which has been refused above.
    socket.on('error', () => {});
    socket.once('disconnect', () => {
      client.connected = false;
      leave(client);
    });
  });

  return () =>
    new Promise((resolve) => {
      whenIdle = resolve;
      if (underWay === 0) resolve();
    });
}
