import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

const launch = await launchOptions({ shell: true });

export default defineConfig({
  testDir: 'test/browser',
  outputDir: 'test-results/browser',
  grepInvert: process.env.FULL ? undefined : /@full/,
  build: { external: ['**/dist/node/**'] },
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test spends much of its time waiting for the next frame.
  workers: 4,
  // Only guards against a hang: no test asserts how long anything takes.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: {
    // Fewer processes pass fewer messages, which is a tenth of the browser's work.
    launchOptions: { ...launch, args: [...launch.args, '--in-process-gpu'] },
    viewport: { width: 1366, height: 650 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 60_000,
  },
});
