import { setTimeout as sleep } from 'node:timers/promises';
import { obviousMove } from '../../src/classroom/whole-class/hand.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { newToken } from '../../src/protocol/codes.ts';
import { replay } from '../../src/table/apply.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { stepOf } from '../../src/table/step.ts';
import { type Channel, openChannel } from '../../src/web/client/socket/channel.ts';
import { socketConnection } from '../../src/web/client/socket/connection.ts';
import { answer, nextCommand } from '../../test/support/client.ts';
import { builtRelease } from '../../test/support/release.ts';
import { nextInHand } from '../../test/support/whole-class.ts';
import { openLedger } from './ledger.ts';

/** A quarter of a real page's, so that a dropped message holds a table up less. */
const PATIENCE_MS = 2000;
const LONGEST_THOUGHT_MS = 40;
const SETTINGS = { ...DEFAULT_SETTINGS, rounds: 1 } as const;
/** Someone else got there first. Any other refusal is a fault. */
const OVERTAKEN = ['out-of-date', 'not-now', 'not-your-turn'];

interface Child {
  channel: Channel;
  player: string;
}

/**
 * Tables of three that play game after game through the page's own client. Half are tables of friends, and the rest
 * are one class. One more class of three plays the whole-class game, and counts as the last table.
 */
