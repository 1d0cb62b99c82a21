import { defineConfig } from 'vitest/config';
import { compileMessages } from './scripts/compile-messages.js';

export default defineConfig({
  plugins: [compileMessages()],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against a hang: no test asserts how long anything takes.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
