// The built command's server, on a clock that the parent process moves. The first argument is JSON, the rest are flags.
import { Command } from 'commander';
import { addServeOptions } from '../../dist/node/cli/options.js';
import { serve } from '../../dist/node/cli/serve.js';
import { seededRandom } from '../../dist/node/coach/seeds.js';
import { testClock } from './clock.js';

const { ahead, pingMs, seed } = JSON.parse(process.argv[2]);
const clock = testClock(ahead);
process.on('message', async ({ how, ms }) => {
  await clock[how](ms);
  process.send('moved');
});
process.on('disconnect', () => process.exit(1));

const program = new Command();
addServeOptions(program, (options) => serve({ ...options, pingMs, randomForRoom: () => seededRandom(seed) }, clock));
await program.parseAsync(process.argv.slice(3), { from: 'user' });
