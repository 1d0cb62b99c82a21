import { Command, CommanderError } from 'commander';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { addServeOptions } from '../../src/cli/options.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import { createCallers } from '../../src/server/sockets/callers.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../src/table/players.ts';

const anyText = fc.string({ unit: 'binary' });
const madeOf = (...pieces) => fc.string({ unit: fc.oneof(fc.constantFrom(...pieces), fc.string({ maxLength: 1 })) });

vi.stubGlobal('location', { hash: '' });
vi.stubGlobal('history', { pushState: (_state, _title, hash) => Object.assign(location, { hash }) });
vi.stubGlobal('addEventListener', () => {});
const { go, route } = await import('../../src/web/platform/location.ts');

test('any link is a route, and broken escapes are kept as text', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, madeOf('/', '?', '#', '%', '%E2', '%2F', '\n', '&', '=')), (path) => {
      go(`#${path}`);
      const { screen, rest } = route.value;
      const parts = path.split('?')[0].split('/').filter(Boolean);
      expect([screen, ...rest]).toHaveLength(parts.length || 1);
    }),
    { numRuns: 1000 },
  );
  go('#/join/%E2');
  expect(route.value.rest).toEqual(['%E2']);
});

test('whatever is written into a link is read back', () => {
  const part = fc.string({ unit: 'binary', minLength: 1 });
  fc.assert(
    fc.property(part, fc.array(part), anyText, (screen, rest, value) => {
      go(`/${[screen, ...rest].map(encodeURIComponent).join('/')}?${new URLSearchParams({ value })}`);
      expect(route.value).toMatchObject({ screen, rest });
      expect(route.value.query.get('value')).toBe(value);
    }),
  );
});

test('any name becomes one short line of whole characters', () => {
  const tricky = madeOf(' ', '\n', '\0', '\u202e', '\u200b', '\ud83e', '🦊', 'e\u0301', 'Maximiliana');
  fc.assert(
    fc.property(fc.oneof(anyText, tricky), (typed) => {
      const name = cleanName(typed);
      expect(name.length).toBeLessThanOrEqual(MAX_NAME_LENGTH);
      expect(name).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]|^\s|\s$| {2}/u);
    }),
    { numRuns: 1000 },
  );
});

const between = (least, most) => (number) => Number.isInteger(number) && number >= least && number <= most;
const numbers = fc.oneof(fc.integer({ min: -9, max: 70_000 }), fc.double()).map(String);
const ranges = fc
  .tuple(fc.oneof(fc.ipV4(), fc.ipV6()), fc.constantFrom('', '%eth0'), fc.option(fc.nat(140).map((bits) => `/${bits}`)))
  .map((parts) => parts.join(''));
const limits = fc.tuple(fc.constantFrom('rooms', 'guesses', '__proto__'), numbers).map((pair) => pair.join('='));

test.each([
  ['--port', 'port', numbers, between(0, 65535)],
  ['--keep-classes', 'keepClasses', numbers, between(1, 3650)],
  ['--host', 'host', fc.domain(), (host) => host.trim() !== ''],
  ['--data', 'data', madeOf('/', ' '), (folder) => folder.trim() !== ''],
  ['--log-level', 'logLevel', fc.constant('warn'), (level) => /^(debug|info|warn|error|silent)$/.test(level)],
  ['--database-url', 'databaseUrl', anyText.map((rest) => `postgres://${rest}`), (url) => url.startsWith('postgres')],
  ['--public-url', 'publicUrl', fc.webUrl({ withFragments: true }), (url) => /^https?:\/\/[^?#]+\/$/.test(url)],
  ['--trust-proxy', 'trustProxy', fc.array(ranges, { maxLength: 2 }).map(String), (list) => createCallers(list)],
  [
    '--limit',
    'limit',
    limits,
    (limit) => Object.entries(limit).every(([name, most]) => Object.hasOwn(DEFAULT_LIMITS, name) && most >= 1),
  ],
])('any text for %s gives a setting that can be used, or is refused by name', async (flag, key, likely, isSound) => {
  const outcomes = new Set();
  const property = fc.asyncProperty(fc.oneof(anyText, likely), async (typed) => {
    const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
    addServeOptions(program, async (options) => {
      expect(isSound(options[key])).toBeTruthy();
      outcomes.add('served');
    });
    await program.parseAsync([`${flag}=${typed}`], { from: 'user' }).catch((error) => {
      if (!(error instanceof CommanderError)) throw error;
      expect(error.message).toContain(flag);
      outcomes.add('refused');
    });
  });
  await fc.assert(property, { numRuns: 200, examples: [['']] });
  expect(outcomes.size).toBe(2);
});
