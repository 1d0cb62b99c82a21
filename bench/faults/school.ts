import { setTimeout as sleep } from 'node:timers/promises';
import type { ClassChange } from '../../src/classroom/class.ts';
import { defaultHomework } from '../../src/classroom/homework/homework.ts';
import { obviousMove } from '../../src/classroom/whole-class/hand.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { newToken } from '../../src/protocol/codes.ts';
import { HOMEWORKS_KEPT } from '../../src/protocol/homework.ts';
import { CHANGES_PATH } from '../../src/protocol/records.ts';
import { type GameId, gameOf } from '../../src/rules/games.ts';
import { replay } from '../../src/table/apply.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { stepOf } from '../../src/table/step.ts';
import { type Channel, openChannel } from '../../src/web/client/socket/channel.ts';
import { socketConnection } from '../../src/web/client/socket/connection.ts';
import { answer, attemptAt, nextCommand } from '../../test/support/client.ts';
import { builtRelease } from '../../test/support/release.ts';
import { nextInHand } from '../../test/support/whole-class.ts';
import { AT_HOME, openLedger } from './ledger.ts';

/** A quarter of a real page's, so that a dropped message holds a table up less. */
const PATIENCE_MS = 2000;
const LONGEST_THOUGHT_MS = 40;
/** No sum of any game comes to this. */
const WRONG = 9999;
/** Table after table takes the next of these. */
const GAMES: readonly GameId[] = ['brackets', 'tenths', 'classic', 'thousand', 'table-7', 'pick-two'];
const gameAt = (table: number) => GAMES[table % GAMES.length];
const HOMEWORK = { ...defaultHomework(20_000), facts: 8, due: 20_100 };
const SETTINGS = { ...DEFAULT_SETTINGS, rounds: 1 } as const;
/** Someone else got there first. Any other refusal is a fault. */
const OVERTAKEN = ['out-of-date', 'not-now', 'not-your-turn'];

interface Child {
  channel: Channel;
  player: string;
  token: string;
}

/**
 * Tables of three that play game after game through the page's own client. Half are tables of friends, and the rest
 * are one class. One more class of three plays the whole-class game, and another does homework. Those count as the
 * last two tables. Sockets go to `url`, and HTTP to `serverUrl`.
 */
