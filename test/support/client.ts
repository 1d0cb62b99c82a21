import { io, type ManagerOptions, type SocketOptions } from 'socket.io-client';
import type { Attempt } from '../../src/arithmetic/attempt.ts';
import { answerTo } from '../../src/arithmetic/sum.ts';
import type { ClassChange } from '../../src/classroom/class.ts';
import { newToken } from '../../src/protocol/codes.ts';
import type { Action, Message, MessageName, Order } from '../../src/protocol/messages.ts';
import { applyNews, type News, type RoomSnapshot } from '../../src/protocol/news.ts';
import { CHANGES_PATH } from '../../src/protocol/records.ts';
import type { ReplyTo } from '../../src/protocol/replies.ts';
import type { PlayerView, TeacherView } from '../../src/protocol/views.ts';
import { gameOf } from '../../src/rules/games.ts';
import { apply, replay } from '../../src/table/apply.ts';
import type { Command } from '../../src/table/commands.ts';
import type { Animal } from '../../src/table/players.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../src/table/settings.ts';
import { chairOf, isComputerIn, type TableState } from '../../src/table/state.ts';
import { awaitedChairs, stepOf } from '../../src/table/step.ts';
import { builtRelease } from './release.ts';
import { sum } from './round.ts';

export type Options = Partial<ManagerOptions & SocketOptions>;
export type Client = ReturnType<typeof connect>;

const clients = new Set<{ close(): void }>();

export function closeClients(): void {
  for (const client of clients) client.close();
}

/** A scripted page: it reconnects and enters again by itself, and repeats a message until it is answered. */
export function connect(url: string, options: Options = {}) {
  const socket = io(url, {
    auth: { release: builtRelease() },
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 50,
    reconnectionDelayMax: 300,
    ...options,
  });
  const waiters = new Set<() => void>();
  let entry: Message<'enter'> | undefined;
  let folded: TableState | undefined;

  const wake = () => {
    for (const waiter of [...waiters]) waiter();
  };

  function take(news: News): void {
    client.received.push(news);
    const next = client.snapshot && applyNews(client.snapshot, news);
    if (next === 'gap') enterAgain();
    else client.snapshot = next;
    wake();
  }

  function enterAgain(): void {
    client.snapshot = undefined;
    if (entry) ask('enter', entry).catch(() => {});
  }

  /** Sends once. Rejects if the connection is lost first. */
  function ask<Name extends MessageName>(name: Name, message: Message<Name>): Promise<ReplyTo<Name>> {
    return new Promise((resolve, reject) => {
      socket.timeout(60_000).emit(name, message, (error, reply) => {
        if (error) return reject(error);
        client.received.push(reply);
        if (reply.snapshot) client.snapshot = reply.snapshot;
        if (reply.news) take(reply.news);
        wake();
        resolve(reply);
      });
    });
  }

  async function send<Name extends MessageName>(name: Name, message: Message<Name>): Promise<ReplyTo<Name>> {
    for (;;) {
      await client.until(() => socket.connected && (name === 'enter' || !entry || client.snapshot));
      const reply = await ask(name, message).catch(() => undefined);
      if (reply && (reply.ok || reply.reason !== 'stopping')) return reply;
      if (reply) await client.until(() => !socket.connected);
    }
  }

  const client = {
    socket,
    ask,
    send,
    token: newToken(),
    code: '',
    snapshot: undefined as RoomSnapshot | undefined,
    /** Every reply and piece of news, as it came. */
    received: [] as unknown[],

    /** Resolves with the condition's value once that is truthy. It is tried again whenever anything is received. */
    until<Value>(condition: () => Value): Promise<NonNullable<Value>> {
      return new Promise((resolve) => {
        const check = () => {
          const value = condition();
          if (!value) return;
          waiters.delete(check);
          resolve(value);
        };
        waiters.add(check);
        check();
      });
    },

    async enter(message: Message<'enter'>) {
      const reply = await send('enter', message);
      entry = reply.ok ? message : undefined;
      return reply;
    },

    get view() {
      return client.snapshot?.view as PlayerView & Omit<TeacherView, 'role' | 'help'>;
    },

    get state(): TableState | undefined {
      const game = client.snapshot?.game;
      if (!game) return undefined;
      const known = folded?.game === game.id && folded.revision <= game.log.length ? folded : undefined;
      folded = known ? game.log.slice(known.revision).reduce(apply, known) : replay(game.log);
      return folded;
    },

    /** A move on the game as this client now sees it. */
    request(command: Command, id = newToken()): Message<'move'> {
      return {
        id,
        game: client.snapshot?.game?.id ?? 'none',
        revision: client.snapshot?.game?.log.length ?? 0,
        command,
      };
    },
    move: (command: Command) => send('move', client.request(command)),
    act: (action: Action, id = newToken()) => send('act', { id, action }),
    teach: (order: Order, id = newToken()) => send('teach', { id, order }),

    /** A change to the record of the class whose secret is `token`. Resolves once this teacher's view shows it. */
    async change(change: ClassChange) {
      const headers = { authorization: `Bearer ${client.token}`, 'content-type': 'application/json' };
      const reply = await (
        await fetch(`${url}/${CHANGES_PATH}`, { method: 'POST', headers, body: JSON.stringify(change) })
      ).json();
      await send('peek', { code: '' });
      return reply;
    },
    /** Puts new children on the class list. */
    list: (...names: string[]) =>
      client.change({ type: 'list', entries: names.map((name) => ({ id: newToken(), name })) }),
    /** Attempts made away from a table, `age` milliseconds ago. */
    work: (attempts: Attempt[], age = 0) =>
      send('work', { code: client.code, token: client.token, attempts, sentAt: age }),

    close() {
      socket.close();
      clients.delete(client);
    },
  };

  socket.on('news', take);
  socket.on('connect', () => {
    enterAgain();
    wake();
  });
  socket.on('disconnect', () => {
    client.snapshot = undefined;
    wake();
  });
  clients.add(client);
  return client;
}

