import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/coach/seeds.ts';
import { startServer } from '../../test/support/server.ts';
import { compare, storedFacts } from './ledger.ts';
import { startRelay } from './relay.ts';
import { openSchool } from './school.ts';
import { BREAKAGES } from './writes.ts';

export interface Plan {
  kills: number;
  tables: number;
  seed: string;
}

/** Only a guard against a hang. */
const STALL_MS = 60_000;

/** Plays through every kind of fault, and then compares what the pages were told with what is stored. */
export async function runFaults({ kills, tables, seed }: Plan, onKill = (_kills: number) => {}) {
  const random = seededRandom(`${seed} kills`);
  const server = await startServer();
  const relay = await startRelay(server.url, seededRandom(`${seed} network`));
  const school = openSchool(relay.url, server.url, tables, seed);
  const errors: string[] = [];
  let killed = 0;

  /** Faults are paced by play, never by the clock, so a slow machine meets as many. */
  function playOn(): Promise<void> {
    const wanted = school.acknowledged() + tables * 2 + random(tables * 6);
    return until('more moves', () => school.acknowledged() >= wanted);
  }

  function everyTableMoves(): Promise<void> {
    const before = [...school.moves];
    return until('every table to move', () => school.moves.every((count, table) => count > before[table]));
  }

  try {
    while (killed < kills) {
      await playOn();
      const refusedBefore = school.refusals.cannotSave;
      const mend = BREAKAGES[killed % BREAKAGES.length](server);
      await until('a write to fail', () => school.refusals.cannotSave > refusedBefore);
      mend();
      await playOn();
      await server.restart();
      onKill(++killed);
      school.wake();
    }
    await until('every kind of fault', () => Object.values(relay.faults).every((count) => count > 0));
    relay.calm();
    await everyTableMoves();
  } catch (error) {
    errors.push((error as Error).message);
  } finally {
    school.close();
    relay.stop();
    await server.kill();
  }

  const faults = { ...relay.faults, failedWrites: school.refusals.cannotSave };
  for (const [kind, count] of Object.entries(faults)) if (count === 0) errors.push(`Never happened: ${kind}`);
  for (const reason of school.refusals.unexpected) errors.push(`Not expected: ${reason}`);
  const { told } = school;
  const { lost, doubled } = compare(told, storedFacts(server.data));
  return {
    kills: killed,
    acknowledged: school.acknowledged(),
    lost,
    doubled,
    faults,
    errors,
    told,
    data: server.data,
  };
}

async function until(what: string, condition: () => boolean): Promise<void> {
  const deadline = performance.now() + STALL_MS;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(2);
  }
}
