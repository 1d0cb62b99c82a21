import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against a hang: no test asserts how long anything takes.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
