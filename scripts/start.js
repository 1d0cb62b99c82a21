import { node, stop } from './run.js';

if (!node(['scripts/build.js', '--if-changed'])) stop('One Hundred! could not be started.');
// In this process, so that the server gets its signals and reads the same arguments.
await import('../dist/node/cli.js');
