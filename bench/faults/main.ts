// Usage: npm run test:faults -- [--kills N] [--tables N] [--seed TEXT]. See docs/measurements.md.
import { Command, InvalidArgumentError } from 'commander';
import { type Plan, runOrdeal } from './ordeal.ts';

const upTo = (most: number) => (typed: string) => {
  if (/^[1-9]\d*$/.test(typed) && Number(typed) <= most) return Number(typed);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
};

const plan = new Command('test:faults')
  .option('--kills <number>', 'how often to kill the server', upTo(1000), 50)
  // Half of them are one class, which holds 120.
  .option('--tables <number>', 'how many tables of three play', upTo(80), 20)
  .option('--seed <text>', 'decides the faults and the slips', '100')
  .parse()
  .opts<Plan>();

// The server and its folder are cleared away on exit, which a signal alone would skip.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const { kills, acknowledged, lost, doubled, faults, troubles, told } = await runOrdeal(plan, (count) => {
  if (count % 10 === 0) console.error(`${count} of ${plan.kills} kills`);
});

for (const fact of lost.slice(0, 5)) console.error(`Lost: ${fact}`);
for (const fact of doubled.slice(0, 5)) console.error(`Doubled: ${fact}`);
for (const trouble of troubles) console.error(trouble);
console.log(JSON.stringify({ seed: plan.seed, tables: plan.tables, compared: told.size, ...faults }));
console.log(JSON.stringify({ kills, acknowledged, lost: lost.length, doubled: doubled.length }));
process.exitCode = lost.length + doubled.length + troubles.length > 0 ? 1 : 0;