export function openSchool(url: string, serverUrl: string, tables: number, seed: string) {
  const ledger = openLedger();
  const channels: Channel[] = [];
  /** How many moves each table has had acknowledged. */
  const moves: number[] = new Array(tables + 2).fill(0);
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
      // A class is rightly closed to newcomers while its teacher's link is down.
      else if (reply.reason !== 'closed') refusals.unexpected.add(String(reply.reason));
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
    return { channel, player, token };
  }

  async function play({ channel, player }: Child, table: number, chair: number): Promise<void> {
    const random = seededRandom(`${seed} ${table} ${chair}`);
    const connection = socketConnection(channel, String);
    let workedAlong: string | undefined;
    while (open) {
      await sleep(random(LONGEST_THOUGHT_MS));
      const seen = channel.state.peek().snapshot;
      const state = seen?.game && replay(seen.game.log);
      const step = state && stepOf(state);
      let command = state && nextCommand({ state, view: seen.view });
      if (state && gameOf(state.settings).id !== gameAt(table)) throw new Error(`Table ${table} has the wrong game`);
      // One wrong try, which the server must store, at a sum that is another's.
      if (!command && step?.type === 'answer' && step.question !== workedAlong && random(2) === 0) {
        workedAlong = step.question;
        command = { ...answer(WRONG), type: 'work-along', question: step.question };
      }
      if (step?.type === 'game-over')
        await ask(channel, 'act', { id: newToken(), action: { type: 'again', game: state.game } });
      else if (command) {
        // A wrong answer changes nothing on the table, so only its id keeps a repeat from counting twice.
        const slip = command.type === 'answer' && random(3) === 0;
        const request = { id: newToken(), player, revision: state.revision, command: slip ? answer(WRONG) : command };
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
    const settings = { ...SETTINGS, game: gameAt(table) };
    const { ok, code } = await ask(channel, 'open-table', { token, animal: 'fox', settings });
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
    return { channel, code, secret };
  }

  async function changeClass(secret: string, change: ClassChange) {
    const headers = { authorization: `Bearer ${secret}`, 'content-type': 'application/json' };
    const post = () => fetch(`${serverUrl}/${CHANGES_PATH}`, { method: 'POST', headers, body: JSON.stringify(change) });
    while (open) {
      // It fails when the server has been killed.
      if (await insist(async () => (await post()).json()).catch(() => undefined)) return;
      await sleep(LONGEST_THOUGHT_MS);
    }
  }

  async function gatherClass(numbers: number[]): Promise<void> {
    const { channel, code, secret } = await openClass();
    const groups = await Promise.all(numbers.map(() => Promise.all([seat(code), seat(code), seat(code)])));
    const children = groups.flatMap((group, index) =>
      group.map(({ player }) => ({ id: player, game: gameAt(numbers[index]) })),
    );
    await changeClass(secret, { type: 'games', children });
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
      if (move.command.type === 'answer' && random(3) === 0) move.command.typed = `${WRONG}`;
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

  /** Does each homework that is set, and then goes on practising. Every answer takes the news of progress with it. */
  async function workAtHome({ channel, player, token }: Child, code: string, place: number): Promise<void> {
    const random = seededRandom(`${seed} homework ${place}`);
    const piecesDone = new Map<string, number>();
    while (open) {
      await sleep(random(4 * LONGEST_THOUGHT_MS));
      const [homework] = channel.state.peek().snapshot?.view.pupil?.homework ?? [];
      if (!homework) continue;
      if (homework.done) ledger.progressed(homework.id, player, homework.done);
      const pieces = (piecesDone.get(homework.id) ?? 0) + 1;
      piecesDone.set(homework.id, pieces);
      const done = {
        rounds: Math.min(pieces, homework.rounds),
        facts: Math.min(pieces, homework.facts),
        puzzle: pieces > homework.facts,
      };
      const attempt = { ...attemptAt('7 × 8', `${54 + random(3)}`), question: AT_HOME + newToken() };
      const work = { code, token, attempts: [attempt], sentAt: 0, progress: { homework: homework.id, done } };
      if (!(await ask(channel, 'work', work)).ok) continue;
      ledger.answered(attempt);
      ledger.progressed(homework.id, player, done);
      moves[tables + 1]++;
    }
  }

  async function gatherHomework(): Promise<void> {
    const { channel, code } = await openClass();
    const children = await Promise.all([seat(code), seat(code), seat(code)]);
    async function teach(): Promise<void> {
      // One more would rightly push the first out.
      for (let day = 0; day < HOMEWORKS_KEPT && open; day++) {
        const homework = { ...HOMEWORK, id: `day${day}`, setOn: HOMEWORK.setOn + day };
        if ((await ask(channel, 'teach', { id: newToken(), order: { type: 'set-homework', homework } })).ok)
          ledger.set(code, homework.id);
        for (let finished = 0; finished < children.length && open; await sleep(LONGEST_THOUGHT_MS)) {
          const { begun = [] } =
            channel.state.peek().snapshot?.view.homework.find(({ id }) => id === homework.id) ?? {};
          for (const { child, done } of begun) ledger.progressed(homework.id, child, done);
          finished = begun.filter(({ done }) => done.puzzle).length;
        }
      }
    }
    await Promise.all([teach(), ...children.map((child, place) => workAtHome(child, code, place))]);
  }

  const numbers = [...moves.keys()].slice(0, tables);
  const half = Math.floor(tables / 2);
  for (const gathering of [
    ...numbers.slice(0, half).map(gatherFriends),
    gatherClass(numbers.slice(half)),
    gatherWholeClass(),
    gatherHomework(),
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
