import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const sources = readdirSync('src/web', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => readFileSync(join('src/web', path), 'utf8'));

test('docs/privacy.md lists all that the page stores, and nothing else', () => {
  const stored = sources.flatMap((source) => [...source.matchAll(/\bstored(?:<.+>)?\(\{\s*name: '(.+?)'/g)]);
  const listed = [...readFileSync('docs/privacy.md', 'utf8').matchAll(/^\|`([\w-]+)`\|/gm)];
  const names = (matches) => matches.map(([, name]) => name).sort();
  expect(names(listed)).toContain('game');
  expect(names(listed)).toEqual(names(stored));
});
