import { install } from './install.js';
import { tool } from './run.js';

install();
process.exit(tool('vite', 'vite', process.argv.slice(2)) ? 0 : 1);
