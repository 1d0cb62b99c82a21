// Installs what is needed, then runs the linters, the type checker, the unit tests and the browser tests.
// With --full, also the slow ones: test/full, browser tests tagged @full, and every sweep at its full size.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from './browser.js';
import { node, root, scriptOf, stop, tool } from './run.js';

const NO_BROWSER = `The browser tests need Chrome or Chromium. None was found, and none could be downloaded. Install one:
  Debian or Ubuntu   sudo apt-get install chromium
  macOS              brew install --cask google-chrome
  Windows            winget install Google.Chrome
or set CHROME_PATH to one that you have, and run npm test again.`;

if (process.argv.includes('--full')) process.env.FULL = 'true';

const results = join(root, 'test-results');
const count = { passed: 0, failed: 0, skipped: 0 };

/** Adds a stage to the count. One that fails without a failing test, such as the linter, counts as one failure. */
function record(succeeded, report, read) {
  const path = report && join(results, report);
  const {
    passed = 0,
    failed = 0,
    skipped = 0,
  } = path && existsSync(path) ? read(JSON.parse(readFileSync(path, 'utf8'))) : {};
  count.passed += passed;
  count.failed += failed || (succeeded ? 0 : 1);
  count.skipped += skipped;
}

/** Runs a linter beside the others, and prints what it said in one piece. */
function check(...args) {
  return new Promise((done) =>
    execFile(process.execPath, args, { cwd: root, maxBuffer: Infinity }, (error, out, err) => {
      process.stdout.write(out + err);
      done(record(!error));
    }),
  );
}

if (!node(['scripts/build.js', '--if-changed'])) stop('0 passed, 1 failed');
if (
  !(await findBrowser({ shell: true })) &&
  !tool('@playwright/test', 'playwright', ['install', '--no-shell', 'chromium'])
) {
  stop(`${NO_BROWSER}\n0 passed, 1 failed`);
}
rmSync(results, { recursive: true, force: true });

await Promise.all([
  check(scriptOf('@biomejs/biome', 'biome'), 'check', '--error-on-warnings'),
  check(scriptOf('knip', 'knip')),
  check('scripts/check-browsers.js'),
  check(scriptOf('typescript', 'tsc'), '-p', 'tsconfig.json'),
]);
record(
  tool('vitest', 'vitest', [
    'run',
    '--reporter=default',
    '--reporter=json',
    `--outputFile=${join(results, 'unit.json')}`,
  ]),
  'unit.json',
  (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests, skipped: report.numPendingTests }),
);
record(
  tool('@playwright/test', 'playwright', ['test', '--reporter=list,json'], {
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: join(results, 'browser.json') },
  }),
  'browser.json',
  ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped }),
);

console.log(`\n${count.passed} passed, ${count.failed} failed${count.skipped ? `, ${count.skipped} skipped` : ''}`);
process.exitCode = count.failed > 0 ? 1 : 0;
