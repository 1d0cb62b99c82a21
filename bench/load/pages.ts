// Our own server's clients: the very code that the page runs, without the screen.
import type { Message, ReplyTo } from '../../src/protocol/messages.ts';
import type { GameSnapshot } from '../../src/protocol/news.ts';
import { newToken } from '../../src/protocol/tokens.ts';
import { apply, replay } from '../../src/table/apply.ts';
import { ANIMALS } from '../../src/table/players.ts';
import type { TableState } from '../../src/table/state.ts';
import { newId } from '../../src/web/device/ids.ts';
import { type Entry, type Line, openLine } from '../../src/web/online/line.ts';
import { NAMES } from './child.ts';
import type { Table } from './play.ts';
import { until } from './until.ts';

export async function ask<Name extends Parameters<Line['ask']>[0]>(line: Line, name: Name, message: Message<Name>) {
  const reply: ReplyTo<Name> = await line.ask(name, message);
  if (!reply.ok) throw new Error(`The server refused "${name}": ${reply.reason}`);
  return reply as Extract<ReplyTo<Name>, { ok: true }>;
}

export async function enter(line: Line, entry: Entry): Promise<Line> {
  line.enter(entry);
  await until(line, () => line.state().picture);
  return line;
}

export function who(index: number) {
  return { animal: ANIMALS[index % ANIMALS.length] ?? 'fox', name: NAMES[index % NAMES.length] };
}

export async function joinRoom(url: string, code: string, index: number): Promise<Line> {
  const line = openLine({ url });
  const token = newToken();
  await ask(line, 'peek', { code });
  await ask(line, 'join', { code, token, ...who(index) });
  return enter(line, { as: 'player', code, token });
}

export function idOf(line: Line): string {
  const view = line.state().picture?.view;
  if (view?.role !== 'player') throw new Error('This page has no place');
  return view.me.id;
}

/** For three pages whose game has been started. */
export async function tableOf(lines: readonly Line[]): Promise<Table> {
  const gameOn = (line: Line) => line.state().picture?.game as GameSnapshot;
  for (const line of lines) await until(line, () => gameOn(line));
  let mover = lines[0] as Line;
  let state: TableState = replay(gameOn(mover).log);

  return {
    async state() {
      const { id, log } = gameOn(mover);
      for (const line of lines)
        await until(line, () => gameOn(line).id === id && gameOn(line).log.length >= log.length);
      state = id === state.game ? log.slice(state.revision).reduce(apply, state) : replay(log);
      return state;
    },
    async move(chair, command) {
      mover = lines.find((line) => idOf(line) === state.players[chair].id) as Line;
      await ask(mover, 'move', { id: newId(), game: state.game, revision: state.revision, command });
    },
    async again() {
      mover.cheer('good-game');
      await ask(mover, 'act', { id: newId(), action: { type: 'again', game: state.game } });
      await until(mover, () => gameOn(mover).id !== state.game);
    },
    close() {
      for (const line of lines) line.close();
    },
  };
}
