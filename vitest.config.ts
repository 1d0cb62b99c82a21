import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { compileMessages } from './scripts/compile-messages.js';

export default defineConfig({
  plugins: [compileMessages()],
  test: {
    include: ['test/**/*.test.ts'],
    exclude: process.env.FULL ? [] : ['test/full/**'],
    // Many tests wait on a real server, so one worker to a core would leave the cores idle.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against a hang: no test asserts how long anything takes.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
