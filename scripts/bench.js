// Usage: bench.js NAME... [FLAGS]. Builds, then runs bench/NAME/main.ts for each name with the flags.
import { node } from './run.js';

const words = process.argv.slice(2);
const firstFlag = words.findIndex((word) => word.startsWith('-'));
const names = firstFlag < 0 ? words : words.slice(0, firstFlag);
const flags = words.slice(names.length);

// A load generator chooses when to collect its garbage: see bench/size/classes.ts.
const generator = ['--expose-gc', '--heap-growing-percent=500', '--import', 'tsx'];

const succeeded =
  node(['scripts/build.js', '--if-changed'], { stdio: [0, 2, 2] }) &&
  names.every((name) => node([...generator, `bench/${name}/main.ts`, ...flags]));
process.exit(succeeded ? 0 : 1);
