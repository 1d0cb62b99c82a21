import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

function lint(script, style) {
  const folder = mkdtempSync(join(tmpdir(), 'one-hundred-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'page.js'), script);
  writeFileSync(join(folder, 'page.css'), style);
  const { status, stdout, stderr } = spawnSync(process.execPath, ['scripts/check-browsers.js', folder], {
    encoding: 'utf8',
  });
  return { status, said: stdout + stderr };
}

test('the linter passes what is supplied or guarded', () => {
  expect(lint('[1].at(-1)', '@supports (height: 1dvh) { a { height: 1dvh } }')).toMatchObject({ status: 0 });
});

test.each([
  ['[2, 1].toSorted()', '', 'ArrayToSorted'],
  ['structuredClone({})', 'a:has(b) { translate: 1px }', 'css-has, structuredClone, translate'],
])('the linter names what a supported browser lacks in %s %s', (script, style, named) => {
  expect(lint(script, style)).toEqual({ status: 1, said: expect.stringContaining(named) });
});