export function openSchool(url: string, tables: number, seed: string) {
  const ledger = openLedger();
  const channels: Channel[] = [];
  /** How many moves each table has had acknowledged. */
  const moves: number[] = new Array(tables + 1).fill(0);
  const refusals = { cannotSave: 0, unexpected: new Set<string>() };
  let open = true;

  function newPage(): Channel {
    const channel = openChannel({ url, release: builtRelease(), patience: PATIENCE_MS });
    channel.state.subscribe(({ snapshot }) => snapshot?.game && ledger.shown(snapshot.game));
    channels.push(channel);
    return channel;
  }

  /** Presses the button again for as long as the server cannot save. */
  async function insist<Reply extends { ok: boolean; reason?: string }>(send: () => Promise<Reply>): Promise<Reply> {
    for (;;) {
      const reply = await send();
      if (reply.ok || !open || OVERTAKEN.includes(reply.reason ?? '')) return reply;
      if (reply.reason === 'cannot-save') refusals.cannotSave++;
      else refusals.unexpected.add(String(reply.reason));
      await sleep(LONGEST_THOUGHT_MS);
    }
  }

  const ask = (channel: Channel, name, message) => insist(() => channel.ask(name, message));

  async function seat(code: string, channel = newPage(), token = newToken()): Promise<Child> {
    if ((await ask(channel, 'join', { code, token, animal: 'owl' })).ok) ledger.seated(code, token);
    channel.enter({ as: 'player', code, token });
    const player = await new Promise<string>((resolve) =>
      channel.state.subscribe(({ snapshot }) => snapshot?.view.role === 'player' && resolve(snapshot.view.me.id)),
    );
    return { channel, player };
  }

  async function play({ channel, player }: Child, table: number, chair: number): Promise<void> {
    const random = seededRandom(`${seed} ${table} ${chair}`);
    const connection = socketConnection(channel, String);
    while (open) {
      await sleep(random(LONGEST_THOUGHT_MS));
      const seen = channel.state.peek().snapshot;
      const state = seen?.game && replay(seen.game.log);
      const step = state && stepOf(state).type;
      const command = state && nextCommand({ state, view: seen.view });
      if (step === 'game-over')
        await ask(channel, 'act', { id: newToken(), action: { type: 'again', game: state.game } });
      else if (command) {
        // A wrong answer changes nothing on the table, so only its id keeps a repeat from counting twice.
        const slip = command.type === 'answer' && random(3) === 0;
        const request = { id: newToken(), player, revision: state.revision, command: slip ? answer(999) : command };
        if (!(await insist(() => connection.send(request))).ok) continue;
        ledger.moved(player, request.id);
        moves[table]++;
      } else await changeFrom(channel, seen);
    }
  }

  const playAt = (table: number, children: Child[]) =>
    Promise.all(children.map((child, chair) => play(child, table, chair)));

  async function gatherFriends(table: number): Promise<void> {
    const [channel, token] = [newPage(), newToken()];
    const { ok, code } = await ask(channel, 'open-table', { token, animal: 'fox', settings: SETTINGS });
    if (!ok) return;
    ledger.opened(token);
    const friends = await Promise.all([seat(code, channel, token), seat(code), seat(code)]);
    // Who is host depends on who is connected, so each has a try.
    for (let turn = 0; open; turn++) {
      if ((await friends[turn % 3].channel.ask('act', { id: newToken(), action: { type: 'start' } })).ok) break;
    }
    await playAt(table, friends);
  }

  async function openClass() {
    const [channel, secret] = [newPage(), newToken()];
    const { ok, code } = await ask(channel, 'open-class', { secret, settings: SETTINGS });
    if (ok) ledger.opened(secret);
    channel.enter({ as: 'teacher', secret, table: 1 });
    return { channel, code };
  }

  async function gatherClass(numbers: number[]): Promise<void> {
    const { channel, code } = await openClass();
    const groups = await Promise.all(numbers.map(() => Promise.all([seat(code), seat(code), seat(code)])));
    const order = { type: 'start', tables: groups.map((group) => group.map(({ player }) => player)) };
    await ask(channel, 'teach', { id: newToken(), order });
    await Promise.all(groups.map((group, index) => playAt(numbers[index], group)));
  }

  async function playHands({ channel, player }: Child, place: number): Promise<void> {
    const random = seededRandom(`${seed} whole class ${place}`);
    while (open) {
      await sleep(random(LONGEST_THOUGHT_MS));
      const seen = channel.state.peek().snapshot;
      const move = seen?.view.wholeClass && nextInHand(seen.view.wholeClass, { extras: true });
      if (!move) {
        await changeFrom(channel, seen);
        continue;
      }
      if (move.command.type === 'answer' && random(3) === 0) move.command.typed = '999';
      const id = newToken();
      if (!(await ask(channel, 'hand-move', { id, ...move })).ok) continue;
      ledger.moved(player, id);
      moves[tables]++;
    }
  }

  async function gatherWholeClass(): Promise<void> {
    const { channel, code } = await openClass();
    const children = await Promise.all([seat(code), seat(code), seat(code)]);
    const give = (order) => channel.ask('teach', { id: newToken(), order });
    async function teach(): Promise<void> {
      while (open) {
        await sleep(LONGEST_THOUGHT_MS);
        const game = channel.state.peek().snapshot?.view.wholeClass;
        if (!game) await give({ type: 'start-whole-class' });
        else if (game.ready === game.of)
          await give({ type: 'whole-class', step: game.step, move: obviousMove(game.hand) });
      }
    }
    await Promise.all([teach(), ...children.map(playHands)]);
  }

  const numbers = [...moves.keys()].slice(0, tables);
  const half = Math.floor(tables / 2);
  for (const gathering of [
    ...numbers.slice(0, half).map(gatherFriends),
    gatherClass(numbers.slice(half)),
    gatherWholeClass(),
  ]) {
    gathering.catch((error) => refusals.unexpected.add(`a page failed: ${error}`));
  }

  return {
    told: ledger.told,
    moves,
    refusals,
    acknowledged: () => moves.reduce((sum, count) => sum + count, 0),
    /** Spares the pages their wait before trying again, as when a device finds its network. */
    wake() {
      for (const channel of channels) channel.wake();
    },
    close() {
      open = false;
      for (const channel of channels) channel.close();
    },
  };
}

function changeFrom(channel: Channel, seen: unknown): Promise<void> {
  return new Promise((resolve) => {
    const stop = channel.state.subscribe(({ snapshot }) => {
      if (snapshot === seen) return;
      stop();
      resolve();
    });
  });
}
