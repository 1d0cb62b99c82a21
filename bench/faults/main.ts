// Usage: npm run test:faults -- [--kills N] [--tables N] [--seed TEXT]. See docs/measurements.md.
import { Command } from 'commander';
import { between } from '../load/flags.ts';
import { type Plan, runFaults } from './run.ts';

const plan = new Command('test:faults')
  .option('--kills <number>', 'how often to kill the server', between(1, 1000), 50)
  // Half of them are one class, which holds 120.
  .option('--tables <number>', 'how many tables of three play', between(1, 80), 20)
  .option('--seed <text>', 'decides the faults and the slips', '100')
  .parse()
  .opts<Plan>();

// The server and its folder are cleared away on exit, which a signal alone would skip.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const { kills, acknowledged, lost, doubled, faults, errors, told } = await runFaults(plan, (count) => {
  if (count % 10 === 0) console.error(`${count} of ${plan.kills} kills`);
});

for (const fact of lost.slice(0, 5)) console.error(`Lost: ${fact}`);
for (const fact of doubled.slice(0, 5)) console.error(`Doubled: ${fact}`);
for (const error of errors) console.error(error);
console.log(JSON.stringify({ seed: plan.seed, tables: plan.tables, compared: told.size, ...faults }));
console.log(JSON.stringify({ kills, acknowledged, lost: lost.length, doubled: doubled.length }));
process.exitCode = lost.length + doubled.length + errors.length > 0 ? 1 : 0;