function accepted<Reply extends { ok: boolean }>(reply: Reply): Reply & { ok: true } {
  if (!reply.ok) throw new Error(`Refused: ${JSON.stringify(reply)}`);
  return reply as Reply & { ok: true };
}

interface Who extends Options {
  name?: string;
  animal?: Animal;
  settings?: Partial<Settings>;
}

export async function openTable(url: string, { name, animal = 'fox', settings, ...options }: Who = {}) {
  const host = connect(url, options);
  const message = { token: host.token, animal, name, settings: { ...DEFAULT_SETTINGS, ...settings } };
  host.code = accepted(await host.send('open-table', message)).code;
  accepted(await host.enter({ as: 'player', code: host.code, token: host.token }));
  return host;
}

/** The teacher's `token` is the secret. */
export async function openClass(url: string, { settings, ...options }: Who = {}) {
  const teacher = connect(url, options);
  const message = { secret: teacher.token, settings: { ...DEFAULT_SETTINGS, ...settings } };
  teacher.code = accepted(await teacher.send('open-class', message)).code;
  accepted(await teacher.enter({ as: 'teacher', secret: teacher.token }));
  return teacher;
}

export async function join(url: string, code: string, { name, animal = 'owl', ...options }: Who = {}) {
  const child = connect(url, options);
  child.code = accepted(await child.send('join', { code, token: child.token, animal, name })).code;
  accepted(await child.enter({ as: 'player', code, token: child.token }));
  return child;
}

/** A new connection with a player's token, as after a reload. */
export async function comeBack(url: string, { code, token }: Client, options: Options = {}) {
  const child = Object.assign(connect(url, options), { code, token });
  accepted(await child.enter({ as: 'player', code, token }));
  return child;
}

/** A sign-in by name or by card. With the `token` of an earlier one, it puts a wrong tap right. */
export async function signIn(
  url: string,
  code: string,
  { beside, token = newToken(), ...how }: Partial<Message<'sign-in'>> & { beside?: string },
) {
  const child = Object.assign(connect(url), { code, token });
  accepted(await child.send('sign-in', { code, token, ...how }));
  accepted(await child.enter({ as: 'player', code, token, beside }));
  return child;
}

/** One try at a question of its own. */
export function attemptAt(expression: string, typed: string): Attempt {
  const id = newToken();
  return {
    id,
    player: 'me',
    question: id,
    sum: sum(expression),
    typed,
    answer: Number(typed),
    help: 'none',
    hints: 0,
    at: 0,
  };
}

export function answer(typed: string | number): Command {
  return { type: 'answer', typed: String(typed), help: 'none', hints: 0 };
}

/** What a careful child would do now, if the table is waiting for this one. It never starts the next round. */
export function nextCommand({ state, view }: Client): Command | undefined {
  const chair = state && view.me && chairOf(state, view.me.id);
  if (!state || chair === undefined || view.paused || isComputerIn(state, chair)) return undefined;
  const step = stepOf(state);
  if (!awaitedChairs(step).includes(chair)) return undefined;
  const { pier } = gameOf(state.settings);
  switch (step.type) {
    case 'roll':
    case 'deal':
      return { type: step.type };
    case 'choose':
      return {
        type: 'choose',
        reading: step.choices.findLast(({ value }) => step.before + value <= pier.end) ?? step.choices[0],
      };
    case 'answer':
      return answer(answerTo(step.sum));
    case 'over':
      return { type: 'keep' };
    case 'decide':
      return { type: step.total < pier.line ? 'hit' : 'stay' };
    default:
      return undefined;
  }
}

export function stepType({ state }: Client) {
  return state && stepOf(state).type;
}

/** Plays this child's part, round after round, until the game is over or `done` says so. */
export async function playOn(child: Client, done = () => false, choose = nextCommand): Promise<void> {
  const finished = () => child.snapshot && (done() || stepType(child) === 'game-over');
  const wanted = (): Command | undefined =>
    stepType(child) === 'round-over' &&
    !child.view.paused &&
    child.state &&
    chairOf(child.state, child.view.me.id) !== undefined
      ? { type: 'next-round' }
      : choose(child);
  for (;;) {
    const next = await child.until(() => (finished() ? 'finished' : wanted()));
    if (next === 'finished') return;
    const reply = await child.move(next);
    // Someone else got there first, or the teacher did.
    if (!reply.ok && !['out-of-date', 'not-now', 'not-your-turn', 'paused'].includes(reply.reason)) accepted(reply);
  }
}

export function asTeacher(url: string, path: string, secret: string) {
  return fetch(`${url}/${path}`, { headers: { authorization: `Bearer ${secret}` } });
}
