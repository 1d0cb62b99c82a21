import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/coach/seeds.ts';
import { newToken } from '../../src/protocol/tokens.ts';
import { replay } from '../../src/table/apply.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { stepOf } from '../../src/table/step.ts';
import { type Line, openLine } from '../../src/web/online/line.ts';
import { socketConnection } from '../../src/web/online/socket-connection.ts';
import { answer, nextCommand } from '../../test/support/client.ts';
import { openLedger } from './ledger.ts';

/** A quarter of a real page's, so that a dropped message holds a table up less. */
const PATIENCE_MS = 2000;
const LONGEST_THOUGHT_MS = 40;
const SETTINGS = { ...DEFAULT_SETTINGS, rounds: 1 } as const;
/** Someone else got there first. Any other refusal is a fault. */
const OVERTAKEN = ['out-of-date', 'not-now', 'not-your-turn'];

interface Child {
  line: Line;
  player: string;
}

/**
 * Tables of three that play game after game through the page's own client. Half are tables of friends, and the rest
 * are one class.
 */
export function openSchool(url: string, tables: number, seed: string) {
  const ledger = openLedger();
  const lines: Line[] = [];
  /** How many moves each table has had acknowledged. */
  const moves: number[] = new Array(tables).fill(0);
  const refusals = { cannotSave: 0, unexpected: new Set<string>() };
  let open = true;

  function newPage(): Line {
    const line = openLine({ url, patience: PATIENCE_MS });
    line.subscribe(({ picture }) => picture?.game && ledger.shown(picture.game));
    lines.push(line);
    return line;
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

  const ask = (line: Line, name, message) => insist(() => line.ask(name, message));

  async function seat(code: string, line = newPage(), token = newToken()): Promise<Child> {
    if ((await ask(line, 'join', { code, token, animal: 'owl' })).ok) ledger.seated(code, token);
    line.enter({ as: 'player', code, token });
    const player = await new Promise<string>((resolve) =>
      line.subscribe(({ picture }) => picture?.view.role === 'player' && resolve(picture.view.me.id)),
    );
    return { line, player };
  }

  async function play({ line, player }: Child, table: number, chair: number): Promise<void> {
    const random = seededRandom(`${seed} ${table} ${chair}`);
    const connection = socketConnection(line, String);
    while (open) {
      await sleep(random(LONGEST_THOUGHT_MS));
      const seen = line.state().picture;
      const state = seen?.game && replay(seen.game.log);
      const step = state && stepOf(state).type;
      const command = state && nextCommand({ state, view: seen.view });
      if (step === 'game-over') await ask(line, 'act', { id: newToken(), action: { type: 'again', game: state.game } });
      else if (command) {
        // A wrong answer changes nothing on the table, so only its id keeps a repeat from counting twice.
        const slip = command.type === 'answer' && random(3) === 0;
        const request = { id: newToken(), player, revision: state.revision, command: slip ? answer(999) : command };
        if (!(await insist(() => connection.send(request))).ok) continue;
        ledger.moved(player, request.id);
        moves[table]++;
      } else await changeFrom(line, seen);
    }
  }

  const playAt = (table: number, children: Child[]) =>
    Promise.all(children.map((child, chair) => play(child, table, chair)));

  async function gatherFriends(table: number): Promise<void> {
    const [line, token] = [newPage(), newToken()];
    const { ok, code } = await ask(line, 'open-table', { token, animal: 'fox', settings: SETTINGS });
    if (!ok) return;
    ledger.opened(token);
    const friends = await Promise.all([seat(code, line, token), seat(code), seat(code)]);
    // Who is host depends on who is connected, so each has a try.
    for (let turn = 0; open; turn++) {
      if ((await friends[turn % 3].line.ask('act', { id: newToken(), action: { type: 'start' } })).ok) break;
    }
    await playAt(table, friends);
  }

  async function gatherClass(numbers: number[]): Promise<void> {
    const [line, secret] = [newPage(), newToken()];
    const { ok, code } = await ask(line, 'open-class', { secret, settings: SETTINGS });
    if (!ok) return;
    ledger.opened(secret);
    line.enter({ as: 'teacher', secret, table: 1 });
    const groups = await Promise.all(numbers.map(() => Promise.all([seat(code), seat(code), seat(code)])));
    const order = { type: 'start', tables: groups.map((group) => group.map(({ player }) => player)) };
    await ask(line, 'teach', { id: newToken(), order });
    await Promise.all(groups.map((group, index) => playAt(numbers[index], group)));
  }

  const numbers = [...moves.keys()];
  const half = Math.floor(tables / 2);
  for (const gathering of [...numbers.slice(0, half).map(gatherFriends), gatherClass(numbers.slice(half))]) {
    gathering.catch((error) => refusals.unexpected.add(`a page failed: ${error}`));
  }

  return {
    told: ledger.told,
    moves,
    refusals,
    acknowledged: () => moves.reduce((sum, count) => sum + count, 0),
    /** Spares the pages their wait before trying again, as when a device finds its network. */
    wake() {
      for (const line of lines) line.wake();
    },
    close() {
      open = false;
      for (const line of lines) line.close();
    },
  };
}

function changeFrom(line: Line, seen: unknown): Promise<void> {
  return new Promise((resolve) => {
    const stop = line.subscribe(({ picture }) => {
      if (picture === seen) return;
      stop();
      resolve();
    });
  });
}
