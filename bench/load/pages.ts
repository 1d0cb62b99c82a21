// Our own server's clients: the very code that the page runs, without the screen.

import { newToken } from '../../src/protocol/codes.ts';
import type { Message } from '../../src/protocol/messages.ts';
import type { GameSnapshot } from '../../src/protocol/news.ts';
import type { ReplyTo } from '../../src/protocol/replies.ts';
import { apply, replay } from '../../src/table/apply.ts';
import { ANIMALS, type Chair } from '../../src/table/players.ts';
import type { TableState } from '../../src/table/state.ts';
import { type Channel, type Entry, openChannel } from '../../src/web/client/socket/channel.ts';
import { newId } from '../../src/web/platform/random.ts';
import { builtRelease } from '../../test/support/release.ts';
import { NAMES, type WarmUp } from './child.ts';
import type { Table } from './play.ts';
import { until } from './until.ts';

export async function ask<Name extends Parameters<Channel['ask']>[0]>(
  channel: Channel,
  name: Name,
  message: Message<Name>,
) {
  const reply: ReplyTo<Name> = await channel.ask(name, message);
  if (!reply.ok) throw new Error(`The server refused "${name}": ${reply.reason}`);
  return reply as Extract<ReplyTo<Name>, { ok: true }>;
}

const tokens = new WeakMap<Channel, string>();

export async function enter(channel: Channel, entry: Entry): Promise<Channel> {
  if (entry.as === 'player') tokens.set(channel, entry.token);
  channel.enter(entry);
  await until(channel.state, () => channel.state.peek().snapshot);
  return channel;
}

export function who(index: number) {
  return { animal: ANIMALS[index % ANIMALS.length] ?? 'fox', name: NAMES[index % NAMES.length] };
}

export async function joinRoom(url: string, code: string, index: number): Promise<Channel> {
  const channel = openChannel({ url, release: builtRelease() });
  const token = newToken();
  await ask(channel, 'peek', { code });
  await ask(channel, 'join', { code, token, ...who(index) });
  return enter(channel, { as: 'player', code, token });
}

export function idOf(channel: Channel): string {
  const view = channel.state.peek().snapshot?.view;
  if (view?.role !== 'player') throw new Error('This page has no place');
  return view.me.id;
}

/** For three pages whose game has been started. */
export async function tableOf(channels: readonly Channel[]): Promise<Table> {
  const gameOn = (channel: Channel) => channel.state.peek().snapshot?.game as GameSnapshot;
  for (const channel of channels) await until(channel.state, () => gameOn(channel));
  let mover = channels[0] as Channel;
  let state: TableState = replay(gameOn(mover).log);
  const pageAt = (chair: Chair) => channels.find((channel) => idOf(channel) === state.players[chair].id) as Channel;
  const view = mover.state.peek().snapshot?.view;
  const inClass = view?.role === 'player' && view.kind === 'class';
  const askKnowledge = () =>
    Promise.all(inClass ? channels.map((channel) => ask(channel, 'knowledge', { pupil: idOf(channel) })) : []);
  await askKnowledge();

  async function warmUp(chair: Chair, made: WarmUp) {
    const page = pageAt(chair);
    const at = Date.now();
    const attempt = { id: newId(), player: idOf(page), answer: Number(made.typed), at, ...made };
    await ask(page, 'work', { code: view.code, token: tokens.get(page), attempts: [attempt], sentAt: at });
  }

  return {
    async state() {
      const { id, log } = gameOn(mover);
      for (const channel of channels)
        await until(channel.state, () => gameOn(channel).id === id && gameOn(channel).log.length >= log.length);
      state = id === state.game ? log.slice(state.revision).reduce(apply, state) : replay(log);
      return state;
    },
    async move(chair, command) {
      mover = pageAt(chair);
      await ask(mover, 'move', { id: newId(), game: state.game, revision: state.revision, command });
    },
    warmUp: inClass ? warmUp : undefined,
    async again() {
      mover.cheer('good-game');
      await ask(mover, 'act', { id: newId(), action: { type: 'again', game: state.game } });
      await until(mover.state, () => gameOn(mover).id !== state.game);
      await askKnowledge();
    },
    close() {
      for (const channel of channels) channel.close();
    },
  };
}
