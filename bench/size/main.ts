// A district on one server. docs/measurements.md gives the method.
import { Command, Option } from 'commander';
import { between } from '../load/flags.ts';
import { crowd, report, restart, type Sizes, soak, yielding } from './parts.ts';

const PARTS = { crowd, yielding, restart, report, soak };
const names = Object.keys(PARTS);

const flags = new Command('npm run bench:size --')
  .option('--children <n>', 'how many play at once', between(30, 4500), 3000)
  .option('--seconds <n>', "the length of the crowd's run, and of play before the restart", between(1, 600), 60)
  .option('--minutes <n>', 'the length of the soak', between(1, 120), 10)
  .option('--lessons <n>', 'the length of the year that is reported on', between(1, 400), 100)
  .addOption(new Option('--only <parts...>', 'which parts to run').choices(names).default(names))
  .option('--json', 'end with the figures on one line')
  .parse()
  .opts<Sizes & { only: (keyof typeof PARTS)[]; json?: boolean }>();

const results = {};
for (const name of flags.only) {
  console.error(`Measuring: ${name}`);
  results[name] = await PARTS[name](flags);
  console.table(results[name]);
}
if (flags.json) console.log(JSON.stringify(results));
