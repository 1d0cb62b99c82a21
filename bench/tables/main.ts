// The same game on our server, on boardgame.io and on a bare relay. docs/measurements.md gives the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { install } from '../../scripts/install.js';
import { between } from '../load/flags.ts';
import { type Play, play } from '../load/play.ts';

/** Enough for V8 to have compiled each server's hot code, unless that would take longer than anyone would wait. */
const WARM_UP = { moves: 20_000, seconds: 30 };
const TURN_MS = 2000;
/** For the last moves of a turn to be answered. */
const SETTLE_MS = 200;
const CONTENDERS = ['ours', 'peer', 'floor'];

const flags = new Command('npm run bench:tables --')
  .option('--seconds <n>', 'the length of each run', between(1, 600), 20)
  .option('--tables <n>', 'how many play at once', between(1, 1000), 100)
  .option('--pace <ms>', "the time between a table's moves; 0 is as fast as they are received", between(0, 3000), 0)
  .addOption(new Option('--only <names...>', 'which servers to run').choices(CONTENDERS).default(CONTENDERS))
  .option('--json', 'end with the figures on one line')
  .parse()
  .opts();

install(fileURLToPath(new URL('.', import.meta.url)));

async function warmUp(name: string) {
  console.error(`Opening ${flags.tables} tables: ${name}`);
  const { start, openTable } = await import(`./${name}.ts`);
  const server = await start();
  const tables = [];
  while (tables.length < flags.tables) tables.push(await openTable(server.url));
  const playing = play(server, tables, flags.pace);
  for (let second = 0; second < WARM_UP.seconds && playing.moves() < WARM_UP.moves; second++) await sleep(1000);
  playing.pause();
  return { name, server, playing };
}

/** A machine's speed drifts, and short turns give every server the same share of its slow spells. */
async function takeTurns(plays: Play[]) {
  for (let left = flags.seconds * 1000; left > 0; left -= TURN_MS) {
    for (const playing of plays) {
      await sleep(SETTLE_MS);
      playing.resume();
      await sleep(Math.min(left, TURN_MS));
      playing.pause();
    }
  }
  await sleep(SETTLE_MS);
}

const contenders = [];
for (const name of flags.only) contenders.push(await warmUp(name));
await sleep(SETTLE_MS);

console.error(`Playing for ${flags.seconds} s each, in turns`);
const turns = takeTurns(contenders.map(({ playing }) => playing));
const results = Object.fromEntries(
  await Promise.all(contenders.map(async ({ name, playing }) => [name, await playing.measure(() => turns)])),
);
for (const { server, playing } of contenders) {
  await playing.stop();
  await server.stop();
}

console.table(results);
const { ours, peer } = results;
if (ours && peer) {
  console.log(`Ours uses ${(ours.cpuMicrosPerMove / peer.cpuMicrosPerMove).toFixed(2)} of the peer's CPU per move.`);
}
if (flags.json) console.log(JSON.stringify(results));
