import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COLLECTIONS, KEYS } from '../../../src/web/platform/keys.ts';

test('docs/privacy.md lists all that the page stores, and nothing else', () => {
  const listed = [...readFileSync('docs/privacy.md', 'utf8').matchAll(/^\|`([\w-]+)`\|/gm)].map(([, name]) => name);
  expect(listed.sort()).toEqual([...Object.keys(KEYS), ...Object.keys(COLLECTIONS)].sort());
});
