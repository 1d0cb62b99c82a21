import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('the lockfile names no registry, so it installs from any', () => {
  const { packages } = JSON.parse(read('package-lock.json'));
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
});

test('the server and the library import only what is installed with them', () => {
  const imported = readdirSync('dist/node', { recursive: true })
    .filter((path) => path.endsWith('.js'))
    .flatMap((path) => [...read(`dist/node/${path}`).matchAll(/(?:from |import\()'((?:@[\w.-]+\/)?\w[\w.-]*)['/]/g)])
    .map(([, name]) => name);
  expect(imported).toContain('fastify');
  const { dependencies } = JSON.parse(read('package.json'));
  expect(imported.filter((name) => !dependencies[name])).toEqual([]);
});

test('CREDITS.md names every package that the page bundles, and carries each one’s licence', () => {
  const bundled = [...read('dist/web/licences.txt').matchAll(/^## (\S+) - \S+ \((.+)\)$/gm)];
  expect(bundled.map(([, name]) => name)).toContain('preact');
  const credits = read('CREDITS.md');
  const uncredited = bundled.filter(
    ([, name, licence]) =>
      !credits.includes(`\`${name}\``) ||
      !(licence === 'MIT' || ['browser-fs-access', 'dialog-polyfill', 'idb'].includes(name)),
  );
  expect(uncredited.map(([line]) => line)).toEqual([]);
});
