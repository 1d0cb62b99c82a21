import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { compileMessages } from './scripts/compile-messages.js';

/** These stand in for a browser's globals, or load the page's modules, which hold state. */
const ISOLATED = ['test/{web,full}/**/*.test.ts', 'test/cli/typed.test.ts', 'test/classroom/corrections.test.ts'];

export default defineConfig({
  plugins: [compileMessages()],
  test: {
    projects: [
      // Most files share a worker, so that each does not load the server and build the coach's tables again.
      { extends: true, test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
    exclude: process.env.FULL ? [] : ['test/full/**'],
    server: { deps: { external: [/\/dist\/node\//] } },
    restoreMocks: true,
    unstubEnvs: true,
    // Many tests wait on a real server, so one worker to a core would leave the cores idle.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    globalSetup: ['test/support/run-folder.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against a hang: no test asserts how long anything takes.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
