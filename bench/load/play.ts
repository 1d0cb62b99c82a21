import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/coach/seeds.ts';
import type { Command } from '../../src/table/commands.ts';
import type { Chair } from '../../src/table/players.ts';
import type { TableState } from '../../src/table/state.ts';
import { threeChildren, type WarmUp } from './child.ts';
import type { MeasuredServer } from './server.ts';
import { stopwatch } from './stopwatch.ts';

/** Three connected children. */
export interface Table {
  /** The game, once all three have received the last move. */
  state(): Promise<TableState>;
  /** Resolves when the mover is told that it was accepted. A refusal ends the benchmark. */
  move(chair: Chair, command: Command): Promise<void>;
  /** The same. Only a class keeps warm-ups; elsewhere they stay on the device. */
  warmUp?(chair: Chair, attempt: WarmUp): Promise<void>;
  /** One child cheers, and they begin another game. */
  again(): Promise<void>;
  close(): void;
}

export type Play = ReturnType<typeof play>;

/**
 * Plays game after game. Each table moves every `paceMs`, or with 0 as soon as its last move has been received.
 * It first makes up to `headStart` moves without a pause, so that tables are not all at the same point of a game.
 */
export function play(server: MeasuredServer, tables: readonly Table[], paceMs: number, headStart = 0) {
  const clock = stopwatch();
  let playing = true;
  let made = 0;
  let hurried = 0;
  let waits: number[] | undefined;

  async function playAt(table: Table, index: number) {
    const random = seededRandom(`table ${index}`);
    const nextMove = threeChildren(random, table.warmUp !== undefined);
    const offset = (paceMs * random(1000)) / 1000;
    let ahead = random(headStart + 1);
    let due = 0;
    hurried += ahead;
    while (playing) {
      const move = nextMove(await table.state());
      if (!move) {
        await table.again();
        continue;
      }
      if (ahead > 0) [ahead, hurried] = [ahead - 1, hurried - 1];
      else due ||= clock.now() + offset;
      while (clock.stopped() || due > clock.now()) await (clock.stopped() ?? sleep(due - clock.now()));
      const sent = performance.now();
      // A table makes up for a slow answer, but not for an outage, after which all tables would move in step.
      if (due && paceMs) due += paceMs * Math.max(1, Math.ceil((clock.now() - due) / paceMs));
      await ('command' in move ? table.move(move.chair, move.command) : table.warmUp?.(move.chair, move.warmUp));
      made++;
      waits?.push(performance.now() - sent);
    }
  }
  const finished = Promise.all(tables.map(playAt));

  return {
    moves: () => made,
    isHurrying: () => hurried > 0,
    /** No table begins a move until `resume`. */
    pause: clock.stop,
    resume: clock.start,

    /** What play costs until `during` is done. */
    async measure(during: () => Promise<unknown>) {
      const before = await server.usage();
      const began = clock.now();
      const times: number[] = [];
      waits = times;
      await during();
      const after = await server.usage();
      waits = undefined;
      const seconds = (clock.now() - began) / 1000;
      const moves = times.length;
      if (moves === 0) throw new Error('No move was acknowledged');
      times.sort((a, b) => a - b);
      const percentile = (share: number) => round(times[Math.ceil(share * moves) - 1] as number);
      return {
        cpuMicrosPerMove: round((after.cpuMicros - before.cpuMicros) / moves),
        bytesPerMove: Math.round((after.bytes - before.bytes) / moves),
        moves,
        movesPerSecond: Math.round(moves / seconds),
        p50Ms: percentile(0.5),
        p99Ms: percentile(0.99),
        slowestMs: percentile(1),
        peakMB: Math.round(after.peakMB),
        serverBusy: percent(after.cpuMicros - before.cpuMicros, seconds),
        serverStallMs: Math.round(after.stallMs),
      };
    },

    async stop() {
      playing = false;
      clock.start();
      await finished;
      for (const table of tables) table.close();
    },
  };
}

/** Of one core. */
export function percent(cpuMicros: number, seconds: number): number {
  return Math.round(cpuMicros / seconds / 1e4);
}

export function round(figure: number): number {
  return Math.round(figure * 10) / 10;
}
